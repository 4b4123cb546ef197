"""Standing orders: a player's answers, given before the questions."""

from msgspec import Struct

from rules.limits import UNITS_A_SIDE

EVERY = UNITS_A_SIDE
ANY_LAND_UNIT = "land"


class Loss(Struct, frozen=True, omit_defaults=True):
    """One entry in an order of loss."""

    unit: str
    count: int = EVERY  # over the whole battle
    leave: int = 0  # "all but this many"
    damage: bool = False  # the hit that only damages a two-hit ship


class Keep(Struct, frozen=True):
    """Units to lose last: a type, or `ANY_LAND_UNIT`."""

    unit: str
    count: int


class Watch(Struct, frozen=True, omit_defaults=True):
    """Ask before a unit of this type is lost or, with `damage`, hit at all."""

    unit: str
    damage: bool = False


class RetreatOrder(Struct, frozen=True, omit_defaults=True):
    """Retreat when any condition is met. With no condition, fight to the end."""

    after_round: int | None = None
    at_units: int | None = None
    only_aircraft_left: bool = False
    to: str = ""


class Orders(Struct, frozen=True, omit_defaults=True):
    """None leaves a matter to wider orders, and in the end to the referee."""

    lose: tuple[Loss, ...] | None = None  # empty: strictly the cheapest first
    keep: tuple[Keep, ...] | None = None
    retreat: RetreatOrder | None = None
    submerge: int | None = None  # how many, over the whole battle
    scramble: int | None = None
    ask: bool | None = None
    watch: tuple[Watch, ...] | None = None

    def over(self, wider: "Orders") -> "Orders":
        """These orders, with `wider` filling in where they are silent."""
        fields = self.__struct_fields__
        mine = (getattr(self, field) for field in fields)
        return Orders(
            *(getattr(wider, f) if v is None else v for f, v in zip(fields, mine, strict=True))
        )
