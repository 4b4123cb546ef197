"""One player of both sides, who sends random commands and answers."""

import random
from collections import Counter

from rules.engine import questions
from rules.officers.corps import corps
from rules.view import view
from rules.zones import is_sea
from tests.support.table import started

STEPS = 400
GAMES = {
    "aa50-1941": "rules:chain-of-command",
    "global-1940": "rules:officers limit=per-side, pow-camps dice:low-luck",
    "pacific-2001": "rules:officers enemy-zones-bridged=2, pow-camps",
    "1942": "rules:officers",
    "open": "rules:chain-of-command",
}
OPEN_LAND = ["Alder", "Birch", "Cedar", "Elm", "Fir", "Hazel", "Larch", "Maple", "Oak", "Pine"]
OPEN_SEA = ["1 Sea Zone", "2 Sea Zone", "3 Sea Zone"]
ARMIES = ["1 inf", "2 inf 1 tank", "4 tank", "1 fighter", "3 inf 1 art 1 bomber"]
GARRISONS = ["none", "1 inf", "1 inf", "2 inf 1 aa", "4 inf", "1 fighter"]
FLEETS = ["1 dd", "1 sub", "1 bb 1 transport", "1 transport", "2 dd 2 sub"]


class RandomPlayer:
    def __init__(self, board, seed):
        self.random = random.Random(f"{board} {seed}")
        self.pick = self.random.choice
        self.channel = started(f"board:{board} {GAMES[board]}", source=self.roll, all="all")
        self.state = self.channel.state
        self.per_side = "per-side" in GAMES[board]
        self.places = self.state.board.places
        self.zones = list(self.places) or OPEN_LAND + OPEN_SEA
        powers = self.state.ruleset.powers.values()
        # Few powers, so that their officers pile up against the limits.
        self.powers = [
            power.id
            for side in ("axis", "allies")
            for power in [p for p in powers if p.side == side][:2]
        ]
        self.seen = Counter()
        self.lines = []
        self.edited = False  # under a question this turn, so that what follows from it may be late

    def roll(self, count, sides):
        return [self.random.randint(1, sides) for _ in range(count)]

    def chance(self, share):
        return self.random.random() < share

    def send(self, line):
        self.lines.append(line)
        result = self.channel.send(line if line.startswith("@") else f"@all {line}")
        assert "fault of its own" not in (result["error"] or ""), self.lines[-8:]
        self.seen[" ".join(line.split()[:2])] += result["ok"]
        before, self.state = self.state, self.channel.state
        if result["ok"]:
            self.edited |= "/edit" in line and bool(before.agenda)
            self.edited &= not line.startswith("/done")
            self.check(before)
        return result["ok"]

    def beside(self, zone):
        return self.pick(self.state.neighbours(zone) or self.zones)

    def officer(self, test=lambda officer: officer.on_duty):
        found = list(filter(test, corps(self.state).officers))
        return self.pick(found) if found else None

    def mover(self):
        return self.state.turn.power if self.state.turn else self.pick(self.powers)

    def land(self, power):
        owned = [z for z in self.zones if self.state.owner(z) == power and not self.sea(z)]
        return self.pick(owned or self.zones)

    def sea(self, zone):
        return is_sea(self.state, zone)

    def attack(self):
        power = self.mover()
        foes = self.state.ruleset.enemies(power)
        prey = self.officer(lambda o: (o.captor or o.power) in foes)
        leader = self.officer(lambda o: o.power == power and o.on_duty)
        if prey and self.chance(0.6):
            zone, source = prey.zone, self.beside(prey.zone)
        else:
            guarded = [camp.zone for camp in corps(self.state).camps if camp.power == power]
            source = self.pick([leader.zone if leader else self.land(power), *guarded[:1]])
            zone = self.beside(source)
        enemy = self.pick([foe for foe in self.powers if foe in foes])
        route = f"from:{source}"
        if self.sea(zone):
            units, defenders = self.pick(FLEETS), self.pick([*FLEETS, "none"])
            route = f"{route * self.sea(source)} against:{enemy}"
        else:
            units, defenders = self.pick(ARMIES), self.pick(GARRISONS)
            route += f" against:{enemy}" * (self.state.owner(zone) not in foes)
            defenders += f", 1 {enemy} inf" * (defenders != "none" and self.chance(0.2))
            seas = list(filter(self.sea, self.state.neighbours(zone) or OPEN_SEA))
            if seas and self.chance(0.35):
                route = f"{route} via:{(sea := self.pick(seas))}"
                if self.chance(0.5):
                    fleet = f"units:2 dd defenders:{self.pick(FLEETS)} against:{enemy}"
                    self.send(f"/attack zone:{sea} {fleet} power:{power}")
        told = f"defenders:{defenders}" * self.chance(0.9)
        self.send(f"/attack zone:{zone} units:{units} {told} {route} power:{power}")

    def answer(self):
        asked = questions(self.state)
        # Mostly what holds the turn up, so that the rest is often left unanswered.
        urgent = [q for q in asked if q.blocking or q.__struct_config__.tag == "confirm"]
        if not (asked := urgent if urgent and self.chance(0.85) else asked):
            return
        question = self.pick(asked)
        choice = self.pick(question.prompt(view(self.state, question.powers)).choices)
        text = "default" if self.chance(0.4) else choice.value
        if choice.form and text != "default":
            typed = choice.form.text or (self.land(question.power) if text == "to" else "round 1")
            text += " " + "; ".join(typed.replace("round 1", "after round 1").splitlines())
        self.send(f"/answer question:{question.id} choice:{text}")

    def appoint(self):
        power = self.pick(self.powers)
        zone = self.land(power)
        zone = self.beside(zone) if self.chance(0.4) else zone
        rank = self.pick([1, 2, 3, 3, 4, 5, 7, 7, 7, 8, 8, 8, 9])
        branch = "branch:army" * self.chance(0.1)
        if sum(o.on_duty for o in corps(self.state).officers) < 24:
            # Several to a zone, so that they are captured together and fill camps.
            for each in (rank, *[1, 2, 3] * self.chance(0.3)):
                self.send(f"@gm /officer appoint power:{power} rank:{each} zone:{zone} {branch}")

    def command(self):
        power = self.mover()
        attacks = [attack.zone for attack in self.state.turn.attacks] if self.state.turn else []
        if self.chance(0.5) and (officer := self.officer(lambda o: o.power == power)):
            zone = self.pick([self.beside(officer.zone), self.land(power), officer.zone, *attacks])
            via = f"via:{self.beside(officer.zone)}" * self.chance(0.2)
            self.send(f"/officer move officer:{officer.id} zone:{zone} {via}")
        elif attacks:
            zone = self.pick(attacks)
            near = {zone, *self.state.neighbours(zone)}
            officer = self.officer(lambda o: o.zone in near) or self.officer()
            points = f"points:{self.random.randint(0, 4)}" * self.chance(0.5)
            self.send(
                f"/officer assign officer:{officer.id if officer else 1} zone:{zone} {points}"
            )

    def prisoners(self):
        if not (held := self.officer(lambda o: o.captor)):
            return
        if self.chance(0.88):
            self.send(f"/pow transfer officer:{held.id} zone:{self.land(held.captor)}")
        elif self.chance(0.6):
            wanted = self.officer(lambda o: self.state.ruleset.allied(o.captor, held.power))
            wanted = wanted.id if wanted and wanted.captor else "nothing"
            self.send(f"/pow exchange officer:{held.id} for:{wanted} power:{held.captor}")
        else:
            order = self.pick(["first", "last", "leave"])
            self.send(f"/pow guard order:{order} zone:{held.zone} confirm:yes")

    def meddle(self):
        officer = self.officer(lambda o: True)
        zone, power = officer.zone if officer else self.pick(self.zones), self.pick(self.powers)
        self.send(
            self.pick(
                [
                    f"@gm /edit zone:{zone} owner:{power}",
                    f"@gm /edit zone:{self.pick(self.zones)} owner:{power}",
                    f"@gm /edit zone:{zone} units:none",
                    f"@gm /edit zone:{zone} facilities:air base",
                    f"@gm /edit zone:{zone} neighbours:+{self.pick(self.zones)}",
                    f"@gm /officer dismiss officer:{officer.id if officer else 1}",
                    f"/orders text:{self.pick(['ask me', 'none', 'none'])} power:{power}",
                    self.pick(["/officer list", "/pow list", "/game status"]),
                ]
            )
        )

    def play(self):
        for _ in range(12):
            self.appoint()
        for _ in range(STEPS):
            turn = self.state.turn
            busy = turn is not None and bool(turn.attacks)
            moves = {
                self.answer: 14 if busy else 2,
                self.attack: 0.3 if turn and turn.phase == "combat" else 1.5 if turn else 8,
                lambda: self.send(f"/done power:{self.mover()}"): 4 if turn and not busy else 0.2,
                self.appoint: 0.3 if busy else 2,
                self.command: 2,
                self.prisoners: 0.5 if busy else 4,
                self.meddle: 0.7,
            }
            self.random.choices(list(moves), list(moves.values()))[0]()
        self.finish()

    def finish(self):
        """Defaults alone bring any position to the end of the turn."""
        for _ in range(300):
            if not (asked := questions(self.state)):
                break
            assert self.send(f"/answer question:{asked[0].id} choice:default")
        assert self.send(f"/done power:{self.mover()}")

    def check(self, before):
        """Called after every command that succeeds."""
        raise NotImplementedError
