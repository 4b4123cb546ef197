"""A group's own maps and rules, as attachments."""

from tests.custom.samples import CLUB, GAME, zipped
from tests.support.discord import said


async def test_a_map_is_converted_and_played_with_a_rules_file(server):
    ann = server.player("ann")
    wrong = await ann.slash("import-map", file=("map.xml", b"<game>\n<map>"))
    assert "Line 2" in said(wrong.response)
    made = await ann.slash("import-map", file=("map.zip", zipped({"games/a.xml": GAME})))
    assert "Not carried over" in said(made.response)
    (file,) = made.response.attachments
    await ann.slash("game new", file=(file.filename, await file.read()))
    assert "3 territories" in server.text()
    rules = CLUB.replace("USSR", "Reds").replace("Karelia, Moscow", "Marsh").encode("utf-16")
    await ann.slash("rules upload", file=("club.yaml", rules))
    assert "Defence +1 for infantry of Reds in Marsh" in server.text()
    assert "own-russian-winter" in said((await ann.slash("rules list")).response)
