"""Encounters before battle starts: surprise, distance and reaction."""

from tenfoot_engine.game.battle.conduct import lies_in_ambush
from tenfoot_engine.game.battle.rounds import start_battle
from tenfoot_engine.game.battlefield.choice import battlefield_of
from tenfoot_engine.game.battlefield.ranks import rank_width
from tenfoot_engine.game.events.encounters import (
    EncounterStarted,
    FoundAsleep,
    ReactionRolled,
    Side,
    SpellsReady,
    StanceChanged,
    Surprised,
    SurpriseRolled,
)
from tenfoot_engine.game.maps.dungeon_map import PlacedRoom
from tenfoot_engine.game.state.encounter import Encounter, Group, IncomingMonsters
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world.gates import GameCircumstances
from tenfoot_engine.game.world.reputation import goodwill
from tenfoot_engine.game.world.sight import dark_sight_range, is_lit
from tenfoot_engine.game.world.spawning import encounter_distance
from tenfoot_engine.model.dice import Chance
from tenfoot_engine.model.dungeon import RoomMonsters
from tenfoot_engine.model.mechanics import Stance
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.derived_stats import DerivedStats
from tenfoot_engine.rules.rolls import roll_chance
from tenfoot_engine.rules.target_filters import bonus_against, matches_filter
from tenfoot_engine.story.people import preset_stance


def start_encounter(
    state: State, groups: list[Group], setup: RoomMonsters, home: PlacedRoom | None = None, wandering: bool = False
) -> None:
    """Begin an encounter. `terms` gives any preset stance, distance and awareness; the rest is rolled."""
    referee, book = state.referee, state.book
    encounter = Encounter(groups, home, rank_width(state), referee.round)
    encounter.wandering, encounter.no_optional_powers = wandering, setup.usual
    encounter.faction = setup.faction
    state.encounter, state.mode, state.people.talking_to = encounter, "encounter", ""
    encounter.needs_full_rules = bool(setup.conduct) or _needs_full_rules(state, groups)
    group_stats = [group.foes[0].stats for group in groups]
    if all(stats.initiative == group_stats[0].initiative for stats in group_stats):
        encounter.initiative = group_stats[0].initiative

    surprised: Surprised = "monsters" if setup.asleep else _who_is_surprised(state, group_stats, setup, home)
    encounter.monsters_surprised, party_surprised = surprised == "monsters", surprised == "party"

    distance = encounter_distance(state, home, surprised != "nobody") if setup.distance is None else setup.distance
    for group in groups:
        group.distance, group.met = max(distance, book.reach), True
    if book.on_grid:
        battlefield_of(state).set_up(state, encounter, pursued=False)
        distance = encounter.nearest_distance()
    referee.emit(EncounterStarted([foe.kind for group in groups for foe in group.foes], distance, surprised))
    if setup.asleep:
        referee.emit(FoundAsleep())
    if encounter.needs_full_rules:
        for caster in [foe for group in groups for foe in group.foes if foe.memorised]:
            referee.emit(SpellsReady(caster, [spell_id for spell_id, _ in caster.memorised]))

    leader = groups[0].foes[0]
    given = stance_without_roll(state, setup, leader)
    encounter.stance = given or roll_reaction(state, encounter, _reaction_bonus(state, leader))
    encounter.stance_fixed = given is not None and given != "uncertain"
    referee.emit(StanceChanged(encounter.stance))
    if encounter.stance == "attacks" or (party_surprised and encounter.stance == "hostile"):
        start_battle(state, encounter, party_surprised)


def _who_is_surprised(
    state: State, group_stats: list[DerivedStats], setup: RoomMonsters, home: PlacedRoom | None
) -> Surprised:
    """If both sides are surprised, it counts as neither."""
    residents = None if home is None else state.dungeons.residents[home.id]
    light_shows = state.party.light_radius() > 0 and not state.here().lit
    party_noticed = setup.aware or light_shows or (residents is not None and residents.state != "unaware")
    monsters_noticed = setup.expected or (residents is not None and residents.heard)
    their_chance = group_stats[0].surprised or state.book.rules.encounters.surprise
    monsters = not party_noticed and _roll_surprise(state, "monsters", their_chance)
    party = not monsters_noticed and _roll_surprise(state, "party", _party_surprise_chance(state, group_stats))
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


def stance_without_roll(state: State, setup: RoomMonsters, foe: Creature) -> Stance | None:
    """The preset stance, or None if a reaction roll decides."""
    if (stance := preset_stance(setup, GameCircumstances(state), state.book.rules.factions)) is not None:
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


def _party_surprise_chance(state: State, group_stats: list[DerivedStats]) -> Chance:
    rules = state.book.rules.encounters
    blind = not is_lit(state) and not all(dark_sight_range(state, member) for member in state.party.living())
    chance = rules.surprise_in_the_dark if blind else rules.surprise
    for stats in group_stats:
        seen = "unseen_at_first" in stats.traits and state.party.has_trait("sees_unseen")
        if stats.surprises is not None and not seen and stats.surprises.probability > chance.probability:
            chance = stats.surprises
    encounter, ambush = state.current_encounter(), state.book.rules.battle.ambush
    hidden = state.adventure.has_conduct and not encounter.wandering and lies_in_ambush(state, encounter)
    return ambush if hidden and ambush.probability > chance.probability else chance


def _roll_surprise(state: State, side: Side, chance: Chance) -> bool:
    roll = roll_chance(chance, state.referee.stream("encounter"))
    state.referee.emit(SurpriseRolled(side, roll))
    return roll.passed


def roll_reaction(state: State, encounter: Encounter, modifier: int) -> Stance:
    if encounter.faction or state.adventure.people:
        modifier += goodwill(state, encounter)
    roll = state.book.reaction.roll(state.referee.stream("encounter"), modifier)
    state.referee.emit(ReactionRolled(roll))
    rows = state.book.world.tables.reactions
    for row in rows:
        if row.up_to is not None and roll.total <= row.up_to:
            return row.stance
    return rows[-1].stance
