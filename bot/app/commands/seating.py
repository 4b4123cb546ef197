"""Who sits where: joining, leaving, replacing a player, and who decides for allies."""

from datetime import timedelta

from msgspec.structs import replace

from bot.app import completions
from bot.app.by_post.deadlines import vanished
from bot.app.by_post.status import lobby
from bot.app.context import Context
from bot.app.declarations import Option, command
from bot.app.reactions import Played, after_play
from bot.app.seats import (
    answerers,
    may_answer,
    not_yours,
    opposed,
    own_powers,
    played_by,
    read_player,
    seated,
    with_wards,
)
from bot.render.cards import Action, Button, Card, mention
from bot.render.questions import asks, question_card
from rules.engine import questions
from rules.errors import Illegal, Malformed, Stale
from rules.notation.names import read_power
from rules.notation.text import fold
from rules.requests import Question
from rules.ruleset import Ruleset
from rules.turn.deciding import HandOver, allies_in, shared
from rules.turn.defending import Defend, Seat
from rules.wording import listed
from rules.zones import read_place

VANISHED = timedelta(days=3)


def _read_powers(text: str, ruleset: Ruleset) -> list[str]:
    wanted = []
    for name in filter(str.strip, text.replace(" and ", ",").split(",")):
        group = [p.id for p in ruleset.powers.values() if fold(name) in ("all", fold(p.side))]
        wanted += group or [read_power(name, ruleset)]
    if not wanted:
        sides = dict.fromkeys(power.side for power in ruleset.powers.values())
        raise Malformed(f"Name a power, or {', '.join(sides)} or all.")
    return list(dict.fromkeys(wanted))


@command(
    "game join",
    "Take a power, or a whole side",
    Option("power", "a power, axis, allies or all", True, completions.seats),
)
def join(context: Context) -> None:
    game, player = context.game, context.player
    ruleset = game.state.ruleset
    wanted = _read_powers(context["power"], ruleset)
    free = [power for power in wanted if power not in game.seats]
    if not free:
        taken = [power for power in wanted if game.seats[power] != player]
        raise not_yours(game, taken[0]) if taken else Illegal("You have joined as that already.")
    for power in free if game.status == "playing" else ():
        if opposed(game, player, power) and answerers(game, power):
            raise Illegal(f"{ruleset.power_name(power)} is your enemy. Leave it to its own side.")
    text = f"{mention(player)} plays {listed(map(ruleset.power_name, free))}."
    _seat(context, free, player, text)
    posted = {card.footer for card in context.posts}
    context.reply += [card for card in open_questions(context) if card.footer not in posted]


def open_questions(context: Context) -> list[Card]:
    """The caller's own cards again, as the first ones may be far up the channel."""
    game = context.any_game
    return [
        _with_decider(context, question_card(context.view, q, game.id, [context.player]), q)
        for q in questions(game.state)
        if game.status == "playing" and may_answer(game, context.player, q.power)
    ]


def _seat(context: Context, powers: list[str], player: str, text: str, ping: bool = False) -> None:
    """Give these powers to a player, or to nobody."""
    game = context.game
    powers = with_wards(game, powers)
    seats = {power: holder for power, holder in game.seats.items() if power not in powers}
    seats |= dict.fromkeys(powers, player) if player else {}
    before, after = played_by(game), played_by(replace(game, seats=seats))
    moved = [power for power in game.state.ruleset.powers if before.get(power) != after.get(power)]
    # Whoever acts for a power next must not inherit a private word.
    orders = {power: book for power, book in game.state.orders.items() if power not in moved}
    for power in (power for power in moved if power in after and power not in seats):
        name = game.state.ruleset.power_name(power)
        text += f" {mention(after[power])} has {name} too, unless someone else takes it."
    context.update(
        seats=seats,
        state=replace(game.state, orders=orders),
        lapsed=tuple(power for power in game.lapsed if power not in moved),
        proposal=None,
    )
    buttons = lobby(context.game) if game.status == "setup" else ()
    context.announce(text, Card(lines=(text,), buttons=buttons, pings=(player,) * ping))
    reseat(context)


def reseat(context: Context) -> None:
    players = dict.fromkeys(context.game.seats.values())
    context.undoable = False
    context.play(Seat(tuple(tuple(own_powers(context.game, player)) for player in players)))


@command(
    "game leave",
    "Give up your powers, so that someone else can take them",
    Option("power", "only this one", complete=completions.powers),
)
def leave(context: Context) -> None:
    game, player = context.game, context.player
    named = seated(game, player, context["power"])
    if not (own := [power for power in named if played_by(game)[power] == player]):
        raise Illegal("You are only a deputy for that. Its player ends that with /away.")
    if not (powers := [power for power in own if power in game.seats]):
        sheet = game.state.ruleset.powers[own[0]]
        raise Illegal(
            f"{sheet.name} goes with {game.state.ruleset.power_name(sheet.patron)} until someone "
            "else takes it. /game replace gives it to another player."
        )
    names = listed(map(game.state.ruleset.power_name, powers))
    _seat(context, powers, "", f"{mention(player)} gives up {names}. /game join takes the seat.")


