"""The readings that a tactic's guards ask for."""

from collections.abc import Callable
from typing import Final

from tenfoot_engine.autoplay.playbook import Proviso
from tenfoot_engine.autoplay.repute import Repute
from tenfoot_engine.autoplay.weapons import blade, missile
from tenfoot_engine.content.tactics import Gauge
from tenfoot_engine.crawl.window import Opponents, Window
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.creatures import Creature


class Gauges:
    def __init__(self, view: Window) -> None:
        self.view = view
        self.repute = Repute(view)
        self.member: Character | None = None  # whom an action is being weighed for
        self.in_front = False  # whether they are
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

    def hold(self, provisos: list[Proviso]) -> bool:
        for proviso in provisos:
            reading = _READINGS[proviso.gauge](self) if proviso.personal else self.read(proviso.gauge)
            if reading < proviso.least or reading > proviso.most:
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
    return theirs / max(ours, 0.1)


def _mark(gauges: Gauges) -> Creature | None:
    return None if gauges.foes is None else gauges.foes.target()


def _undead(gauges: Gauges) -> float:
    tags = (gauges.view.book.rules.magic.turning.tag,)
    return any(foe.tagged(tags) for foe in gauges.view.foes_standing())


def _regenerating(gauges: Gauges) -> float:
    foe = _mark(gauges) if gauges.repute.known else None
    return foe is not None and gauges.repute.regenerates(foe)


def _cannot_hurt(gauges: Gauges) -> float:
    repute, view = gauges.repute, gauges.view
    foe = _mark(gauges) if repute.known else None
    if foe is None or foe.kind not in repute.known:
        return False
    able, abreast = view.party.able(), view.abreast()
    if any(not repute.harmless(blade(repute, member, foe).types, foe) for member in able[:abreast]):
        return False
    return all(missile(view.book, repute, member, foe) is None for member in able[abreast:])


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
    "peaceful": lambda gauges: gauges.view.stance() in ("indifferent", "friendly"),
    "wandering": lambda gauges: gauges.view.wandering(),
    "at_home": lambda gauges: gauges.view.at_home(),
    "foes_surprised": lambda gauges: gauges.view.foes_surprised(),
    "foes_undead": _undead,
    "foes_regenerate": _regenerating,
    "cannot_hurt": _cannot_hurt,
    "faster": lambda gauges: gauges.view.can_outrun(),
    "caught": lambda gauges: gauges.caught,
    "in_front": lambda gauges: gauges.in_front,
}
