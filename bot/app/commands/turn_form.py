"""`/turn`: a whole turn in one form."""

from msgspec.structs import replace

from bot.app import completions
from bot.app.commands.turn import POWER, moving
from bot.app.context import Context
from bot.app.declarations import COMMANDS, Option, command
from bot.app.reactions import Played, after_reactions
from bot.app.seats import answerers, may_answer, played_by, seated
from bot.app.turn_form import drafts
from bot.app.turn_form.deeds import AFTER_BATTLES, PHASES
from bot.app.turn_form.planning import Plan, read_sheet
from bot.app.turn_form.reading import foreseen_lines, marked_lines, reading_lines, unseen_cautions
from bot.app.turn_form.rehearsing import Rehearsal, at_leisure
from bot.app.turn_form.scratch import Batch
from bot.render.cards import Action, Button, Card, Field, FormCard, mention
from rules.campaign.advice import left_over
from rules.engine import questions
from rules.errors import Illegal, Stale
from rules.events import TurnEnded
from rules.notation.names import read_choice
from rules.notation.turn import Sheet
from rules.turn.declaring import Confirm
from rules.turn.turns import next_up
from rules.wording import counted, listed

HINT = "buy 5 inf\n3 inf 1 art baltic -> kar vs 2 inf\nbmb sbr UK\nplace 5 inf in germany"
CONFIRM = {"yes": "declare", "fight": "fight", "end": "done", "mend": "fix", "no": "discard"}
OPEN = Button("Turn form…", Action("turn"), "/turn text:…")
UNPLACED = (
    "Nothing is declared, as units are left to place. Place them in the form, or close it with the "
    'line "end turn" to go without.'
)


@command(
    "turn",
    "Write a whole turn in one form, check its reading, and declare it",
    Option("text", "your orders, with ; between them; left out, a form opens"),
    Option(
        "confirm",
        "yes declares the draft, fight also fights it, no discards it",
        complete=lambda _, typed: completions.matching(typed, CONFIRM),
    ),
    POWER,
    secret=True,
)
def turn(context: Context) -> None:
    _mine(context)
    if context["draft"] and context["draft"] != drafts.digest(context):
        raise Stale("That draft has been changed or declared since. /turn shows what is left.")
    choice = context["confirm"] and read_choice(context["confirm"], CONFIRM, "answer")
    text = context["lines"] or context["text"] or drafts.draft(context)
    if choice == "no" or ("lines" in context.call.options and not context["lines"]):
        kept = drafts.draft(context).splitlines()
        drafts.keep(context, "")
        context.say("The draft is discarded." + " It said:" * bool(kept), *kept)
        context.spent = bool(choice)
    elif choice and not text:
        raise Illegal("You have no draft. Write one with /turn.")
    elif context["form"] or not text:
        field = Field("lines", "Your orders, one to a line (private)", HINT, text, long=True)
        action = Action("turn", {"game": str(context.game.id)})
        typed = "/turn text:3 inf baltic -> kar; bmb sbr UK"
        context.form = FormCard("Your turn", action, (field,), typed)
    else:
        old = drafts.draft(context)
        if context["text"] and old.startswith(drafts.LATER):  # typed, so he never saw them go
            context.say("This replaces the lines that were waiting:", *old.splitlines()[1:])
        _take(context, text, choice)


def _mine(context: Context) -> list[str]:
    """On the board, a side also moves its powers that have no player."""
    game = context.playing
    own = seated(game, context.player)
    unplayed = [p for p in moving(game.state) if may_answer(game, context.player, p)]
    return list(dict.fromkeys(own + unplayed * (game.state.holds_board)))


