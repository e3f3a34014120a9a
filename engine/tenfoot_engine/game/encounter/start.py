"""Encounters before battle starts: surprise, distance and reaction."""

from dataclasses import replace
from typing import Final

from tenfoot_engine.game.battle.conduct import lies_in_ambush
from tenfoot_engine.game.battle.end import end_encounter
from tenfoot_engine.game.battle.morale import rout_turned_groups
from tenfoot_engine.game.battle.rounds import start_battle
from tenfoot_engine.game.battlefield.choice import battlefield_of
from tenfoot_engine.game.battlefield.ranks import rank_width
from tenfoot_engine.game.commands import EngageBattle, Parley, TurnUndead, Wait
from tenfoot_engine.game.encounter.pursuit import run_pursuit_round
from tenfoot_engine.game.events.encounters import (
    EncounterStarted,
    FoundAsleep,
    Provoked,
    ReactionRolled,
    Side,
    SpellsReady,
    StanceChanged,
    Surprised,
    SurpriseRolled,
)
from tenfoot_engine.game.magic.pending_effects import resolve_pending
from tenfoot_engine.game.magic.turn_undead import require_can_turn, resolve_turning
from tenfoot_engine.game.refusals.encounters import MidPursuit, NoTurningInFlight
from tenfoot_engine.game.state.dungeon_map import PlacedRoom
from tenfoot_engine.game.state.encounter import NO_HOME, Encounter, Group, IncomingMonsters
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.state.residents import MarchingMonsters, Residents
from tenfoot_engine.game.world import clock
from tenfoot_engine.game.world.gates import GameCircumstances
from tenfoot_engine.game.world.groups import renumbered
from tenfoot_engine.game.world.reputation import goodwill
from tenfoot_engine.game.world.sight import dark_sight_range, is_lit
from tenfoot_engine.game.world.skills import try_skill
from tenfoot_engine.game.world.spawning import encounter_distance, residents_of, spawn_groups, treasure_owners
from tenfoot_engine.model.dice import Chance, Dice
from tenfoot_engine.model.dungeon import RoomMonsters
from tenfoot_engine.model.mechanics import Stance
from tenfoot_engine.model.monsters import MonsterGroupSpec
from tenfoot_engine.model.skills import MOVE_SILENTLY
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.derived_stats import DerivedStats
from tenfoot_engine.rules.events import RefusalError
from tenfoot_engine.rules.referee import NEVER
from tenfoot_engine.rules.rolls import roll_chance
from tenfoot_engine.rules.rulebook import UNLIMITED
from tenfoot_engine.rules.skills import best_at
from tenfoot_engine.rules.target_filters import bonus_against, matches_filter
from tenfoot_engine.story.people import preset_stance

_ATTRACTED: Final = RoomMonsters(bands=(), stance="attacks", aware=True)  # for monsters attracted by noise
_SPAWNED: Final = RoomMonsters(bands=())
_FIXED: Final = ("attacks", "hostile", "indifferent", "friendly")


def meet_residents(state: State) -> None:
    """Start an encounter with the monsters in the party's room, if there are any."""
    room = state.here().room
    if room is None or not (groups := residents_of(state, room)):
        return
    start_encounter(state, groups, terms_in(state, room), room)


def terms_in(state: State, room: PlacedRoom) -> RoomMonsters:
    """How the monsters that are in a room would be met now."""
    residents = state.dungeons.residents[room.id]
    terms = _SPAWNED if residents.home is None else residents.home.definition.residents or _SPAWNED
    if residents.home is not room:
        terms = replace(terms, distance=None)
    if terms.asleep and (residents.state != "unaware" or residents.home is not room):
        terms = replace(terms, asleep=False)
    if residents.state == "provoked":
        return replace(terms, stance="attacks", peaceful_if=None, faction="")
    return terms if residents.reaction is None or terms.stance in _FIXED else replace(terms, stance=residents.reaction)


def has_sleepers(state: State, room: PlacedRoom | None) -> bool:
    return room is not None and room.id in state.dungeons.residents and terms_in(state, room).asleep


def stance_in(state: State, room: PlacedRoom) -> Stance | None:
    """Of the monsters in a room, as they would be met now. None if a roll would decide."""
    return _preset_stance(state, terms_in(state, room), residents_of(state, room)[0].foes[0])


def meet_spawned(state: State, groups: list[Group], distance: int | None) -> None:
    """Monsters that are spawned in an empty room stay there, so that the party can come back to them."""
    home = state.here().room
    if home is not None and not residents_of(state, home):
        for group in groups:
            group.home = NO_HOME
        residents = state.dungeons.residents[home.id] = Residents(None)
        residents.groups = groups
    else:
        home = None
    start_encounter(state, groups, replace(_SPAWNED, distance=distance), home)


def visitor_terms(state: State, groups: list[Group]) -> RoomMonsters:
    """How a room's monsters are met away from home. They are coming towards the party, so it cannot surprise them."""
    centre = state.dungeon_map.room_centres.get(groups[0].home or "")
    keyed = None if centre is None or centre.room is None else centre.room.definition.residents
    return replace(keyed or _SPAWNED, aware=True, distance=None, asleep=False)


