import ast
import sys
from collections import Counter
from dataclasses import is_dataclass

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support import ROOT, SAMPLE, Session
from tenfoot.adventure.loading import load_adventure
from tenfoot.catalogs.records import load_world
from tenfoot_engine.content.geometry import STEPS, Location
from tenfoot_engine.content.players import Member
from tenfoot_engine.crawl import commands as c
from tenfoot_engine.crawl.adventure import Adventure
from tenfoot_engine.crawl.dispatch import HANDLERS
from tenfoot_engine.rules.streams import Stream

BELL = Adventure(load_world(), load_adventure(SAMPLE, load_world()))
SOURCES = sorted((ROOT / "engine").rglob("*.py"))

who = st.sampled_from(["character-1", "character-3", "nobody"])
way = st.sampled_from(list(STEPS))
item = st.sampled_from(["torch", "sword", "shield", "green_key", "potion_of_healing", "nothing"])
feature = st.sampled_from(["winch", "pile", "room:nave", "room:reliquary"])
places = st.sampled_from(
    [(1, (5, 2)), (1, (17, 2)), (1, (20, 2)), (1, (26, 2)), (1, (10, 7)), (2, (12, 3)), (3, (0, 0))]
)
any_command = st.one_of(
    st.sampled_from([c.EnterDungeon("abbey"), c.TravelToTown(), c.UseStairs(), c.BankCoins(), c.Rest("night")]),
    st.sampled_from([c.Wait(), c.Evade(), c.EngageBattle(), c.SpawnMonsters("ghoul"), c.SetFlag("grate_raised", True)]),
    st.sampled_from(["attack", "hold", "close", "retreat"]),
    *(st.builds(command, way) for command in (c.MoveParty, c.OpenDoor)),
    *(st.builds(command, way, who) for command in (c.ForceDoor, c.PickLock)),
    *(st.builds(command, who, item) for command in (c.EquipItem, c.UnequipItem, c.LightSource, c.GrantItem)),
    *(st.builds(command, who, feature) for command in (c.InspectTreasure, c.RemoveTreasureTrap)),
    *(st.builds(command, feature) for command in (c.TakeTreasure, c.UseFeature)),
    st.builds(c.Search, who, st.sampled_from(["secret_doors", "room_traps"])),
    st.builds(c.PurchaseEquipment, who, st.tuples(item, item)),
    st.builds(c.Parley, who),
    st.builds(c.DropItems, who, st.tuples(item), st.sampled_from([{}, {"gp": 1}, {"pp": 1}])),
    places.map(lambda place: c.PlaceParty(Location("abbey", *place), arrive=True)),
)


def send(session, command):
    if command in ("close", "retreat"):
        command = session.orders("move", move=command)
    elif isinstance(command, str):
        command = session.orders(command, abreast=2)
    return session.game.execute(command)


def picture(thing):
    """All that can change, as plain data. It asks `dir`, since compiled objects have no `__dict__`."""
    if isinstance(thing, dict):
        return {key: picture(value) for key, value in thing.items()}
    if isinstance(thing, list | tuple):
        return [picture(value) for value in thing]
    if isinstance(thing, set):
        return sorted(thing)
    if is_dataclass(thing) or not type(thing).__module__.startswith("tenfoot_engine"):
        return thing
    if type(thing).__module__.endswith((".atlas", ".adventure", ".rulebook", ".figures")):
        return type(thing).__name__, getattr(thing, "index", None), getattr(thing, "ac", None)
    if isinstance(thing, Stream):
        return [thing.die(256) for _ in range(4)]  # where it has got to shows only in what it rolls next
    names = (name for name in dir(thing) if not name.startswith("_") and name != "events")
    return {name: picture(value) for name in names if not callable(value := getattr(thing, name))}


@given(st.lists(any_command, min_size=30, max_size=60), st.integers(0, 2**40))
def test_a_refused_command_changes_nothing_and_the_accepted_ones_replay_the_game(commands, seed):
    session, replay = (Session(BELL, [Member(level=2)] * 4, seed) for _ in range(2))
    for command in commands:
        send(session, command)
    for command in session.game.log:
        replay.do(command)
    assert picture(replay.game.state) == picture(session.game.state)


def test_every_command_has_a_handler():
    declared = {kind for kind in vars(c).values() if isinstance(kind, type) and issubclass(kind, c.Command)}
    assert HANDLERS.keys() == declared - {c.Command}


def test_the_dice_are_the_same_everywhere():
    stream = Stream(1, "combat")
    assert [stream.die(sides) for sides in (6, 6, 20, 20, 100, 1000, 70_000)] == [3, 1, 12, 18, 6, 749, 62139]


@pytest.mark.parametrize("sides", [2, 6, 20, 100, 200, 300])
def test_the_dice_are_fair(sides):
    stream, each = Stream(sides, "test"), 200
    counts = Counter(stream.die(sides) for _ in range(sides * each))
    chi_squared = sum((counts[face] - each) ** 2 / each for face in range(1, sides + 1))
    assert counts.keys() == set(range(1, sides + 1))
    assert chi_squared < sides + 5 * (2 * sides) ** 0.5


def test_the_engine_imports_only_the_standard_library():
    nodes = [node for path in SOURCES for node in ast.walk(ast.parse(path.read_bytes()))]
    imported = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    imported |= {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    assert {name.partition(".")[0] for name in imported} - sys.stdlib_module_names == {"tenfoot_engine"}


def test_the_engine_names_no_content():
    world = load_world()
    kinds = ("attributes", "classes", "conditions", "equipment", "magic_items", "monsters", "spells", "valuables")
    catalogs = [getattr(world, kind) for kind in kinds]
    ids = {key for catalog in catalogs for key in catalog if len(key) > 1} | set(world.tables.coins)
    ids |= {save.id for save in world.rules.saves} | {"magic", "silver", "fire", "poison"}
    nodes = [node for path in SOURCES for node in ast.walk(ast.parse(path.read_bytes()))]
    assert not ids & {node.value for node in nodes if isinstance(node, ast.Constant)}