def _take(context: Context, text: str, choice: str) -> None:
    state = context.game.state
    if context["power"]:
        power = seated(context.game, context.player, context["power"])[0]
        text = f"{state.ruleset.power_name(power)}'s turn\n{text}"
    if choice == "mend":
        text = drafts.mended(read_sheet(state, text), text)
    drafts.keep(context, text)
    rehearsal = _rehearse(context, text)
    if rehearsal and choice == "end":
        if _could_end(rehearsal) and _unplaced(rehearsal):
            context.fault = UNPLACED
            context.reply.append(replace(_reading(context, rehearsal), notice=UNPLACED))
            return
        # What must wait would otherwise end the turn later, with who knows what left to place.
        if _could_end(rehearsal) or not state.holds_board:
            rehearsal = _rehearse(context, f"{text}\nend turn")
    if rehearsal and choice in ("yes", "fight", "end") and rehearsal.acts and not rehearsal.errors:
        fight = choice == "fight" or rehearsal.plan.fight
        unread = unseen_cautions(rehearsal, fight) if context["text"] else []
        _declare(context, rehearsal, fight)
        context.reply += [Card(lines=tuple(unread))] * bool(unread)
    elif rehearsal and choice == "fight" and _confirming(rehearsal) and _only_waits(rehearsal):
        COMMANDS["fight"].run(context)
    elif rehearsal:
        waits = rehearsal.in_turn and rehearsal.waiting and not rehearsal.acts
        if waits and not (rehearsal.errors or text.startswith(drafts.LATER)):
            drafts.keep(context, f"{drafts.LATER}\n{text}")  # so that it comes back when it is due
        context.reply.append(_reading(context, rehearsal))
        _report(context, rehearsal)
    context.spent = bool(context["draft"])


def _could_end(rehearsal: Rehearsal) -> bool:
    open = rehearsal.in_turn and not (rehearsal.errors or rehearsal.waiting or rehearsal.ended)
    return open and at_leisure(rehearsal.state)


def _only_waits(rehearsal: Rehearsal) -> bool:
    """Whether all that is left of a form comes after the battles."""
    return not rehearsal.errors and all(deed.phase in AFTER_BATTLES for deed in rehearsal.waiting)


def _rehearse(context: Context, text: str) -> Rehearsal | None:
    """None if the player must first say which of his powers moves."""
    state = context.game.state
    sheet = read_sheet(state, text)
    powers = _powers(context, sheet)
    if len(powers) > 1 and not state.holds_board:
        names = {power: state.ruleset.power_name(power) for power in powers}
        buttons = [_button(context, name, power=power) for power, name in names.items()]
        lines = (f"Whose turn is this: {listed(names.values(), 'or')}? The draft is kept.",)
        context.reply.append(Card(lines=lines, buttons=(*buttons, *_editing(context))))
        context.fault = lines[0]
        return None
    plan = Plan(state, sheet, powers[0])
    if powers[0] not in _mine(context):
        name = state.ruleset.power_name(powers[0])
        plan.errors[0] = f"This is written as {name}'s turn, and you do not play {name}."
    return Rehearsal(context, plan, _in_turn(context, powers[0]))


def _in_turn(context: Context, power: str) -> bool:
    return power in _mine(context) and power in (moving(context.game.state) or [power])


def _powers(context: Context, sheet: Sheet) -> list[str]:
    """Whose turn it can be, to judge by where the units start and what they attack."""
    if sheet.power and sheet.lines:
        return [sheet.power]
    state, mine = context.game.state, _mine(context)
    orders = [line.order for line in sheet.lines if line.order]
    homes = [order.to if order.verb in ("place", "repair") else order.source for order in orders]
    hints = [
        moving(state),
        [state.owner(zone) for zone in homes],
        [group.owner for zone in homes for group in state.zone(zone).units],
        *(state.ruleset.enemies(o.against or state.owner(o.to)) for o in orders if o.hostile),
        next_up(state, played_by(context.game)),
        list(context.game.seats),
    ]
    for hint in hints:
        mine = [power for power in mine if power in hint] or mine
    return mine if orders else mine[:1]


def _button(context: Context, label: str, **options: str) -> Button:
    typed = " ".join(["/turn", *(f"{name}:{value}" for name, value in options.items())])
    action = Action(
        "turn", {"game": str(context.game.id), "draft": drafts.digest(context)} | options
    )
    return Button(label, action, typed)


def _editing(context: Context) -> tuple[Button, ...]:
    edit = Action("turn", {"game": str(context.game.id), "form": "open"})
    return (
        Button("Edit…", edit, "/turn text:…"),
        _button(context, "Discard", confirm="no"),
        Button("Examples", Action("help", {"topic": "writing a turn"}), "/help writing a turn"),
    )