def caught_stealing(state: State) -> bool:
    """If the room's monsters see the party try to take their treasure, they attack first. Returns True if so."""
    room = state.here().room
    owners = treasure_owners(state, room)
    if room is None or not any(_sees_party(state, foe) for group in owners for foe in group.foes):
        return False
    if has_sleepers(state, room) and _creeps_past(state):
        return False
    state.dungeons.residents[room.id].state = "provoked"
    state.referee.tell(Provoked())
    start_encounter(state, owners, replace(terms_in(state, room), aware=True, expected=True, distance=None), room)
    return True


def _creeps_past(state: State) -> bool:
    thieves = best_at(MOVE_SILENTLY, state.party.members)
    return bool(thieves) and try_skill(state, thieves[0], MOVE_SILENTLY)


def _sees_party(state: State, foe: Creature) -> bool:
    return bool(state.party.front_rank_targets(UNLIMITED, "sees_unseen" in foe.stats.traits))


def caught_while_cornered(state: State) -> bool:
    """A cornered party that stops for anything meets the room's monsters again. Returns True if interrupted."""
    if state.cornered:
        meet_residents(state)
    return state.mode != "exploring"


def start_encounter(
    state: State, groups: list[Group], terms: RoomMonsters, home: PlacedRoom | None = None, wandering: bool = False
) -> None:
    """Begin an encounter. `terms` gives any preset stance, distance and awareness; the rest is rolled."""
    referee, book = state.referee, state.book
    encounter = Encounter(groups, home, rank_width(state), referee.round)
    encounter.wandering, encounter.no_optional_powers = wandering, terms.usual
    encounter.faction = terms.faction
    state.encounter, state.mode, state.people.talking_to = encounter, "encounter", ""
    encounter.needs_full_rules = bool(terms.conduct) or _needs_full_rules(state, groups)
    kinds = [group.foes[0].stats for group in groups]
    if all(figures.initiative == kinds[0].initiative for figures in kinds):
        encounter.initiative = kinds[0].initiative

    surprised: Surprised = "monsters" if terms.asleep else _who_is_surprised(state, kinds, terms, home)
    encounter.monsters_surprised, party_surprised = surprised == "monsters", surprised == "party"

    distance = encounter_distance(state, home, surprised != "nobody") if terms.distance is None else terms.distance
    for group in groups:
        group.distance, group.met = max(distance, book.reach), True
    if book.on_grid:
        battlefield_of(state).set_up(state, encounter, pursued=False)
        distance = encounter.nearest_distance()
    referee.tell(EncounterStarted([foe.kind for group in groups for foe in group.foes], distance, surprised))
    if terms.asleep:
        referee.tell(FoundAsleep())
    if encounter.needs_full_rules:
        for caster in [foe for group in groups for foe in group.foes if foe.memorised]:
            referee.tell(SpellsReady(caster, [spell_id for spell_id, _ in caster.memorised]))

    leader = groups[0].foes[0]
    given = _preset_stance(state, terms, leader)
    encounter.stance = given or _roll_reaction(state, encounter, _reaction_bonus(state, leader))
    encounter.stance_fixed = given is not None and given != "uncertain"
    referee.tell(StanceChanged(encounter.stance))
    if encounter.stance == "attacks" or (party_surprised and encounter.stance == "hostile"):
        start_battle(state, encounter, party_surprised)


def _who_is_surprised(
    state: State, kinds: list[DerivedStats], terms: RoomMonsters, home: PlacedRoom | None
) -> Surprised:
    """If both sides are surprised, it counts as neither."""
    residents = None if home is None else state.dungeons.residents[home.id]
    light_shows = state.party.light_radius() > 0 and not state.here().lit
    party_noticed = terms.aware or light_shows or (residents is not None and residents.state != "unaware")
    monsters_noticed = terms.expected or (residents is not None and residents.heard)
    their_chance = kinds[0].surprised or state.book.rules.encounters.surprise
    monsters = not party_noticed and _roll_surprise(state, "monsters", their_chance)
    party = not monsters_noticed and _roll_surprise(state, "party", _party_surprise_chance(state, kinds))
    if monsters == party:
        return "nobody"
    return "monsters" if monsters else "party"


def _needs_full_rules(state: State, groups: list[Group]) -> bool:
    for member in state.party.members:
        if member.stats.has_special_actions or member.stats.versus or member.stats.untargetable:
            return True
    for group in groups:
        for foe in group.foes:
            if foe.stats.has_special_actions or isinstance(foe, Character):
                return True
    return bool(state.party.allies or (state.schedule.tasks and state.schedule.pending(IncomingMonsters)))


def _preset_stance(state: State, terms: RoomMonsters, foe: Creature) -> Stance | None:
    """The preset stance, or None if a reaction roll decides."""
    if (stance := preset_stance(terms, GameCircumstances(state), state.book.rules.factions)) is not None:
        return stance
    for rule in foe.stats.versus:
        if rule.stance is not None and any(
            matches_filter(member, rule.against, foe) for member in state.party.living()
        ):
            return rule.stance
    return foe.stats.stance


