"""The attacker's side of a turn: declare, look at the reading, and fight."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from rules.combat.scene import Plan
from rules.errors import Illegal, Malformed
from rules.notation.names import read_choice
from rules.orders import Orders, RetreatOrder
from rules.play import Play
from rules.requests import Choice, Form, Prompt, Question, Task, keyword
from rules.standing import amend_orders, read_standing_orders, update_book
from rules.state import Attack, State
from rules.turn import attacks
from rules.turn.afterthoughts import withdraw_afterthoughts
from rules.turn.attacks import Declaration
from rules.turn.cautions import readings
from rules.turn.defending import cards
from rules.turn.fighting import Commence
from rules.turn.hooks import ANSWERED, CARDS, CLOSING
from rules.turn.revising import allied_part, attack_form, cancel_part, log, parts, redeclare, stands
from rules.turn.turns import give_back_turn, open_turn, senders
from rules.units import ABOARD
from rules.wording import counted, listed

WHEN = Form("When do you retreat?", "after round 2 · at 3 units · when only aircraft are left")


class Declare(Struct, frozen=True):
    power: str
    declaration: Declaration

    def apply(self, play: Play) -> None:
        open_turn(play, self.power, tentative=True)
        reopen(play)
        attack = attacks.declare(play, self.declaration)
        attacks.check(play, attack)
        withdraw_afterthoughts(play)
        log(play, f"declares an attack on {attack.zone}")
        play.request(Confirm(power=self.power))


def reopen(play: Play) -> None:
    """Declarations can change until the last defender has answered: no die has been rolled."""
    if play.turn.rolling:
        raise Illegal("The battles have begun. Declare more when they are over; see /game status.")
    mine = (r for r in play.state.requests if isinstance(r, Confirm) and r.power == play.turn.power)
    play.withdraw(*mine, *(request for request in play.state.requests if request.blocking))
    play.update(agenda=())
    play.update_turn(phase="combat_move", heard=())


def confirm_again(play: Play) -> None:
    """Show the attacker his reading afresh, after something has changed it."""
    for request in play.state.requests:
        if isinstance(request, Confirm):
            play.withdraw(request)
            play.request(replace(request, id=0))


class Confirm(Question, frozen=True, tag="confirm"):
    blocking = False

    def prompt(self, view: State) -> Prompt:
        assert view.turn is not None
        declared = view.turn.targets
        corrected = any(attack.corrected for attack in declared)
        return Prompt(
            ask="the defender has corrected the forces. Do you still attack?"
            if corrected
            else "check the reading. Add more with /attack, or fight.",
            title=self.title(view),
            lines=tuple(line for lines in readings(view).values() for line in lines),
            choices=tuple(self.choices(view)),
        )

    def title(self, view: State) -> str:
        assert view.turn is not None
        declared = view.turn.targets
        return f"{_who_declares(view, self.power, declared)} {_how_many(declared)}"

    def choices(self, view: State) -> Iterator[Choice]:
        assert view.turn is not None
        declared = view.turn.targets
        if view.turn.attacks:
            yield Choice("end", "Fight to the end")
            yield Choice("ask", "Ask me each round")
            yield Choice("if", "Retreat if…", WHEN)
        else:  # a mission has no rounds to choose about
            yield Choice("fight", "Go ahead")
        if len(declared) == 1:
            if (only := declared[0]).waves:
                yield Choice(f"change {only.zone}:", "Change", self.form(view, only))
            yield Choice("cancel", "Cancel")
        else:
            latest = declared[-attacks.MOST_ATTACKS :]
            for a in (a for a in latest if a.waves):
                yield Choice(f"change {a.zone}:", a.zone, self.form(view, a), "Change an attack…")
            yield from (
                Choice(f"cancel {a.zone}", a.zone, menu="Cancel an attack…") for a in latest
            )
        yield from [
            Choice(f"cancel {a.zone}: {part}", f"{a.zone}: {name}", menu="Cancel only…")
            for a in declared
            if a.missions and len(parts(a)) > 1
            for part, name in parts(a).items()
        ][: attacks.MOST_ATTACKS]

    def suggested(self, state: State) -> str:
        return "fight"

    def answer(self, play: Play, text: str) -> None:
        word, rest = keyword(text)
        if not play.state.holds_board:
            open_turn(play, self.power, tentative=True)
        if word == "cancel":
            self.cancel(play, rest)
            withdraw_afterthoughts(play)
            return
        if word == "change":
            self.change(play, rest)
            withdraw_afterthoughts(play)
            return
        if word == "end":
            update_book(play, self.power, attacking=Orders(ask=False, retreat=RetreatOrder()))
        elif word == "ask":
            update_book(play, self.power, attacking=Orders(ask=True, retreat=RetreatOrder()))
        elif word in ("if", "retreat"):
            update_book(play, self.power, attacking=_retreat_orders(play.state, rest))
        elif word not in ("fight", "yes"):
            raise Malformed(
                "Answer fight, end (fight to the end), ask (each round), retreat with a "
                "condition, change or cancel."
            )
        self.close(play)

    def form(self, view: State, attack: Attack) -> Form:
        return attack_form(view, attack, self.power)

    def change(self, play: Play, text: str) -> None:
        redeclare(play, text)
        play.request(Confirm(power=self.power))

    def close(self, play: Play) -> None:
        others = [r.power for r in play.state.requests if isinstance(r, Confirm)]
        if waiting := listed(map(play.ruleset.power_name, others)):
            log(play, f"is ready. The battles wait for {waiting}", quiet=False)
        else:
            close(play)

    def cancel(self, play: Play, zone: str) -> None:
        turn = play.turn
        gone = list(turn.targets)
        if zone:
            named, part = attacks.find(play.state, zone)
            part = part and read_choice(part, parts(named), "part of that attack")
            if part and len(parts(named)) > 1:
                cancel_part(play, named, part)
                play.request(Confirm(power=self.power))
                return
            gone = [named]
        theirs = {attack.zone: allied_part(play.state, attack, self.power) for attack in gone}
        if not (gone := [attack for attack in gone if theirs[attack.zone] != attack]):
            raise Illegal("You have declared nothing there. An ally calls off his own attack.")
        for attack in gone:
            attacks.store(play, replace(theirs[attack.zone], accepted=False))
        play.update_turn(targets=tuple(a for a in play.turn.targets if stands(a, theirs)))
        for attack in gone:  # a /retreat was meant for this attack, not for a later one
            amend_orders(play, self.power, attack.zone, retreat=None, withdrawals=None)
        log(play, f"calls off the attack on {listed(a.zone for a in gone)}", quiet=False)
        if any(allied_part(play.state, a, self.power) != a for a in play.turn.targets):
            play.request(Confirm(power=self.power))
        elif play.turn.targets:
            self.close(play)
        elif not turn.tentative:
            play.update_turn(phase="noncombat_move")
        else:
            give_back_turn(play)


def _who_declares(view: State, power: str, declared: tuple[Attack, ...]) -> str:
    """In a shared turn the reading holds the attacks of every power that has made one."""
    forces = [wave.units for attack in declared for wave in attack.waves]
    forces += [mission.units for attack in declared for mission in attack.missions]
    owners = {group.owner for force in forces for group in force if ABOARD not in group.marks}
    movers = view.turn.movers if view.turn else ()
    powers = [p for p in view.ruleset.powers if p in owners and p in movers] or [power]
    return f"{listed(map(view.ruleset.power_name, powers))} declare{'s' * (len(powers) == 1)}"


def _how_many(declared: tuple[Attack, ...]) -> str:
    battles = sum(bool(attack.waves) or not attack.missions for attack in declared)
    missions = len({(a.zone, mission.kind) for a in declared for mission in a.missions})
    return listed(counted(n, what) for n, what in ((battles, "attack"), (missions, "mission")) if n)


def _retreat_orders(state: State, text: str) -> Orders:
    text = keyword(text)[1] if keyword(text)[0] == "retreat" else text
    try:
        orders, _ = read_standing_orders(state, f"retreat {text}")
    except Malformed as refusal:
        try:  # the player may have finished the button's sentence
            orders, _ = read_standing_orders(state, f"retreat if {text}")
        except Malformed:
            raise refusal from None
    whole = replace(orders.retreat or RetreatOrder(), to="")
    if whole == RetreatOrder() and not orders.withdrawals:
        raise Malformed("Say when to retreat, as in: after round 2, or at 3 units.")
    return orders.over(Orders(ask=False))


def close(play: Play) -> None:
    declared = tuple(replace(attack, corrected=False) for attack in play.turn.targets)
    play.update_turn(phase="combat", targets=declared)
    log(play, "closes the declarations")
    play.push(Plan(CLOSING.name), DealCards(), Resolve())


class DealCards(Task, frozen=True, tag="deal-cards"):
    """Everything that the defenders must say goes out at once."""

    def run(self, play: Play) -> None:
        due = cards(play.state)
        withdraw_afterthoughts(play, [power for card in due for power in card.powers])
        for question in play.ruleset.apply(CARDS, play.state, due):
            play.request(question)


class Resolve(Task, frozen=True, tag="resolve"):
    """Runs when every defender has answered."""

    def run(self, play: Play) -> None:
        if corrected := [attack for attack in play.turn.targets if attack.corrected]:
            play.update_turn(phase="combat_move")
            due = [p for p in play.turn.movers if any(p in senders(a) for a in corrected)]
            for power in due or [play.turn.power]:
                play.request(Confirm(power=power))
        else:
            withdraw_afterthoughts(play, play.ruleset.powers)
            # A mission that nobody is asked about meets whatever is known to be there.
            targets = tuple(attack.at_least for attack in play.turn.targets)
            play.update_turn(rolling=True, tentative=False, targets=targets)
            play.push(Plan(ANSWERED.name), Commence())
