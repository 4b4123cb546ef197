"""Two officers' careers, through the real bot on a simulated Discord."""

from tests.support.discord import labels, said, simulated

SEATS = {"axis": "axis", "allies": "allies"}


async def battle(server, attacker, defender, faces, power, zone, defenders="1 inf", **more):
    await attacker.slash(
        "attack", zone=zone, units="1 inf", defenders=defenders, power=power, **more
    )
    await attacker.click("Fight to the end")
    server.script(*faces)
    await defender.click("Use my orders")


async def shown(player, command, **options):
    return said((await player.slash(command, **options)).response)


async def test_an_officer_is_made_promoted_captured_transferred_and_exchanged(tmp_path):
    async with simulated(tmp_path / "referee.db") as server:
        axis, allies = await server.game(SEATS, rules="chain-of-command")

        await battle(server, axis, allies, (1, 6, 3, 5), "germany", "Karelia")
        assert "new officer #1 in Karelia S.S.R., Colonel" in server.text().replace("\\", "")
        await axis.slash("officer name", name="Steiner")
        await axis.click("End turn")

        await battle(server, allies, axis, (6, 1), "ussr", "Karelia")
        await allies.click("End turn")
        await axis.click("Promote Colonel Steiner")
        assert "Brigadier General Steiner" in await shown(axis, "officer list")

        # An Italian is taken with him, as a camp's last prisoner cannot be moved.
        await axis.slash("officer appoint", power="italy", rank="1", zone="Karelia")
        await battle(server, allies, axis, (3, 3, 1, 1), "ussr", "Karelia", "none")
        assert "camp in Russia" in await shown(allies, "pow list")
        await allies.click("End turn")
        await allies.slash("done", power="ussr")
        await allies.slash("pow transfer", officer="Steiner", zone="Urals")
        await allies.slash("done")
        assert "camp in Urals" in await shown(allies, "pow list")

        # Germany takes the Captain whom that victory made, and has someone to offer.
        await battle(server, axis, allies, (4, 1, 1), "germany", "Karelia", "none")
        await axis.slash("pow exchange", for_="Steiner")
        offer = server.offering("Accept")
        assert allies.mention in said(offer)
        await server.restart()
        assert "who alone acts" in said((await axis.click("Accept", offer)).response)
        await allies.click("Accept", offer)

        camps = await shown(axis, "pow list")
        assert "camp in Russia" in camps
        assert "Urals" not in camps
        assert "camp in Germany" not in camps
        record = await shown(axis, "officer record", officer="Steiner")
        assert "Karelia S.S.R.: 1 point, reach 1" in record
        steps = ("made Colonel", "promoted", "captured by USSR", "held in Urals", "exchanged")
        places = [record.index(step) for step in steps]
        assert places == sorted(places)


async def test_a_prisoner_is_rescued_when_his_camp_falls(tmp_path):
    async with simulated(tmp_path / "referee.db") as server:
        axis, allies = await server.game(SEATS, rules="chain-of-command")
        await axis.slash("officer appoint", power="uk", rank="2", zone="Egypt", name="Carton")

        await battle(server, axis, allies, (1, 6, 6, 6, 4), "italy", "Egypt", from_="Libya")
        question = server.offering("Name a territory")
        assert "Italy" in labels(question)
        await axis.submit(await axis.click("Name a territory"), text="Libya")
        await axis.click("End turn")
        assert "held by Italy in Libya" in await shown(allies, "officer list")

        await battle(server, allies, axis, (1, 6), "us", "Libya", "none")
        assert "goes free: the territory has fallen" in server.text()
        assert "Libya: 2 points" in await shown(allies, "officer list")
        assert "There are none" in await shown(allies, "pow list")
