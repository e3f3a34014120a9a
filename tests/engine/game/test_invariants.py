import ast
import sys
from collections import Counter

import pytest

from support import ROOT
from tenfoot.srd.catalog.load import load_world
from tenfoot.srd.verify.record_checks import known_ids
from tenfoot_engine.rules.dice_streams import DiceStream

SOURCES = sorted((ROOT / "engine").rglob("*.py"))


def test_the_dice_are_the_same_everywhere():
    stream = DiceStream(1, "combat")
    assert [stream.roll_die(sides) for sides in (6, 6, 20, 20, 100, 1000, 70_000)] == [3, 1, 12, 18, 6, 749, 62139]


@pytest.mark.parametrize("sides", [2, 6, 20, 100, 200, 300])
def test_the_dice_are_fair(sides):
    stream, each = DiceStream(sides, "test"), 200
    counts = Counter(stream.roll_die(sides) for _ in range(sides * each))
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
    ids |= {save.id for save in world.rules.saves} | {
        "magic",
        "silver",
        "fire",
        "poison",
        "cold",
        "acid",
        "petrification",
    }
    ids |= {*world.sword_powers, *known_ids(world)["tag"]}
    ids -= {"quest", "person"}  # a spell and a tag, and also the language's words
    nodes = [node for path in SOURCES for node in ast.walk(ast.parse(path.read_bytes()))]
    assert sorted(ids & {node.value for node in nodes if isinstance(node, ast.Constant)}) == []
