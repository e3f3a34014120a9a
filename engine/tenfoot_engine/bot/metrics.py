"""The readings that a tactic's guards ask for."""

from collections.abc import Callable
from typing import Final

from tenfoot_engine.bot.memory.known_monsters import Knowledge
from tenfoot_engine.bot.prepared_tactic import ReadyGuard
from tenfoot_engine.bot.weapon_choice import melee_weapon, missile
from tenfoot_engine.game.view.party_view import Opponents, Window
from tenfoot_engine.model.mechanics import PEACEFUL
from tenfoot_engine.model.tactics import Gauge
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.creatures import Creature

_LEAST_STRENGTH: Final = 0.1  # in levels: what a party counts for when none of it can act


class Gauges:
    def __init__(self, view: Window) -> None:
        self.view = view
        self.knowledge = Knowledge(view)
        self.member: Character | None = None  # whom an action is being weighed for
        self.in_front = False  # whether that member stands in the front rank
        self.foes: Opponents | None = None
        self.caught = False  # in this encounter, by those that the party ran from
        self.stuck = False  # it has run out of things to try, short of force
        self.trips = 0
        self.traps = 0
        self.hp_at_outset = 0
        self.spells_at_outset = 0
        self.living_at_outset = 0
        self._readings: dict[Gauge, float] = {}  # of this round

    def face(self, foes: Opponents | None) -> None:
        """At the start of a round, or with None, when the encounter is over."""
        self.foes = foes
        self._readings = {}

    def set_out(self) -> None:
        living = self.view.party.living()
        self.trips += 1
        self.hp_at_outset = sum([member.hp for member in living])
        self.spells_at_outset = sum([len(member.memorised) for member in living])
        self.living_at_outset = len(living)

    def hold(self, guards: list[ReadyGuard]) -> bool:
        for guard in guards:
            reading = _READINGS[guard.gauge](self) if guard.personal else self.read(guard.gauge)
            if reading < guard.least or reading > guard.most:
                return False
        return True

    def read(self, gauge: Gauge) -> float:
        """Of the party as a whole."""
        if self.foes is None:
            return _READINGS[gauge](self)
        reading = self._readings.get(gauge)
        if reading is None:
            reading = self._readings[gauge] = _READINGS[gauge](self)
        return reading


def worst_hurt(members: list[Character]) -> Character | None:
    worst: Character | None = None
    for member in members:
        hurt = member.alive and member.hp < member.max_hp
        if hurt and (worst is None or member.hp * worst.max_hp < worst.hp * member.max_hp):
            worst = member
    return worst


def afflicted(view: Window, member: Character) -> bool:
    """By more than wounds or weariness. The dead count for as long as quick magic might help."""
    if member.death is not None:
        return view.clock() - member.death.when <= view.book.rounds_in_turn
    figures = member.figures
    return bool(figures.prevented) or figures.restless


def _party_hp(gauges: Gauges) -> float:
    return sum([member.hp for member in gauges.view.party.members]) / max(1, gauges.hp_at_outset)


def _health(member: Character | None) -> float:
    return 1.0 if member is None else member.hp / member.max_hp


def _spells(gauges: Gauges) -> float:
    left = sum([len(member.memorised) for member in gauges.view.party.members if member.alive])
    return left / gauges.spells_at_outset if gauges.spells_at_outset else 1.0


def _threat(gauges: Gauges) -> float:
    """The foes' Hit Dice, against the levels that the party's wounds have left it."""
    ours, theirs = 0.0, 0
    for each in gauges.view.party.side():
        if each.able:
            ours += each.level() * each.hp / each.max_hp
    for foe in gauges.view.foes_standing():
        theirs += foe.level()
    return theirs / max(ours, _LEAST_STRENGTH)


def _target(gauges: Gauges) -> Creature | None:
    return None if gauges.foes is None else gauges.foes.target()


def _undead(gauges: Gauges) -> float:
    tags = (gauges.view.book.rules.magic.turning.tag,)
    return any(foe.tagged(tags) for foe in gauges.view.foes_standing())


def _regenerating(gauges: Gauges) -> float:
    foe = _target(gauges) if gauges.knowledge.known else None
    return foe is not None and gauges.knowledge.regenerates(foe)


def _cannot_hurt(gauges: Gauges) -> float:
    knowledge, view = gauges.knowledge, gauges.view
    foe = _target(gauges) if knowledge.known else None
    if foe is None or foe.kind not in knowledge.known:
        return False
    able, abreast = view.party.able(), view.abreast()
    if any(not knowledge.harmless(melee_weapon(knowledge, member, foe).types, foe) for member in able[:abreast]):
        return False
    return all(missile(view.book, knowledge, member, foe) is None for member in able[abreast:])


_READINGS: Final[dict[Gauge, Callable[[Gauges], float]]] = {
    "party_hp": _party_hp,
    "worst_hp": lambda gauges: _health(worst_hurt(gauges.view.party.members)),
    "own_hp": lambda gauges: _health(gauges.member),
    "alive": lambda gauges: len(gauges.view.party.living()) / len(gauges.view.party.members),
    "spells_left": _spells,
    "threat": _threat,
    "deaths": lambda gauges: max(0, gauges.living_at_outset - len(gauges.view.party.living())),
    "trips": lambda gauges: gauges.trips,
    "traps": lambda gauges: gauges.traps,
    "foes": lambda gauges: len(gauges.view.foes_standing()),
    "distance": lambda gauges: 0 if gauges.foes is None else gauges.foes.distance,
    "round": lambda gauges: gauges.view.rounds_fought() + 1,
    "afflicted": lambda gauges: any(afflicted(gauges.view, member) for member in gauges.view.party.members),
    "stuck": lambda gauges: gauges.stuck,
    "hostile": lambda gauges: gauges.view.stance() in ("attacks", "hostile"),
    "peaceful": lambda gauges: gauges.view.stance() in PEACEFUL,
    "wandering": lambda gauges: gauges.view.wandering(),
    "at_home": lambda gauges: gauges.view.at_home(),
    "wanted": lambda gauges: gauges.view.foes_wanted(),
    "foes_surprised": lambda gauges: gauges.view.foes_surprised(),
    "foes_undead": _undead,
    "foes_regenerate": _regenerating,
    "cannot_hurt": _cannot_hurt,
    "faster": lambda gauges: gauges.view.can_outrun(),
    "caught": lambda gauges: gauges.caught,
    "in_front": lambda gauges: gauges.in_front,
}
