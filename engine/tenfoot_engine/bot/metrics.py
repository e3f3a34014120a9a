"""The measurements that a tactic's guards test."""

from collections.abc import Callable
from typing import Final

from tenfoot_engine.bot.memory.known_monsters import KnownMonsters
from tenfoot_engine.bot.prepared_tactic import PreparedGuard
from tenfoot_engine.bot.weapon_choice import choose_melee_weapon, choose_missile
from tenfoot_engine.game.view.party_view import Opponents, PartyView
from tenfoot_engine.model.mechanics import PEACEFUL
from tenfoot_engine.model.tactics import TacticMetric
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.creatures import Creature

_MIN_STRENGTH: Final = 0.1  # in levels: the party's strength when no member can act


class Metrics:
    def __init__(self, view: PartyView) -> None:
        self.view = view
        self.knowledge = KnownMonsters(view)
        self.member: Character | None = None  # the member an action is being considered for
        self.in_front = False  # whether that member stands in the front rank
        self.foes: Opponents | None = None
        self.caught = False  # pursuers caught the party in this encounter
        self.stuck = False  # nothing is left to try except attacking peaceful monsters
        self.trips = 0
        self.traps = 0
        self.starting_hp = 0
        self.starting_spells = 0
        self.starting_alive = 0
        self._readings: dict[TacticMetric, float] = {}  # cached for this round

    def set_foes(self, foes: Opponents | None) -> None:
        """Call at the start of each round, and with None when the encounter ends."""
        self.foes = foes
        self._readings = {}

    def start_trip(self) -> None:
        living = self.view.party.living()
        self.trips += 1
        self.starting_hp = sum([member.hp for member in living])
        self.starting_spells = sum([len(member.memorised) for member in living])
        self.starting_alive = _characters_alive(self.view)

    def guards_pass(self, guards: list[PreparedGuard]) -> bool:
        for guard in guards:
            reading = _READINGS[guard.gauge](self) if guard.per_member else self.read(guard.gauge)
            if reading < guard.least or reading > guard.most:
                return False
        return True

    def read(self, gauge: TacticMetric) -> float:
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


def afflicted(view: PartyView, member: Character) -> bool:
    """Whether a member needs more than healing or rest. The dead count for one turn, while magic might help."""
    if member.death is not None:
        return view.clock() - member.death.when <= view.book.rounds_in_turn
    stats = member.stats
    return bool(stats.prevented) or stats.has_round_effects


def _party_hp(metrics: Metrics) -> float:
    return sum([member.hp for member in metrics.view.party.members]) / max(1, metrics.starting_hp)


def _characters_alive(view: PartyView) -> int:
    return len([member for member in view.party.members if member.alive and member.service is None])


def _alive(metrics: Metrics) -> float:
    return _characters_alive(metrics.view) / len([each for each in metrics.view.party.members if each.service is None])


def _health(member: Character | None) -> float:
    return 1.0 if member is None else member.hp / member.max_hp


def _spells(metrics: Metrics) -> float:
    left = sum([len(member.memorised) for member in metrics.view.party.members if member.alive])
    return left / metrics.starting_spells if metrics.starting_spells else 1.0


def threat_of(view: PartyView, foes: list[Creature]) -> float:
    """The living foes' total Hit Dice divided by the party's total levels, each scaled by remaining hit points."""
    ours, theirs = 0.0, 0
    for each in [*view.party.allies, *view.party.members]:
        if each.can_act:
            ours += each.level() * each.hp / each.max_hp
    for foe in foes:
        if foe.alive:
            theirs += foe.level()
    return theirs / max(ours, _MIN_STRENGTH)


def _target(metrics: Metrics) -> Creature | None:
    return None if metrics.foes is None else metrics.foes.target()


def _undead(metrics: Metrics) -> float:
    tags = (metrics.view.book.rules.magic.turning.tag,)
    for foe in metrics.view.foes_standing():  # noqa: SIM110 - read each round, and a generator is too slow
        if foe.has_any_tag(tags):
            return True
    return False


def _regenerating(metrics: Metrics) -> float:
    foe = _target(metrics) if metrics.knowledge.known else None
    return foe is not None and metrics.knowledge.regenerates(foe)


def _cannot_hurt(metrics: Metrics) -> float:
    knowledge, view = metrics.knowledge, metrics.view
    foe = _target(metrics) if knowledge.known else None
    if foe is None or foe.kind not in knowledge.known:
        return False
    able, abreast = view.party.able(), view.abreast()
    if any(not knowledge.harmless(choose_melee_weapon(knowledge, member, foe).types, foe) for member in able[:abreast]):
        return False
    return all(choose_missile(view.book, knowledge, member, foe) is None for member in able[abreast:])


_READINGS: Final[dict[TacticMetric, Callable[[Metrics], float]]] = {
    "party_hp": _party_hp,
    "worst_hp": lambda metrics: _health(worst_hurt(metrics.view.party.members)),
    "own_hp": lambda metrics: _health(metrics.member),
    "alive": _alive,
    "spells_left": _spells,
    "threat": lambda metrics: threat_of(metrics.view, metrics.view.foes_standing()),
    "deaths": lambda metrics: max(0, metrics.starting_alive - _characters_alive(metrics.view)),
    "trips": lambda metrics: metrics.trips,
    "traps": lambda metrics: metrics.traps,
    "retainers": lambda metrics: len(metrics.view.party.retainers()),
    "foes": lambda metrics: len(metrics.view.foes_standing()),
    "distance": lambda metrics: 0 if metrics.foes is None else metrics.foes.distance,
    "round": lambda metrics: metrics.view.rounds_fought() + 1,
    "afflicted": lambda metrics: any(afflicted(metrics.view, member) for member in metrics.view.party.members),
    "stuck": lambda metrics: metrics.stuck,
    "hostile": lambda metrics: metrics.view.stance() in ("attacks", "hostile"),
    "uncertain": lambda metrics: metrics.view.stance() == "uncertain",
    "peaceful": lambda metrics: metrics.view.stance() in PEACEFUL,
    "wandering": lambda metrics: metrics.view.wandering(),
    "at_home": lambda metrics: metrics.view.monsters_live_here(),
    "wanted": lambda metrics: metrics.view.foes_are_objective(),
    "can_talk": lambda metrics: metrics.view.people.meets_speakers(),
    "friends": lambda metrics: metrics.view.people.meets_friends(),
    "foes_surprised": lambda metrics: metrics.view.foes_surprised(),
    "foes_undead": _undead,
    "foes_regenerate": _regenerating,
    "cannot_hurt": _cannot_hurt,
    "faster": lambda metrics: metrics.view.can_outrun(),
    "caught": lambda metrics: metrics.caught,
    "in_front": lambda metrics: metrics.in_front,
}