def _reading(context: Context, rehearsal: Rehearsal) -> Card:
    plan, state = rehearsal.plan, rehearsal.state
    name, lines = state.ruleset.power_name, reading_lines(rehearsal)
    ways: dict[str, str] = {}
    if rehearsal.errors:
        notice = _needs_mending(rehearsal)
        lines = marked_lines(rehearsal, rehearsal.errors) + ["", *lines] * bool(lines)
        if drafts.mended(plan.sheet, text := drafts.draft(context)) != "\n".join(text.splitlines()):
            ways["mend"] = "Take the suggestions"
    elif not rehearsal.in_turn:
        others = listed(map(name, moving(context.game.state)))
        notice = f"It is the turn of {others}. Your draft is kept: /turn declares it in yours."
    elif not rehearsal.acts and plan.deeds and rehearsal.allies_awaited:
        notice = (
            f"This waits for {listed(map(name, rehearsal.allies_awaited))}. Your draft is kept."
        )
    elif not rehearsal.acts:
        notice = "This waits for the battles." if plan.deeds else "There is no order in this."
        ways |= {"fight": "Fight"} if _confirming(rehearsal) and _only_waits(rehearsal) else {}
    else:
        notice = "Check the reading. Nothing is declared yet."
        ways["yes"] = "Declare and fight" if plan.fight else "Declare"
        if _confirming(rehearsal) and not plan.fight:
            ways["fight"] = "Declare and fight"
        elif _could_end(rehearsal) and not _unplaced(rehearsal):
            ways["end"] = "Declare and end turn"
    buttons = [_button(context, label, confirm=word) for word, label in ways.items()]
    buttons[:1] = [replace(button, style="main") for button in buttons[:1]]
    return Card(
        notice=notice,
        title=f"{_whose(rehearsal)} turn, as read",
        lines=tuple(lines),
        power=plan.power,
        buttons=(*buttons, *_editing(context)),
    )


def _whose(rehearsal: Rehearsal) -> str:
    return f"{listed(map(rehearsal.state.ruleset.power_name, rehearsal.powers))}'s"


def _unplaced(rehearsal: Rehearsal) -> bool:
    return rehearsal.state.holds_board and left_over(rehearsal.state, rehearsal.powers)


def _needs_mending(rehearsal: Rehearsal) -> str:
    lines = counted(len(rehearsal.errors), "line needs", "lines need")
    return f"{lines} mending. Nothing is declared, and your draft is kept."


def _report(context: Context, rehearsal: Rehearsal) -> None:
    """For scripts. A reading that only follows some other command is not that command's fault."""
    written = rehearsal.plan.sheet.lines
    errors = sorted(rehearsal.errors.items())
    context.data = {
        "declared": False,
        "errors": [{"line": written[at].number, "error": error} for at, error in errors],
    }
    if errors:
        context.fault = "\n".join(
            (_needs_mending(rehearsal), *marked_lines(rehearsal, rehearsal.errors))
        )


def _confirming(rehearsal: Rehearsal) -> bool:
    turn = rehearsal.state.turn
    return bool(turn and turn.targets) and any(
        isinstance(question, Confirm) for question in questions(rehearsal.state)
    )


def _declare(context: Context, rehearsal: Rehearsal, fight: bool) -> None:
    plan, scratch = rehearsal.plan, rehearsal.scratch
    title = f"{_whose(rehearsal)} turn" * bool(plan.sheet.power)
    drafts.keep(context, drafts.remainder(plan.sheet, rehearsal.waiting, title))
    context.posts += scratch.posts[len(context.posts) :]
    context.reply += scratch.reply
    context.play(Batch(scratch.inputs))
    if _confirming(rehearsal):  # whose card says all that the phase's would
        context.posts = [card for card in context.posts if "done" not in _sends(card)]
    if fight and _confirming(rehearsal):
        context.posts = [card for card in context.posts if not card.title]  # all but the reading
        COMMANDS["fight"].run(context)
    _as_one_card(context, rehearsal)
    context.data = {"declared": True, "errors": []}
    free = at_leisure(context.game.state) and not rehearsal.allies_awaited
    if context.live and drafts.draft(context) and free:
        _offer_privately(context)
    elif context.live and drafts.draft(context):
        kept = "Declared. The rest waits in your draft, and comes back when it is due."
        faults = foreseen_lines(rehearsal)
        context.reply.append(
            Card(lines=(kept, *faults), buttons=_editing(context)[:1] * bool(faults))
        )


