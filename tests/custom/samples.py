"""Small files to upload, and the examples in the docs."""

import io
import re
import zipfile
from pathlib import Path

from rules.custom.boards import read_board
from rules.custom.nodes import read_yaml
from tests.support.table import Channel

ROOT = Path(__file__).parents[2]


def example(page, language="yaml"):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return next(
        b for tag, b in re.findall(r"^```(\w*)\n(.*?)^```", text, re.S | re.M) if tag == language
    )


CLUB, ISLES = example("own-rules.md"), example("boards.md")

GAME = """\
<?xml version="1.0"?>
<!DOCTYPE game SYSTEM "game.dtd">
<game>
  <info name="Strait"/>
  <variableList>
    <variable name="Homes"><element name="Côte"/><element name="NO"/></variable>
    <variable name="Rulers"><element name="Reds"/><element name="Germans"/></variable>
    <variable name="Land"><element name="$Homes$"/><element name="Marsh"/></variable>
    <variable name="Two"><element name="2"/></variable>
  </variableList>
  <map>
    <territory name="Côte"/><territory name="NO"/><territory name="Marsh"/>
    <territory name="SZ 7" water="true"/><territory name="Deep" water="true"/>
    <connection t1="Côte" t2="Marsh"/><connection t1="Marsh" t2="NO"/>
    <connection t1="NO" t2="Marsh"/><connection t1="Côte" t2="SZ 7"/>
    <connection t1="SZ 7" t2="Deep"/>
  </map>
  <playerList>
    <player name="Germans"/><player name="Reds"/>
    <alliance player="Germans" alliance="Axis"/><alliance player="Reds" alliance="Comintern"/>
  </playerList>
  <unitList>
    <unit name="infantry"/><unit name="armour"/><unit name="warElephant"/>
    <unit name="factory"/><unit name="radar"/>
  </unitList>
  <gamePlay><sequence>
    <step delegate="battle" player="Reds"/><step delegate="battle" player="Germans"/>
  </sequence></gamePlay>
  <production>
    <productionRule name="i"><cost resource="PUs" quantity="3"/>
      <result resourceOrUnit="infantry" quantity="1"/></productionRule>
    <productionRule name="a"><cost resource="PUs" quantity="7"/>
      <result resourceOrUnit="armour" quantity="1"/></productionRule>
    <productionRule name="e"><cost resource="PUs" quantity="8"/>
      <result resourceOrUnit="warElephant" quantity="1"/></productionRule>
    <productionFrontier name="all">
      <frontierRules name="i"/><frontierRules name="a"/><frontierRules name="e"/>
    </productionFrontier>
    <playerProduction player="Reds" frontier="all"/>
  </production>
  <attachmentList>
    <attachment name="unitAttachment" attachTo="infantry" javaClass="a.UnitAttachment">
      <option name="movement" value="1"/><option name="attack" value="1"/>
      <option name="defense" value="2"/><option name="transportCost" value="2"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="armour" javaClass="a.UnitAttachment">
      <option name="movement" value="2"/><option name="attack" value="3"/>
      <option name="defense" value="2"/><option name="canBlitz" value="true"/>
      <option name="transportCost" value="3"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="warElephant" javaClass="a.UnitAttachment">
      <option name="movement" value="1"/><option name="attack" value="4"/>
      <option name="isTwoHit" value="true"/><option name="attackRolls" value="2"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="radar" javaClass="a.UnitAttachment">
      <option name="isInfrastructure" value="true"/>
    </attachment>
    <attachment foreach="$Land$^$Two$" name="t" attachTo="@Land@" javaClass="a.TerritoryAttachment">
      <option name="production" value="@Two@"/>
    </attachment>
    <attachment foreach="$Homes$:$Rulers$" name="t" attachTo="@Homes@"
        javaClass="a.TerritoryAttachment">
      <option name="capital" value="@Rulers@"/><option name="production" value="5"/>
    </attachment>
    <attachment name="objectiveAttachment1" attachTo="Reds" javaClass="a.RulesAttachment">
      <option name="objectiveValue" value="4"/>
      <option name="alliedOwnershipTerritories" value="$Land$" count="2"/>
    </attachment>
    <attachment name="flood" attachTo="Reds" javaClass="a.TriggerAttachment"/>
  </attachmentList>
  <initialize>
    <territoryOwner territory="Côte" owner="Reds"/><territoryOwner territory="NO" owner="Germans"/>
    <territoryOwner territory="Marsh" owner="Germans"/>
    <unitPlacement unitType="warElephant" territory="Côte" quantity="2" owner="Reds"/>
    <unitPlacement unitType="factory" territory="Côte" quantity="1" owner="Reds"/>
    <unitPlacement unitType="radar" territory="NO" quantity="1" owner="Germans"/>
    <unitPlacement unitType="infantry" territory="Marsh" quantity="1" owner="Germans"/>
    <resourceGiven player="Reds" resource="PUs" quantity="9"/>
  </initialize>
</game>
"""
POLYGONS = (
    "Côte  <  (0,0) (40,0) (40,30) (0,30) >  <  (50,0) (60,0) (60,9) >\nBox < (0,0) (1,0) (1,1) >\n"
)
CENTRES = "Côte  (20,15)\nMarsh (70,15)\n"


def zipped(files, method=zipfile.ZIP_DEFLATED):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", method) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


def board_of(text):
    return read_board(read_yaml(text if isinstance(text, bytes) else text.encode())).board


def saved(folder, text, name="upload.yaml"):
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name


def playing(folder, text, options="", sides=("axis", "allies"), **channel):
    """A started game from a file. @a has the first side, and @b the second."""
    channel = Channel(**channel)
    channel.ok(f"@a /game new {options} file:{saved(folder, text)}")
    for player, side in zip("ab", sides, strict=True):
        channel.ok(f"@{player} /game join {side}")
    channel.ok("@a /game start")
    return channel