@command(
    "game replace",
    "Give a seat to another player: your own, a vanished player's, or any as game master",
    Option("power", "a power, several, or a side", True, completions.powers),
    Option("player", "who takes over; left out, the seat is freed", kind="player"),
)
def replace_player(context: Context) -> None:
    game, player = context.game, context.player
    ruleset = game.state.ruleset
    newcomer = read_player(context.call, context["player"]) if context["player"] else ""
    named = _read_powers(context["power"], ruleset)
    if not (powers := [power for power in named if game.seats.get(power, "") != newcomer]):
        raise Illegal("That changes nothing. /game status shows who plays what.")
    for power in powers:
        _check_replaceable(context, power)
        if game.status == "playing" and opposed(game, newcomer, power):
            name = ruleset.power_name(power)
            raise Illegal(f"{mention(newcomer)} plays against {name}. Choose someone else.")
    gone = list(dict.fromkeys(game.seats[power] for power in powers if power in game.seats))
    names = listed(map(ruleset.power_name, powers))
    instead = f", in place of {listed(map(mention, gone))}" if gone else ""
    text = f"{mention(player)} gives {names} to {mention(newcomer)}{instead}."
    if not newcomer:
        text = f"{mention(player)} frees {names} from {listed(map(mention, gone))}."
    text += " Standing orders start afresh." if newcomer else " /game join takes the seat."
    if game.master in gone and vanished(context, game.master, VANISHED):
        context.update(master=newcomer or player)
        text += f" {mention(context.game.master)} is now the game master."
    _seat(context, powers, newcomer, text, ping=newcomer not in ("", player))


def _check_replaceable(context: Context, power: str) -> None:
    game, player = context.game, context.player
    holder = played_by(game).get(power)
    if player in (game.master, holder) or context.call.admin:
        return
    if not (holder and own_powers(game, player) and vanished(context, holder, VANISHED)):
        raise Illegal(
            f"Only its player, the game master ({mention(game.master)}) or an admin can give "
            f"{game.state.ruleset.power_name(power)} away. Any player can, once its player has "
            f"missed a deadline and stayed silent for {VANISHED.days} more days."
        )


@command(
    "game decider",
    "Leave a battle that you defend together to your ally",
    Option("power", "the ally who is to decide", True, completions.powers),
    Option("zone", "which battle, if not all that you share", complete=completions.zones),
)
def decider(context: Context) -> None:
    game = context.playing
    state = game.state
    cards = [q for q in questions(state) if isinstance(q, Defend)]
    if context["question"]:
        if not (cards := [card for card in cards if str(card.id) == context["question"]]):
            raise Stale("That card has been answered or replaced. /game status shows what is open.")
        if not may_answer(game, context.player, cards[0].power):
            raise not_yours(game, cards[0].power)
    ally = read_power(context["power"], state.ruleset)
    zone = read_place(state, context["zone"]) if context["zone"] else ""
    zones = [
        attack.zone
        for card in cards
        if may_answer(game, context.player, card.power)
        for attack in shared(state, card)
        if ally in allies_in(attack) and zone in ("", attack.zone)
    ]
    if not zones:
        raise Illegal(
            f"Your open card has no such battle with {state.ruleset.power_name(ally)}'s units in "
            "it. A decider can hand over only before he answers."
        )
    context.play(HandOver(tuple(zones), ally))
    context.spent = True


@after_play
def name_deciders(context: Context, played: Played) -> None:
    for question in questions(played.after):
        if question.id > played.before.last_request:
            context.posts = [
                _with_decider(context, card, question) if asks(card, question) else card
                for card in context.posts
            ]


def _with_decider(context: Context, card: Card, question: Question) -> Card:
    if not isinstance(question, Defend):
        return card
    game = context.game
    name, players = game.state.ruleset.power_name, answerers(game, question.power)
    lines, others = [], []
    for attack in shared(game.state, question):
        if allies := [a for a in allies_in(attack) if answerers(game, a) != players]:
            powers = listed(map(name, (attack.against, *allies_in(attack))))
            who = listed(map(mention, players), "or")
            lines.append(f"In {attack.zone}, {who} decides for {powers}.")
            others += [ally for ally in allies if ally in played_by(game)]
    options = {"game": str(game.id), "question": str(question.id)}
    buttons = (
        Button(
            f"Let {name(ally)} decide",
            Action("game decider", {**options, "power": ally}),
            f"/game decider {ally}",
        )
        for ally in dict.fromkeys(others)
    )
    lines = ["", *lines] if lines else []
    return replace(card, lines=(*card.lines, *lines), buttons=(*card.buttons, *buttons))
