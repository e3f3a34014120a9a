import json
import shutil

import pytest

from support import ROOT

CATALOGS = ROOT / "compiler" / "tenfoot" / "catalogs"


@pytest.fixture
def build_with(tenfoot, tmp_path):
    """Builds from a copy of the pages and overrides, with one file changed or removed."""

    def build(name, old=None, new=None):
        for folder in ("srd", "overrides"):
            shutil.copytree(ROOT / folder, tmp_path / folder)
        path = tmp_path / name
        if old is None:
            path.unlink()
        else:
            text = path.read_text("utf-8")
            assert old in text
            path.write_text(text.replace(old, new, 1), "utf-8")
        return tenfoot("srd", "build", "--srd", "srd", "--overrides", "overrides", "--out", "out")

    return build


def test_the_bundled_edition_builds_the_committed_catalogs(tenfoot, tmp_path):
    assert tenfoot("srd", "build", "--out", "out").code == 0
    built = {path.name: path.read_bytes() for path in (tmp_path / "out").iterdir()}
    assert built == {path.name: path.read_bytes() for path in CATALOGS.glob("*.json")}


def test_check_fails_on_stale_catalogs_and_writes_nothing(tenfoot, tmp_path):
    ran = tenfoot("srd", "build", "--out", "out", "--check")
    assert (ran.code, list(tmp_path.iterdir())) == (1, [])
    assert "monsters.json" in ran.err


FAULTS = {
    "xp": ("srd/monsters/troll.md", "| 650 |", "| 600 |"),
    "thac0": ("srd/monsters/troll.md", "13 [+6]", "14 [+5]"),
    "ascending_ac": ("srd/monsters/troll.md", "4 [15]", "4 [14]"),
    "average_hp": ("srd/monsters/troll.md", "(30hp)", "(31hp)"),
    "encounter_rate": ("srd/monsters/troll.md", "(40’)", "(30’)"),
    "saves": ("srd/monsters/acolyte.md", "D11", "D12"),
    "treasure_letter": ("srd/monsters/troll.md", "| D |", "| Z |"),
    "unreadable_cell": ("srd/monsters/troll.md", "| Chaotic |", "| Grumpy |"),
    "missing_row": ("srd/monsters/troll.md", "| XP | 650 |\n", ""),
    "renamed_monster": ("srd/monsters/yellow-mould.md", "# Yellow Mould", "# Brown Mould"),
    "missing_page": ("srd/monsters/yellow-mould.md",),
    "missing_table": ("srd/rules/combat-tables.md",),
    "treasure_average": ("srd/treasure/treasure-types.md", "50%: 6d6 gems", "5%: 6d6 gems"),
    "attack_matrix": ("srd/rules/combat-tables.md", "| NH | 20 [-1] | 20 |", "| NH | 20 [-1] | 19 |"),
    "score_with_no_row": ("srd/rules/ability-scores.md", "| 18 | +3 | 5-in-6 |\n", ""),
    "overlapping_rows": ("srd/magic-items/potions.md", "04–07", "03–07"),
    "last_row_lost": ("srd/rules/encounters.md", "| 12 or more | Eager, friendly |\n", ""),
    "class_xp": ("srd/classes/fighter.md", "| 4,000 |", "| 40,000 |"),
    "class_thac0": ("srd/classes/dwarf.md", "19 [0]", "19 [+1]"),
    "price_printed_twice": (
        "srd/equipment/adventuring-gear.md",
        "| Holy water (vial) | 25 |",
        "| Holy water (vial) | 20 |",
    ),
    "encounter_cell": ("srd/rules/dungeon-encounters.md", "Goblin (2d4)", "Gobblin (2d4)"),
    "stale_erratum": ("srd/monsters/minotaur.md", "1 × bite]", "1 × bite (1d6)]"),
    "missing_erratum": ("overrides/errata.yaml", "entry: Veteran", "entry: Old Soldier"),
    "stale_ruling": ("srd/monsters/bugbear.md", "**Surprise:**", "**Stealth:**"),
    "dangling_condition": ("overrides/monsters.yaml", "inflict: paralysed", "inflict: frozen"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_planted_fault_fails_the_build_where_it_stands(build_with, tmp_path, snapshot, fault):
    ran = build_with(*FAULTS[fault])
    assert ran.code == 1
    assert not (tmp_path / "out").exists()
    assert ran.err.replace("\\", "/") == snapshot


def test_each_monster_has_its_printed_figures(snapshot):
    def line(monster):
        attacks = " or ".join(
            ", ".join(
                " ".join([str(attack["count"]), attack["name"], *attack.get("damage", []), *attack.get("riders", [])])
                for attack in routine["attacks"]
            )
            for routine in monster["routines"]
        )
        saves = "/".join(map(str, monster["saves"].values()))
        figures = " ".join(f"{key} {monster[key]}" for key in ("ac", "hp", "thac0", "morale", "xp"))
        return f"{monster['id']}: {figures} saves {saves}; {attacks}".strip()

    assert "\n".join(map(line, json.loads((CATALOGS / "monsters.json").read_bytes()))) == snapshot
