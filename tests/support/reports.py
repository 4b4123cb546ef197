"""What players are shown of a `Result` or a `Table`."""

from bot.render.reports import reports


def _cards(played):
    ruleset = played.state.ruleset if hasattr(played, "state") else played.ruleset
    return reports(ruleset, played.events)


def report(played):
    return "\n".join(line for card in _cards(played) for line in card.lines)


def why(played):
    """The rules that the reports' "Why?" buttons explain."""
    buttons = (button for card in _cards(played) for button in card.buttons)
    return {id for button in buttons for id in button.action.options["topic"].split()}
