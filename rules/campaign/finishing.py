"""`/done` on the board: a power has finished its phase."""

from msgspec import Struct

from rules.campaign.moves.confirming import finish_moves
from rules.campaign.phases import Leave
from rules.campaign.position import PHASES, act, in_order
from rules.errors import Illegal
from rules.events import Note
from rules.play import Play
from rules.wording import listed


class EndPhase(Struct, frozen=True):
    """`powers` are all of one player's that are moving."""

    powers: tuple[str, ...]

    def apply(self, play: Play) -> None:
        name, turn = play.ruleset.power_name, play.state.turn
        if turn and turn.phase == "combat":
            waiting = dict.fromkeys(
                name(r.power) for r in play.state.requests if hasattr(r, "power") and r.blocking
            )
            raise Illegal(
                f"The battles are not over: they wait for {listed(waiting)}. See /game status."
            )
        due = [power for power in self.powers if not (turn and power in turn.finished)]
        if turn and not due:
            others = listed(map(name, in_order(play.state, turn.awaited)))
            raise Illegal(f"You are done with this phase. It waits for {others}.")
        due = in_order(play.state, due)
        if turn and turn.phase == "combat_move":
            finish_moves(play, due)
            return
        for power in due:
            act(play, power)
            play.update_turn(finished=(*play.turn.finished, power))
        waiting_for = listed(map(name, in_order(play.state, play.turn.awaited)))
        text = f"{listed(map(name, due))}: the {PHASES[play.turn.phase]} is done."
        text += f" It waits for {waiting_for}." * bool(waiting_for)
        play.emit(Note(text, quiet=not waiting_for, passing=True))
        if not waiting_for:
            play.push(Leave())
