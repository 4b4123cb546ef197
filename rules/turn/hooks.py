"""Where rules act in a turn."""

from rules.combat.scene import slot
from rules.hooks import Hook
from rules.requests import Question
from rules.state import Attack, State
from rules.units import Force

# plan: when the attacker closes his declarations; when every defender has answered, and the
# declarations can still be added to; and when the forces stand in their zones.
CLOSING = slot("closing")
ANSWERED = slot("answered")
BEFORE_BATTLES = slot("before-battles")

# options: reasons why a zone may not be attacked; its defenders, as declared and as they really
# are; further lines for an attack's reading; further questions to go out with the defenders' cards.
BARS: Hook[tuple[State, str], tuple[str, ...]] = Hook("options", "bars")
DEFENDERS: Hook[tuple[State, str], Force] = Hook("options", "defenders")
REMARKS: Hook[tuple[State, Attack], tuple[str, ...]] = Hook("options", "remarks")
CARDS: Hook[State, tuple[Question, ...]] = Hook("options", "cards")
# options: lines for the reading that only the attacker needs.
REMINDERS: Hook[tuple[State, Attack], tuple[str, ...]] = Hook("options", "reminders")

# options: powers that have no seat of their own, each with the power whose player plays it.
PLAYED_BY: Hook[State, dict[str, str]] = Hook("options", "played-by")
# options: lines for the game's status.
STATUS: Hook[State, tuple[str, ...]] = Hook("options", "status")