def _sends(card: Card) -> list[str]:
    return [button.action.command for button in card.buttons]


def _as_one_card(context: Context, rehearsal: Rehearsal) -> None:
    """What was only noted goes on top of the card that asks for the next step."""
    posts, game = context.posts, context.any_game
    if not posts or posts[0].title or posts[0].notice or rehearsal.ended:
        return
    first = posts[0]
    if len(posts) == 2 and posts[1].buttons and posts[1].title and not first.footer:
        context.posts = [replace(posts[1], lines=(*first.lines, "", *posts[1].lines))]
        return
    buttons = first.buttons
    if not game.state.holds_board and at_leisure(game.state) and len(posts) == 1:
        power = rehearsal.plan.power
        options = {"game": str(game.id), "power": power, "round": str(game.state.round)}
        buttons += (Button("End turn", Action("done", options), "/done", "main"), OPEN)
    posts[0] = replace(
        first, title=f"{_whose(rehearsal)} orders", power=rehearsal.plan.power, buttons=buttons
    )


def _offer_privately(context: Context) -> None:
    if rehearsal := _rehearse(context, drafts.draft(context)):
        context.reply.append(_reading(context, rehearsal))


def settle_draft(context: Context, answer: str) -> None:
    """Take `/answer yes` or `fight` for the reading's button."""
    _mine(context)
    _take(context, drafts.draft(context), "fight" if answer.casefold() == "fight" else "yes")


def holds_up(context: Context, powers: list[str]) -> bool:
    """Whether ending these powers' phase or turn would pass his draft by. If so, he is shown it."""
    state, text = context.game.state, drafts.draft(context)
    if not (text and at_leisure(state)):
        return False
    sheet = read_sheet(state, text)
    meant = [
        power for power in _powers(context, sheet) if power in powers and _in_turn(context, power)
    ]
    if not meant:
        return False
    plan = Plan(state, sheet, meant[0])
    now = [state.turn.phase] if state.turn and state.holds_board else PHASES[:-1]
    if not (plan.errors or any(deed.phase in now for deed in plan.deeds)):
        return False
    card = _reading(context, Rehearsal(context, plan))
    context.fault = "Nothing has ended: these lines are still a draft. Declare or discard them."
    context.reply.append(replace(card, notice=context.fault))
    return True


@after_reactions
def offer_the_rest(context: Context, played: Played) -> None:
    """Lines that waited come back when the battles are over, and lapse with their turn."""
    game = context.any_game
    waiting = [who for who, text in game.drafts.items() if text.startswith(drafts.LATER)]
    ended = {event.power for event in played.events if isinstance(event, TurnEnded)}
    for power in ended | {*moving(played.before)} - {*moving(played.after)}:  # as by an /edit
        for player in set(waiting) & set(answerers(game, power)):
            if player == context.player:
                context.say(
                    "These lines were never declared:", *game.drafts[player].split("\n")[1:]
                )
            drafts.keep(context, "", player)
            waiting.remove(player)
    movers = [player for power in moving(played.after) for player in answerers(game, power)]
    due = [player for player in waiting if player in movers and at_leisure(played.after)]
    button = Button("Rest of my turn", Action("turn"), "/turn", "main") if due else OPEN
    for at, card in enumerate(context.posts):
        if "done" in _sends(card) and "turn" not in _sends(card):
            # While lines wait, the button that would pass them by must not stand out.
            plain = [replace(other, style="plain") for other in card.buttons]
            buttons = (button, *plain) if due else (*card.buttons, button)
            context.posts[at] = replace(card, buttons=buttons)
    if not due or at_leisure(played.before) or not context.live:
        return
    if context.player in due and context.call.command != "turn":
        _offer_privately(context)
    elif not any(button in card.buttons for card in context.posts) and context.player not in due:
        notice = f"{' '.join(map(mention, due))} the rest of your turn is ready."
        context.post(Card(notice=notice, buttons=(button,), pings=tuple(due)))
