"""Copies of the party's members, which attack it."""

from tenfoot_engine.game.encounter.start import start_encounter
from tenfoot_engine.game.events.encounters import DoublesAppeared
from tenfoot_engine.game.state.encounter import NO_HOME
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world.person_creatures import roll_follower
from tenfoot_engine.game.world.spawning import make_group
from tenfoot_engine.model.dungeon import RoomMonsters
from tenfoot_engine.model.party import MemberSpec
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.creatures import Creature


def meet_doubles(state: State, originals: list[Character]) -> None:
    """Each has the class, level, scores, hit points and spells of its original, and plain copies of its arms."""
    doubles: list[Creature] = []
    for original in originals:
        spec = MemberSpec(
            original.sheet.character_class.id,
            original.sheet.level,
            scores=dict(original.stats.scores),
            hp=original.max_hp,
            equip=tuple([each.id for each in original.weapons_and_armour()]),
            spells=tuple([spell_id for spell_id, _ in original.memorised]),
        )
        double_id = f"double-{state.referee.round}-{original.id}"
        doubles.append(roll_follower(state, spec, double_id, original.name, state.referee.stream("story")))
    group = make_group(state, doubles)
    group.home, group.morale = NO_HOME, state.book.rules.battle.fearless_morale
    state.referee.emit(DoublesAppeared(list(originals)))
    start_encounter(state, [group], RoomMonsters((), "attacks", True, True, state.book.reach))
