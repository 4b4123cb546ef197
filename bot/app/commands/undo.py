"""`/game undo`."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.app.by_post.undoing import consents, described, position_before, resume
from bot.app.context import Context
from bot.app.declarations import Option, command
from bot.app.forms import NO, YES, lacks
from bot.app.seats import played_by, powers_of, seated, stand_ins
from bot.app.turn_form import drafts
from bot.render.cards import Action, Button, Card, mention, plain
from bot.store.history import STEPS_KEPT
from bot.store.records import Game, Proposal, Step
from rules.errors import Illegal, Malformed, Stale
from rules.notation.text import fold
from rules.wording import counted, listed

STEPS_SHOWN = 15
SETTLED = "That undo has been settled, or play has moved on. /game undo asks afresh."


@command(
    "game undo",
    "Take back the last step. Past a roll or an opponent's answer, the other side must agree",
    Option("steps", "how many to take back, or list to see them"),
    Option("reason", "why, for the log"),
    Option("confirm", "yes or no, to an undo that you are asked about"),
)
def undo(context: Context) -> None:
    game, player = context.playing, context.player
    if context["confirm"]:
        if not settle_undo(context, context["confirm"]):
            raise Malformed("confirm: takes yes or no.")
        return
    if not _impartial(game, player):
        seated(game, player)
    if game.proposal and _asked(game, player) and not context["steps"]:
        context.reply.append(proposal_card(game, game.proposal))
        return
    history = context.store.history.steps(game.id)
    if not history:
        raise Illegal("There is nothing to undo. /edit corrects the position.")
    if fold(context["steps"]) == "list":
        context.reply.append(_listing(game, history))
        return
    steps = history[: _count(context, history)]
    reason = " ".join(context["reason"].split())
    if _impartial(game, player):
        if not lacks(context, "reason", also=("steps",)):
            _go_back(context, steps, f"The game master, {mention(player)}, rules an undo", reason)
    elif needed := consents(game, player, steps):
        proposal = Proposal(game.revision, player, steps[-1].id, _lines(steps), needed, (), reason)
        context.update(proposal=proposal)
        asks = f"{mention(player)} asks to undo {counted(len(steps), 'step')}."
        context.announce(asks, proposal_card(game, proposal))
    else:
        _go_back(context, steps, f"{mention(player)} undoes {counted(len(steps), 'step')}", reason)


def _impartial(game: Game, player: str) -> bool:
    """Giving up his seat for a moment does not make a player a judge."""
    return player == game.master and player not in game.veterans


def _asked(game: Game, player: str) -> list[tuple[str, ...]]:
    """The groups that he can agree for."""
    needed = game.proposal.needed if game.proposal else ()
    selves = {played_by(game)[power] for power in powers_of(game, player)}
    mine = [group for group in needed if selves & set(group)]
    return [] if game.proposal and player == game.proposal.by else mine


def is_asked(game: Game, player: str) -> bool:
    return bool(_asked(game, player))


def _count(context: Context, history: Sequence[Step]) -> int:
    ids = [str(step.id) for step in history]
    if context["pick"]:
        if context["pick"] not in ids:
            raise Stale("That step has been undone already. /game undo list shows the rest.")
        return ids.index(context["pick"]) + 1
    typed = (context["steps"] or "1").casefold().removesuffix("s").removesuffix("step").strip()
    if typed not in map(str, range(1, len(history) + 1)):
        kept = f" Only the last {STEPS_KEPT} are kept." * (len(history) == STEPS_KEPT)
        raise Malformed(f"steps: takes a number from 1 to {len(history)}, or list.{kept}")
    return int(typed)


def _listing(game: Game, history: Sequence[Step]) -> Card:
    shown = list(enumerate(history[:STEPS_SHOWN], 1))
    buttons = tuple(
        Button(
            f"{number}: {plain(step.what)}",
            Action("game undo", {"game": str(game.id), "pick": str(step.id)}),
            menu="Undo back to and including…",
        )
        for number, step in shown
    )
    return Card(
        title="The latest steps, newest first",
        lines=tuple(f"{number}. {described(step)}" for number, step in shown),
        footer="/game undo steps:3 takes back the top three",
        buttons=buttons,
    )


def _lines(steps: Sequence[Step]) -> tuple[str, ...]:
    lines = [f"· {described(step)}" for step in steps[:STEPS_SHOWN]]
    return (*lines, *[f"· and {len(steps) - len(lines)} before those"] * (len(steps) > len(lines)))


def _who(game: Game, proposal: Proposal) -> str:
    return listed(listed(map(mention, stand_ins(game, group)), "or") for group in proposal.needed)


def proposal_card(game: Game, proposal: Proposal) -> Card:
    asked = stand_ins(game, (player for group in proposal.needed for player in group))
    options = {"game": str(game.id), "proposal": str(proposal.id)}
    agree, refuse = (Action("game undo", {**options, "confirm": word}) for word in ("yes", "no"))
    who = _who(game, proposal)
    return Card(
        notice=f"{who}: do you agree to an undo?",
        title="A request to undo",
        lines=(
            f"{mention(proposal.by)} asks to take back:",
            *proposal.lines,
            *[f"Reason: {proposal.reason}"] * bool(proposal.reason),
            "",
            "Dice that are voided stay in the log, and the next ones will be new.",
        ),
        buttons=(
            Button("Agree", agree, "/game undo confirm:yes", "main"),
            Button("Refuse", refuse, "/game undo confirm:no"),
        ),
        pings=asked,
    )


def settle_undo(context: Context, answer: str) -> bool:
    """Act on a yes or a no to the open request. False if the answer is neither."""
    game, player = context.playing, context.player
    proposal = game.proposal
    if proposal is None or context["proposal"] not in ("", str(proposal.id)):
        raise Stale(SETTLED)
    if fold(answer) not in YES + NO:
        return False
    groups, ruling = _asked(game, player), _impartial(game, player)
    withdrawn = player == proposal.by and fold(answer) in NO
    if not (groups or ruling or withdrawn):
        who = _who(game, proposal)
        raise Illegal(f"That undo waits for {who}, or for a game master who is not playing.")
    left = tuple(group for group in proposal.needed if group not in groups)
    agreed = (*proposal.agreed, player)
    context.spent = True
    if fold(answer) in NO:
        context.update(proposal=None)
        verb = "withdraws" if withdrawn else "refuses"
        context.announce(f"{mention(player)} {verb} the undo. Play stands.")
    elif left and not ruling:
        context.update(proposal=replace(proposal, needed=left, agreed=agreed))
        context.announce(f"{mention(player)} agrees to the undo.")
        context.spent = False
    else:
        steps = [s for s in context.store.history.steps(game.id) if s.id >= proposal.step]
        consent = f"the consent of {listed(map(mention, agreed))}"
        consent = f"the ruling of the game master, {mention(player)}" if ruling else consent
        how = f"{mention(proposal.by)} undoes {counted(len(steps), 'step')}, with {consent}"
        _go_back(context, steps, how, proposal.reason)
    return True


def _go_back(context: Context, steps: Sequence[Step], how: str, reason: str) -> None:
    state = position_before(context, steps)
    context.store.history.void(steps)
    lines = (f"{how}:", *_lines(steps), *[f"Reason: {reason}"] * bool(reason))
    more = Button("Further back…", Action("game undo", {"steps": "list"}))
    context.announce("\n".join(lines), Card(title="Undone", lines=lines, buttons=(more,)))
    context.update(proposal=None, lapsed=())
    resume(context, state)
    _give_back_forms(context, steps)


def _give_back_forms(context: Context, steps: Sequence[Step]) -> None:
    """Each player's earliest, unless he has begun another draft since."""
    for player, form in {step.player: step.form for step in steps if step.form}.items():
        if context.any_game.drafts.get(player, drafts.LATER).startswith(drafts.LATER):
            drafts.keep(context, form, player)
            if player == context.player:
                context.say("Your form is back in your draft. /turn opens it.")