def _reaction_bonus(state: State, foe: Creature) -> int:
    members = state.party.living()
    return bonus_against(foe.stats.versus, "reactions", foe, members[0]) if members else 0


def meet_arrivals(state: State) -> None:
    """Start an encounter with any monsters that have come to the party in a corridor, or been attracted to it."""
    if state.square is None:  # none follow the party to town
        state.schedule.take_due(IncomingMonsters, NEVER)
        return
    marches = state.schedule.take_due(MarchingMonsters, state.referee.round)
    if groups := renumbered([group for task in marches for group in task.groups]):
        start_encounter(state, groups, visitor_terms(state, groups), wandering=True)
        return
    due = state.schedule.take_due(IncomingMonsters, state.referee.round)
    if due:
        bands = tuple([MonsterGroupSpec((each.monster,), Dice.fixed(each.count)) for each in due])
        start_encounter(
            state, spawn_groups(state, bands, state.referee.stream("encounter"), "spawned"), _ATTRACTED, wandering=True
        )


def _party_surprise_chance(state: State, kinds: list[DerivedStats]) -> Chance:
    rules = state.book.rules.encounters
    blind = not is_lit(state) and not all(dark_sight_range(state, member) for member in state.party.living())
    chance = rules.surprise_in_the_dark if blind else rules.surprise
    for figures in kinds:
        seen = "unseen_at_first" in figures.traits and state.party.has_trait("sees_unseen")
        if figures.surprises is not None and not seen and figures.surprises.probability > chance.probability:
            chance = figures.surprises
    encounter, ambush = state.current_encounter(), state.book.rules.battle.ambush
    hidden = state.adventure.has_conduct and not encounter.wandering and lies_in_ambush(state, encounter)
    return ambush if hidden and ambush.probability > chance.probability else chance


def _roll_surprise(state: State, side: Side, chance: Chance) -> bool:
    roll = roll_chance(chance, state.referee.stream("encounter"))
    state.referee.tell(SurpriseRolled(side, roll))
    return roll.passed


def _roll_reaction(state: State, encounter: Encounter, modifier: int) -> Stance:
    if encounter.faction or state.adventure.people:
        modifier += goodwill(state, encounter)
    roll = state.book.reaction.roll(state.referee.stream("encounter"), modifier)
    state.referee.tell(ReactionRolled(roll))
    rows = state.book.world.tables.reactions
    for row in rows:
        if row.up_to is not None and roll.total <= row.up_to:
            return row.stance
    return rows[-1].stance


def _reroll_reaction(state: State, encounter: Encounter, modifier: int) -> None:
    stance = _roll_reaction(state, encounter, modifier)
    if stance != encounter.stance:
        encounter.stance, encounter.grace_round = stance, True
        state.referee.tell(StanceChanged(stance))


def end_round(state: State, encounter: Encounter, parleyed: bool = False) -> None:
    """Resolve the monsters' response to a round in which the party neither fought nor ran."""
    if not parleyed:
        encounter.grace_round = False
        if encounter.stance == "uncertain":
            _reroll_reaction(state, encounter, 0)
    clock.advance(state, 1)
    encounter.monsters_surprised = False
    if encounter.stance == "attacks" or (encounter.stance == "hostile" and not encounter.grace_round):
        start_battle(state, encounter)


def wait(state: State, command: Wait) -> None:
    encounter = state.current_encounter()
    state.end_validation()
    if encounter.pursuit is None:
        end_round(state, encounter)
    else:
        run_pursuit_round(state, encounter)


def parley(state: State, command: Parley) -> None:
    encounter = state.current_encounter()
    if encounter.pursuit is not None:
        raise RefusalError(MidPursuit())
    speaker = state.party.able_member(command.character_id)
    state.end_validation()
    speak_for_party(state, encounter, speaker)


def speak_for_party(state: State, encounter: Encounter, speaker: Character) -> None:
    encounter.grace_round = False
    if not encounter.stance_fixed:
        _reroll_reaction(state, encounter, speaker.stats.bonus("reactions"))
    end_round(state, encounter, parleyed=True)


def turn_undead(state: State, command: TurnUndead) -> None:
    encounter = state.current_encounter()
    if encounter.pursuit is not None:
        raise RefusalError(NoTurningInFlight())
    cleric = state.party.able_member(command.character_id)
    require_can_turn(cleric)
    state.end_validation()
    resolve_turning(state, encounter, cleric)
    fight_after_magic(state, encounter)


def fight_after_magic(state: State, encounter: Encounter) -> None:
    """Monsters that the magic did not drive off treat it as an attack and start a battle."""
    resolve_pending(state)
    rout_turned_groups(state, encounter)
    clock.advance(state, 1)
    encounter.mark_dead_groups()
    encounter.monsters_surprised = False
    if not encounter.fighting_groups():
        end_encounter(state, encounter, "victory")
        return
    state.referee.tell(StanceChanged("attacks"))
    start_battle(state, encounter)


def engage(state: State, command: EngageBattle) -> None:
    state.end_validation()
    start_battle(state, state.current_encounter())
