"""Where people are, who will talk, and how a faction's members meet the party."""

from tenfoot_engine.model.builtin_flags import BuiltinFlagKind, builtin_flag
from tenfoot_engine.model.dungeon import RoomMonsters
from tenfoot_engine.model.mechanics import Stance
from tenfoot_engine.model.people import Person, Topic, topic_key
from tenfoot_engine.model.rules import FactionRules
from tenfoot_engine.model.story import TOWN
from tenfoot_engine.story.conditions import Circumstances, as_number, check_condition, condition_variables
from tenfoot_engine.story.world import Actions


def holds_flag(world: Circumstances, kind: BuiltinFlagKind, subject: str) -> bool:
    return world.flag(builtin_flag(kind, subject)) is True


def standing_with(faction: str, world: Circumstances) -> int:
    return as_number(world.flag(builtin_flag("standing", faction))) if faction else 0


def stance_by_standing(faction: str, world: Circumstances, rules: FactionRules) -> Stance | None:
    if not faction:
        return None
    standing = standing_with(faction, world)
    if standing <= rules.attack_at:
        return "attacks"
    return "friendly" if standing >= rules.friendly_at else None


def preset_stance(residents: RoomMonsters, world: Circumstances, rules: FactionRules) -> Stance | None:
    """None if the adventure leaves it to the monsters' kind, or to a roll."""
    if residents.asleep:
        return "indifferent"
    stance = stance_by_standing(residents.faction, world, rules)
    truce = residents.peaceful_if
    if stance is None and truce is not None and check_condition(truce, world) is not None:
        return "indifferent"
    return stance or residents.stance


def is_at_hand(person: Person, world: Circumstances) -> bool:
    """Whether they are alive, and belong where the party is. A room's monsters may yet be away from it."""
    if holds_flag(world, "dead", person.id):
        return False
    if not holds_flag(world, "moved", person.id):
        return person.at in world.places()
    return TOWN in world.places() or holds_flag(world, "with", person.id)


def is_topic_open(topic: Topic, world: Circumstances) -> bool:
    """Whether it can be raised. Its gate may yet refuse."""
    if topic.parent and not holds_flag(world, "asked", topic_key(topic.person, topic.parent)):
        return False
    return topic.repeat or not holds_flag(world, "asked", topic.key)


def join_party(person_id: str, world: Actions) -> None:
    if not (holds_flag(world, "dead", person_id) or holds_flag(world, "with", person_id)):
        world.set_flag(builtin_flag("moved", person_id), True)
        world.set_flag(builtin_flag("with", person_id), True)


def leave_party(person_id: str, world: Actions) -> None:
    if holds_flag(world, "with", person_id):
        world.set_flag(builtin_flag("with", person_id), False)


def is_truce_broken(residents: RoomMonsters | None, flag: str, world: Circumstances, rules: FactionRules) -> bool:
    """Whether `peaceful_if` tests a flag that has just been set, and the monsters would now attack."""
    if residents is None or ("flag", flag) not in condition_variables(residents.peaceful_if):
        return False
    return preset_stance(residents, world, rules) == "attacks"
