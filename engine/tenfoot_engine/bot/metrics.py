"""The measurements that a tactic's guards test."""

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

_LEAST_STRENGTH: Final = 0.1  # in levels: the party's strength when no member can act


class Gauges:
    def __init__(self, view: Window) -> None:
        self.view = view
        self.knowledge = Knowledge(view)
        self.member: Character | None = None  # the member an action is being considered for
        self.in_front = False  # whether that member stands in the front rank
        self.foes: Opponents | None = None
        self.caught = False  # pursuers caught the party in this encounter
        self.stuck = False  # nothing is left to try except attacking peaceful monsters
        self.trips = 0
        self.traps = 0
        self.hp_at_outset = 0
        self.spells_at_outset = 0
        self.living_at_outset = 0
        self._readings: dict[Gauge, float] = {}  # cached for this round

    def face(self, foes: Opponents | None) -> None:
        """Call at the start of each round, and with None when the encounter ends."""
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
        """Read a party-wide metric."""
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
    """Whether a member needs more than healing or rest. The dead count for one turn, while magic might help."""
    if member.death is not None:
        return view.clock() - member.death.when <= view.book.rounds_in_turn
    figures = member.figures
    return bool(figures.prevented) or figures.restless


def _party_hp(metrics: Gauges) -> float:
    return sum([member.hp for member in metrics.view.party.members]) / max(1, metrics.hp_at_outset)


def _health(member: Character | None) -> float:
    return 1.0 if member is None else member.hp / member.max_hp


def _spells(metrics: Gauges) -> float:
    left = sum([len(member.memorised) for member in metrics.view.party.members if member.alive])
    return left / metrics.spells_at_outset if metrics.spells_at_outset else 1.0


def _threat(metrics: Gauges) -> float:
    """The foes' total Hit Dice divided by the party's total levels, each scaled by remaining hit points."""
    ours, theirs = 0.0, 0
    for each in metrics.view.party.side():
        if each.able:
            ours += each.level() * each.hp / each.max_hp
    for foe in metrics.view.foes_standing():
        theirs += foe.level()
    return theirs / max(ours, _LEAST_STRENGTH)


def _target(metrics: Gauges) -> Creature | None:
    return None if metrics.foes is None else metrics.foes.target()


def _undead(metrics: Gauges) -> float:
    tags = (metrics.view.book.rules.magic.turning.tag,)
    return any(foe.tagged(tags) for foe in metrics.view.foes_standing())


def _regenerating(metrics: Gauges) -> float:
    foe = _target(metrics) if metrics.knowledge.known else None
    return foe is not None and metrics.knowledge.regenerates(foe)


def _cannot_hurt(metrics: Gauges) -> float:
    knowledge, view = metrics.knowledge, metrics.view
    foe = _target(metrics) if knowledge.known else None
    if foe is None or foe.kind not in knowledge.known:
        return False
    able, abreast = view.party.able(), view.abreast()
    if any(not knowledge.harmless(melee_weapon(knowledge, member, foe).types, foe) for member in able[:abreast]):
        return False
    return all(missile(view.book, knowledge, member, foe) is None for member in able[abreast:])


_READINGS: Final[dict[Gauge, Callable[[Gauges], float]]] = {
    "party_hp": _party_hp,
    "worst_hp": lambda metrics: _health(worst_hurt(metrics.view.party.members)),
    "own_hp": lambda metrics: _health(metrics.member),
    "alive": lambda metrics: len(metrics.view.party.living()) / len(metrics.view.party.members),
    "spells_left": _spells,
    "threat": _threat,
    "deaths": lambda metrics: max(0, metrics.living_at_outset - len(metrics.view.party.living())),
    "trips": lambda metrics: metrics.trips,
    "traps": lambda metrics: metrics.traps,
    "foes": lambda metrics: len(metrics.view.foes_standing()),
    "distance": lambda metrics: 0 if metrics.foes is None else metrics.foes.distance,
    "round": lambda metrics: metrics.view.rounds_fought() + 1,
    "afflicted": lambda metrics: any(afflicted(metrics.view, member) for member in metrics.view.party.members),
    "stuck": lambda metrics: metrics.stuck,
    "hostile": lambda metrics: metrics.view.stance() in ("attacks", "hostile"),
    "peaceful": lambda metrics: metrics.view.stance() in PEACEFUL,
    "wandering": lambda metrics: metrics.view.wandering(),
    "at_home": lambda metrics: metrics.view.at_home(),
    "wanted": lambda metrics: metrics.view.foes_wanted(),
    "foes_surprised": lambda metrics: metrics.view.foes_surprised(),
    "foes_undead": _undead,
    "foes_regenerate": _regenerating,
    "cannot_hurt": _cannot_hurt,
    "faster": lambda metrics: metrics.view.can_outrun(),
    "caught": lambda metrics: metrics.caught,
    "in_front": lambda metrics: metrics.in_front,
}
