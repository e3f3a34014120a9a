import json
import re
from dataclasses import replace

import pytest

from support import ROOT, compiled, document
from tenfoot.srd.catalog.load import load_world
from tenfoot.srd.parse.pasted_block import LABELS
from tenfoot_engine.model.dice import Dice

LINE = "AC 6 [13], HD 1 (4hp), Att 1 × weapon (1d6), THAC0 19 [0], MV 120' (40'), "
LINE += "SV D12 W13 P14 B15 S16 (1), ML 8, AL Chaotic, XP 10"
FIGURES = ("ac", "hit_dice", "hp", "routines", "thac0", "movement", "saves", "morale", "alignments", "xp")


@pytest.fixture
def rules_broken(rules_broken):
    """A pasted ability has no mechanics, which is another test's business."""
    return lambda text: [rule for rule in rules_broken(text) if rule != "left-to-referee"]


def with_monsters(**monsters):
    return json.dumps(document("@", monsters=monsters, wandering={"table": list(monsters)}), ensure_ascii=False)


def monster(written):
    return compiled(with_monsters(imp=written)).monsters[0]


def figures(of):
    return [getattr(of, name) for name in FIGURES]


def srd_tables():
    """Each stat table that gives one monster, and needs no erratum."""
    monsters = {each.name: each for each in load_world().monsters.values() if not each.overrides}
    for page in sorted((ROOT / "srd").rglob("*.md")):
        for name, table in re.findall(r"(?m)^#+ (.*)\n(?:[^#|\n].*\n|\n)*((?:\|.*\n)+)", page.read_text("utf-8")):
            if table.startswith("| Armour Class") and name in monsters:
                yield monsters[name], table


@pytest.mark.parametrize("form", ["table", "line"])
def test_the_srds_own_blocks_paste_to_the_catalogs_figures(rules_broken, form):
    blocks = {}
    for known, table in srd_tables():
        rows = dict(re.findall(r"(?m)^\| ([^|]+) \| ([^|]+) \|", table))
        line = ", ".join(f"{short} {rows[label]}" for short, label in LABELS.items())
        blocks[f"own_{known.id}"] = table if form == "table" else line
    assert len(blocks) > 150
    assert rules_broken(with_monsters(**blocks)) == []
    for pasted in compiled(with_monsters(**blocks)).monsters:
        known = load_world().monsters[pasted.id.removeprefix("own_")]
        assert (figures(pasted), pasted.treasure) == (figures(known), known.treasure)


@pytest.mark.parametrize(
    "text",
    [
        LINE.replace("×", "x").replace("'", "’").replace("1d6", "1D6"),
        re.sub(r"(AC|HD|Att|THAC0|MV|SV|ML|AL|XP) ", r"**\1** ", LINE) + ".",
        re.sub(r"(AC|HD|Att|THAC0|MV|SV|ML|AL|XP) ", r"\1: ", LINE).replace(",", ";"),
        LINE.replace(", MV", ",\nMV").replace("W13 ", "W13\n"),
        f"Imp: small and sour. ({LINE})",
        "AC 6, HD 1, Att 1x weapon (1d6), ML 8, AL C",
        "AC [13] HD 1 Att weapon (d6) THAC0 [0] MV 120 SV F1 ML 8 AL Chaos",
        "Armor Class\t6 [13]\nHit Dice\t1 (4 hp)\nAttacks\t1 x Weapon (1D6)\nMorale\t8\nAlignment\tChaotic\n",
        "- **AC** 6\n- **HD** 1\n- **Att** 1 x weapon (1d6)\n- **ML** 8\n- **AL** Chaotic\n- **Sly:** Morale 12.",
    ],
)
def test_a_block_reads_the_same_however_it_is_spelt(rules_broken, text):
    assert figures(monster(text)) == figures(monster(LINE))
    assert rules_broken(with_monsters(imp=text)) == []


