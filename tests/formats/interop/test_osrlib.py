"""What osrlib itself makes of our exports. `nox -s interop` installs it."""

import json
import os
import subprocess
from pathlib import Path

import pytest

from support import CINDER_STAIR, EVERYTHING, FOREIGN, FUNHOUSE, ROOT, TINKER, crypt
from tenfoot.formats.osrlib import ids
from tenfoot.srd.catalog.load import load_world
from tenfoot_engine.model.monster_index import all_monsters

PYTHON = os.environ.get("OSRLIB_PYTHON")
pytestmark = pytest.mark.skipif(not PYTHON, reason="OSRLIB_PYTHON does not name a Python that has osrlib")


def ask_osrlib(*documents):
    command = [PYTHON, Path(__file__).with_name("peer.py"), *documents]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def test_it_validates_every_export(tenfoot, tmp_path):
    world = load_world()
    zoo = {
        "monsters": [f"1 {each}" for each in all_monsters(world)],
        "treasure": [*world.equipment, *world.magic_items],
    }
    own = {f"odd_{each}": {"like": each} for each in all_monsters(world)}
    (tmp_path / "zoo.yaml").write_text(
        crypt(f"rooms: {json.dumps({'hall': {'at': 1} | zoo, 'vault': {'at': 2}})}\nmonsters: {json.dumps(own)}")
    )
    adventures = [
        *(set((ROOT / "adventures").iterdir()) - {CINDER_STAIR, TINKER}),
        EVERYTHING,
        FUNHOUSE,
        tmp_path / "zoo.yaml",
        *FOREIGN,
    ]
    for each in adventures:
        assert tenfoot("export", each, "--to", "osrlib", "-o", f"out/{each.stem}.json").code == 0
    assert ask_osrlib(*(tmp_path / "out").iterdir())["faults"] == {f"{each.stem}.json": None for each in adventures}


def test_it_is_able_to_find_fault(tenfoot, tmp_path):
    tenfoot("export", FUNHOUSE, "--to", "osrlib", "-o", "out.json")
    out = tmp_path / "out.json"
    out.write_text(out.read_text().replace('"template_id": "', '"template_id": "no_'))
    assert "no_" in ask_osrlib(out)["faults"]["out.json"]


def test_its_catalogs_map_onto_ours_one_for_one():
    world, theirs = load_world(), ask_osrlib()
    assert sorted(ids.MONSTERS.get(each, each) for each in theirs["monsters"]) == sorted(world.monsters)
    assert sorted(ids.ITEMS.get(each, each) for each in theirs["items"]) == sorted(world.equipment | world.magic_items)
