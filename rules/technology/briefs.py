"""What an advance does in this game. Its rule's text speaks of every edition."""

from rules.hooks import Rule, Setting
from rules.ruleset import Ruleset
from rules.technology import advances
from rules.wording import listed


def brief(ruleset: Ruleset, setting: Setting, advance: Rule) -> str:
    params, things = setting.params, ruleset.units | ruleset.facilities

    def plurals(ids: list[str]) -> str:
        return listed((things[id].plural for id in ids), "or")

    match advance:
        case advances.ARTILLERY:
            return f"Each artillery supports two {plurals(params['supported'])}."
        case advances.ROCKETS:
            terms = params["rockets"]
            site = things[terms["from"]].name
            site = (
                f"one {site} in each territory"
                if terms["from"] in ruleset.units
                else (f"each working {site}")
            )
            limit = f" A target takes {terms.get('most')} a turn." * ("most" in terms)
            return (
                f"With /mission kind:rockets, {site} does a die of damage within "
                f"{terms['range']}, to {plurals(terms['at'])}.{limit}"
            )
        case advances.PARATROOPERS if terms := params["paratroopers"]:
            return (
                f"With /mission kind:paratroopers, {terms['most']} infantry from each working "
                f"{things[terms['from']].name} join an attack by land units within "
                f"{terms['range']}."
            )
        case advances.PARATROOPERS:
            return (
                "With /mission kind:paratroopers, a bomber carries one infantry, from where both "
                "start, to the first hostile territory. AA fires before the drop, and the bomber "
                "joins the battle."
            )
        case advances.FACTORIES:
            more = (
                f"{things[id].plural} place {n} more" for id, n in params["more-output"].items()
            )
            least = params["least-value"]
            where = f" where the territory is worth {least} or more" * bool(least)
            return f"Repairs are half price, and {listed(more)}{where}."
        case advances.MECHANIZED if params["riders"]:
            return "An infantry moves 2 with a tank, and may blitz with it."
        case advances.MECHANIZED:
            return "Mechanized infantry blitz alone, and attack at 2 when paired with a tank."
        case advances.JETS:
            numbers = (f"{stat} at {n}" for stat, n in params["jets"].items() if stat != "dogfight")
            dogfight = (
                f"Where a house rule uses dogfight values, theirs is {params['jets']['dogfight']}."
            )
            return f"Fighters {listed(numbers)}. {dogfight}"
        case advances.SHIPYARDS:
            prices = (f"{things[id].name} {price}" for id, price in params["prices"].items())
            return f"Ships cost less: {', '.join(prices)}."
        case advances.RANGE:
            return f"Aircraft have {params['more-range']} more range."
        case advances.BOMBERS:
            counted = "both count" if params["heavy-bombers"] == "both" else "the better counts"
            return f"Bombers roll two dice when they attack or raid, and {counted}."
    return advance.text
