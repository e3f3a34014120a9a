import shutil
from functools import cache

import pytest

from support import ROOT
from tenfoot.srd import overrides
from tenfoot.srd.build import build
from tenfoot.srd.catalog.load import load_world
from tenfoot.srd.parse import pages
from tenfoot.syntax.findings import Source
from tenfoot.syntax.json_records import from_plain, to_plain
from tenfoot_engine.model.world import World

CATALOGS = ROOT / "compiler" / "tenfoot" / "srd" / "catalog" / "data"
SOUND_OVERRIDES = {}


@pytest.fixture(autouse=True)
def _parse_each_file_once(monkeypatch):
    """Most of a build is parsing, and each test changes only one file."""
    monkeypatch.setattr(overrides, "load", loaded)
    monkeypatch.setattr(pages, "parse_page", lambda source: parsed(source.name, "\n".join(source.lines)))


def loaded(path, kind, schema, findings, load=overrides.load):
    key = path, path.read_bytes()
    if key not in SOUND_OVERRIDES:
        SOUND_OVERRIDES[key] = load(path, kind, schema, findings)
    findings.stop_if_failed()
    return SOUND_OVERRIDES[key]


@cache
def parsed(name, text, parse_page=pages.parse_page):
    return parse_page(Source(name, text.split("\n")))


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
    "dangling_condition": ("overrides/monster-attacks.yaml", "inflict: paralysed", "inflict: frozen"),
    "regeneration": ("srd/monsters/troll.md", "3hp", "5hp"),
    "spell_dice": ("srd/spells/magic-user/fire-ball.md", "1d6", "1d8"),
    "item_dice": ("srd/magic-items/potions/potion-of-healing.md", "1d6+1", "1d8+1"),
    "mechanic": ("overrides/monster-defences.yaml", "heals: 3, after", "heals: 5, after"),
    "attack_bonus": ("srd/monsters/troll.md", "13 [+6]", "13 [+7]"),
    "surplus_row": ("srd/monsters/troll.md", "| XP | 650 |\n", "| XP | 650 |\n| Size | Large |\n"),
    "unlabelled_ability": ("srd/monsters/troll.md", "**Regeneration:** ", ""),
    "pointer_to_nothing": ("srd/monsters/bear.md", "**Bear hug:** See main", "**Bear cuddle:** See main"),
    "leader_xp": ("srd/monsters/goblin.md", "king: 35", "king: 50"),
    "leader_hit_dice": ("srd/monsters/hobgoblin.md", "5HD", "7HD"),
    "bracket_in_prose": ("srd/spells/magic-user/shield.md", "[17]", "[16]"),
    "one_line_block": ("srd/transport/mounts.md", "**ML** 9", "**ML** 8"),
    "one_line_block_in_a_spell": ("srd/spells/magic-user/conjure-elemental.md", "(3d8)", "(3d6)"),
    "creature_of_a_spell": ("srd/spells/cleric/sticks-to-snakes.md", "**XP** 10", "**XP** 15"),
    "spell_level": ("srd/spells/magic-user/fire-ball.md", "3rd Level", "4th Level"),
    "spell_list": ("srd/spells/magic-user/sleep.md", "Magic-User Spell", "Cleric Spell"),
    "spell_unlisted": ("srd/spells/cleric-spells.md", "8. [Resist Cold](cleric/resist-cold.md)\n", ""),
    "spell_reverse": ("srd/spells/cleric-spells.md", "Bless (Blight)", "Bless"),
    "spell_reverse_lost": ("srd/spells/cleric/bless.md", "## Reversed: Blight", "## Blight"),
    "spell_duration": ("srd/spells/magic-user/web.md", "48 turns", "48 fortnights"),
    "spell_page_lost": ("srd/spells/cleric/light.md",),
    "level_line_lost": ("srd/spells/magic-user/web.md", "*2nd Level Magic-User Spell*", ""),
    "item_page_lost": ("srd/magic-items/potions/potion-of-healing.md",),
    "index_gap": ("srd/monsters/monster-descriptions.md", "[Troll](troll.md)\n", ""),
    "index_surplus": (
        "srd/monsters/monster-descriptions.md",
        "[Troll](troll.md)",
        "[Troll](troll.md)\n\n[Trow](trow.md)",
    ),
    "class_index": ("srd/classes/character-classes.md", "[Thief](thief.md)", "[Rogue](rogue.md)"),
    "person": ("srd/rules/monsters-general.md", "kobold,", "kobalt,"),
    "unclaimed_page": ("srd/rules/saving-throws.md", "# Saving Throws", "# House Rules"),
    "encounter_count": ("srd/rules/dungeon-encounters.md", "Goblin (2d4)", "Goblin (2d6)"),
    "wilderness_cell": ("srd/rules/wilderness-encounters.md", "Cockatrice", "Cockatoo"),
    "terrain_cell": ("srd/rules/wilderness-encounters.md", "B - Animal", "B - Fish"),
    "terrain_gap": ("srd/rules/wilderness-encounters.md", "| 2 | J - Animal", "| 3 | J - Animal"),
    "gap_in_2d6": ("srd/hirelings/retainers.md", "| 6–8 |", "| 7–8 |"),
    "gap_along_a_row": ("srd/spells/magic-user/teleport.md", "51–75", "52–75"),
    "high_level_cell": ("srd/rules/advancement.md", "| 16–20 | 15 | 14 |", "| 16–20 | 15 | 15 |"),
    "class_against_attack_table": ("srd/classes/elf.md", "17 [+2]", "16 [+3]"),
    "first_level_attacks": ("srd/rules/creating-a-character.md", "| 9 | 8 |", "| 9 | 9 |"),
    "fighter_saves": ("srd/classes/fighter.md", "| 4 | 5 | 6 | 5 | 8 |", "| 4 | 5 | 6 | 6 | 8 |"),
    "turning": ("srd/classes/cleric.md", "| 3 | T | T | 7 |", "| 3 | T | T | 8 |"),
    "thief_skill": ("srd/classes/thief.md", "| 3 | 89 |", "| 3 | 79 |"),
    "npc_level": ("srd/rules/adventuring-parties.md", "| Halfling | 1d3 | 1d6+2 |", "| Halfling | 1d3 | 1d6+3 |"),
    "sword_power": (
        "srd/magic-items/sentient-swords/sensory-powers-of-sentient-swords.md",
        "## Detect Gems",
        "## Gems",
    ),
    "coin_rate": ("srd/rules/wealth.md", "| 1/50 | 1/500 |", "| 1/50 | 1/100 |"),
    "mount_miles": ("srd/transport/mounts.md", "| 100 | 30 |", "| 100 | 32 |"),
    "mount_load": ("srd/monsters/mule.md", "2,000", "2,500"),
    "vessel_rate": ("srd/transport/water-vessels.md", "180’ (60’)", "180’ (50’)"),
    "vessel_cost": ("srd/transport/water-vessels.md", "| 20,000 | 300,000 |", "| 20,000 | lots |"),
    "mercenary_ac": ("srd/hirelings/mercenaries.md", "| 4 [15] |", "| 3 [16] |"),
    "table_printed_twice": ("srd/strongholds/structures.md", "75,000gp", "70,000gp"),
    "erratum_twice": ("overrides/errata.yaml", "field: Level 6-7}", "field: Level 8+}"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_planted_fault_fails_the_build_where_it_stands(build_with, tmp_path, snapshot, fault):
    ran = build_with(*FAULTS[fault])
    assert ran.code == 1
    assert not (tmp_path / "out").exists()
    assert ran.err.replace("\\", "/") == snapshot


def test_one_run_tells_every_mismatch(tenfoot, tmp_path):
    shutil.copytree(ROOT / "srd", tmp_path / "srd")
    faults = [FAULTS[name] for name in ("xp", "spell_level", "wilderness_cell", "vessel_cost", "turning", "coin_rate")]
    for name, old, new in faults:
        (tmp_path / name).write_text((tmp_path / name).read_text("utf-8").replace(old, new, 1), "utf-8")
    told = tenfoot("srd", "build", "--srd", "srd", "--out", "out").err.replace("\\", "/")
    assert [name for name, _, _ in faults if name not in told] == []


def test_pages_build_the_same_however_they_are_named_and_saved(tenfoot, tmp_path):
    (tmp_path / "pages").mkdir()
    for number, path in enumerate(sorted((ROOT / "srd").rglob("*.md"), reverse=True)):
        text = path.read_text("utf-8").replace("\n", "\r\n")
        (tmp_path / "pages" / f"{number}.MD").write_bytes(text.encode(("utf-8-sig", "utf-16")[number % 2]))
    assert tenfoot("srd", "build", "--srd", "pages", "--out", CATALOGS, "--check").code == 0


def test_diff_names_what_differs_and_passes_over_wording(build_with, tenfoot):
    assert build_with("srd/monsters/troll.md", "| Chaotic |\n", "| Neutral |\n").code == 0
    ran = tenfoot("srd", "diff", CATALOGS, "out")
    assert (ran.code, ran.out) == (1, 'monsters/troll/alignments/1: "chaotic" -> "neutral"\n1 difference.\n')


def test_diff_finds_nothing_in_a_reworded_edition(build_with, tenfoot):
    assert build_with("srd/monsters/troll.md", "Gaunt", "Lanky").code == 0
    assert tenfoot("srd", "diff", CATALOGS, "out", "--format", "json").json == {"differences": []}


def test_diff_refuses_a_folder_that_was_not_built(tenfoot):
    ran = tenfoot("srd", "diff", CATALOGS, ROOT / "srd")
    assert (ran.code, "no catalogs" in ran.err) == (2, True)


def test_the_world_that_is_loaded_is_the_world_that_was_built():
    assert load_world() == build(ROOT / "srd", ROOT / "overrides")[0]


def test_the_quick_reading_of_the_catalogs_gives_what_pydantic_does():
    world = load_world()
    assert from_plain(World, to_plain(World, world)) == world