def test_what_is_left_out_comes_from_the_tables():
    vast = monster("AC -2, HD 36*, Att 2 x claw (2D6)")
    assert (vast.hp, vast.average_hp, vast.thac0, vast.xp, vast.saves["death"]) == (Dice(36, 8), 162, 5, 12_000, 2)


def test_a_printed_figure_is_played_and_warned_of(lint, snapshot):
    text = "AC 6 [12], HD 2 (12hp), Att 1 × bite (1d6), THAC0 19, MV 90' (40'), SV D12 W13 P14 B15 S15 (2), XP 25"
    read = monster(text)
    assert (read.ac, read.hp, read.thac0, read.saves["spells"], read.xp) == (6, Dice.fixed(12), 19, 15, 25)
    opening = "format: 1\nname: Test\ndungeons: {d: {levels: {1: {map: '@', wandering: {table: [imp]}}}}}\n"
    assert lint(f"{opening}monsters:\n  imp: {text}\n").out == snapshot


def test_a_monster_like_another_keeps_all_that_it_does_not_change():
    ghoul, ghast = load_world().monsters["ghoul"], monster({"like": "ghoul", "hd": 4, "without": ["Undead"]})
    assert (ghast.routines, ghast.ac, ghast.thac0, ghast.xp) == (ghoul.routines, ghoul.ac, 16, 125)
    assert ghast.abilities == tuple(each for each in ghoul.abilities if each.id != "undead")
    assert replace(monster({"like": "ghoul"}), id="ghoul", name="Ghoul", block="Ghoul", page="Ghoul") == ghoul


def test_what_a_block_cannot_play_is_reported(tenfoot, tmp_path):
    block = "AC 9, HD 1, Att 1 x bite (1d2 + rot)\n▶ Stench: Those near it retch."
    adventure = document("@1", monsters={"imp": block}, rooms={"den": {"at": 1, "monsters": "imp"}})
    (tmp_path / "den.yaml").write_text(json.dumps(adventure))
    left_out = tenfoot("simulate", "den.yaml", "--runs", 2, "--format", "json").json["unmodelled"]
    assert (left_out[0]["name"], left_out[0]["abilities"]) == ("Imp", ["Stench", "Rot"])


@pytest.mark.parametrize(
    ("text", "attacks"),
    [
        ("AC –1 (plate), HD 2, #AT 2, D 1-8, MV (30'), Save F 2, ML 9", "2 1d8"),
        (
            "Armor Class: -1  No. Appearing: 1-6 (2-16)\nHit Dice: 2  Save As: Fighter: 2\nMove: 90' (30')  Morale: 9\n"
            "Attacks: 2 claws/1 bite  Treasure Type: B\nDamage: 1-3/1-3/2-12 + special  Alignment: Chaotic",
            "1 1d3 1 1d3 1 2d6",
        ),
        ("AC -1, HD 2, Att 2 claws (2-5)/1 bite (2d6), MV 90', ML 9", "2 1d4+1 1 2d6"),
    ],
)
def test_the_layouts_of_older_modules(rules_broken, text, attacks):
    read = monster(text)
    assert " ".join(f"{each.count} {each.damage[0]}" for each in read.routines[0].attacks) == attacks
    assert (read.ac, read.movement[0].feet, read.morale, rules_broken(with_monsters(imp=text))) == (-1, 90, 9, [])


@pytest.mark.parametrize(
    "text",
    [
        LINE.replace("6 [13]", "13 [6]"),
        LINE.replace("(1d6)", "(for 1d6)"),
        f"{LINE}\nLeader: AC 4, HD 3",
        "| Armour Class | 6 |\n| Hit Dice | 1 |\n| Attacks | 1 x bite (1d4) |\n| Moral | 11 |",
    ],
)
def test_a_figure_that_may_be_misread_is_warned_of(rules_broken, text):
    assert rules_broken(with_monsters(imp=text)) == ["stat-mismatch"]
