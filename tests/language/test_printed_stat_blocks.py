"""Stat blocks as other editions, clones and modules print them."""

import json

import pytest

from support import compiled, document, hero, play


def adventure(stats, room="imp"):
    written = document("@1", monsters={"imp": {"stats": stats}}, rooms={"den": {"at": 1, "monsters": room}})
    return json.dumps(written, ensure_ascii=False)


def monster(stats):
    return compiled(adventure(stats)).monsters[0]


def attacks(read):
    def one(attack):
        harm = " + ".join([*map(str, attack.damage), *attack.riders])
        return f"{attack.count} {attack.name} {harm}".strip()

    return " or ".join(", ".join(map(one, routine.attacks)) for routine in read.routines)


@pytest.mark.parametrize(
    ("printed", "meant"),
    [
        ("#AT 1, D by weapon", "1 weapon 1d6"),
        ("#AT 6, D paralysis", "6 attack paralysis"),
        ("#AT 1, D 3-10 (1d8+2)", "1 attack 1d8+2"),
        ("#AT 3, D 1 each", "3 attack 1"),
        ("#AT 1 (bite), DG 2d4", "1 bite 2d4"),
        ("#AT 1, D 1-6 (spear)", "1 spear 1d6"),
        ("#AT 1, D 1-6 or by weapon", "1 weapon 1d6"),
        ("#AT 1, D 1-8 + poison", "1 attack 1d8 + poison"),
        ("#AT 3, D 1-3/1-3/2-8", "1 attack 1d3, 1 attack 1d3, 1 attack 2d4"),
        ("#AT 1 bite + poison, D 1d4", "1 bite 1d4 + poison"),
        ("#AT 1 bite or 1 tail, D 1d6 or 2d4", "1 bite 1d6 or 1 tail 2d4"),
        ("#AT 1 weapon, D 1d8 or by weapon +1", "1 weapon 1d8"),
        ("Attacks: 3 (2 claws, bite)\nDamage: 1d3/1d3/1d8", "1 claws 1d3, 1 claws 1d3, 1 bite 1d8"),
        ("Attacks: 2 (claws)\nDamage: 1d4/1d4", "1 claws 1d4, 1 claws 1d4"),
        ("Attacks: 1 (weapon)\nDamage: 1d6 or weapon", "1 weapon 1d6"),
        ("Attacks: 1 (bite)\nDamage: 1d6, poison", "1 bite 1d6 + poison"),
        ("Att 1 × weapon (by weapon + 2)", "1 weapon 1d6+2"),
        ("Att 2 claws (+2, 1d4) and bite (+2, 1d6)", "2 claws 1d4, 1 bite 1d6"),
        ("Att claw/claw/bite (1d3/1d3/1d6)", "1 claw 1d3, 1 claw 1d3, 1 bite 1d6"),
        ("Att claw/claw/bite, D 1-3/1-3/1-6", "1 claw 1d3, 1 claw 1d3, 1 bite 1d6"),
        ("Att sword (1d8) or bow (1d6)", "1 sword 1d8 or 1 bow 1d6"),
        ("Att 1 × sword (1d8), 1 × bow (1d6)", "1 sword 1d8 or 1 bow 1d6"),
        ("Atk bite 1d6+1, claw x2 (1d3)", "1 bite 1d6+1, 2 claw 1d3"),
        ("Att 1 × bite (1d6 + 1d4)", "1 bite 1d6 + 1d4"),
    ],
)
def test_attacks(rules_broken, printed, meant):
    stats = f"AC 5, HD 3, {printed}, ML 8"
    assert (attacks(monster(stats)), rules_broken(adventure(stats))) == (meant, [])


@pytest.mark.parametrize(
    ("printed", "meant"),
    [
        ('MV 12"', [(120, 40, "")]),
        ('MV 6"/18"', [(60, 20, ""), (180, 60, "flying")]),
        ("Move 12 (Fly 18)", [(120, 40, ""), (180, 60, "flying")]),
        ("MV 40'", [(120, 40, "")]),
        ("Mv 30'", [(90, 30, "")]),
        ("MV 60'", [(60, 20, "")]),
        ("MV 90' (30'), fly 180' (60')", [(90, 30, ""), (180, 60, "flying")]),
        ("Movement: 90' (30')\nSwim: 120' (40')\nNA 1", [(90, 30, ""), (120, 40, "swimming")]),
    ],
)
def test_movement(printed, meant):
    read = monster(f"AC 5, HD 3, Att 1 bite (1d6), {printed}, ML 8")
    assert [(each.feet, each.encounter, each.mode) for each in read.movement] == meant


@pytest.mark.parametrize(
    ("printed", "death"), [("Save NM", 14), ("SV 0 human", 14), ("Save T1", 13), ("Save D 3", 8), ("Save 17", 17)]
)
def test_saves(printed, death):
    assert monster(f"AC 5, HD 1, #AT 1, D 1-6, {printed}, ML 8").saves["death"] == death


def test_a_class_and_level_stand_for_hit_dice():
    read = monster("AC 2, C 5, hp 18, #AT 1, D 2-7, MV 60' (20'), ML 10")
    assert (read.ac, read.hit_dice.count, read.hp.lowest, read.thac0, read.saves["death"]) == (2, 5, 18, 17, 9)


def test_labyrinth_lords_layout():
    read = monster(
        "No. Enc.: 1d6 (3d6)\nAlignment: Chaotic\nMovement: 90' (30')\nArmor Class: 6\nHit Dice: 3 + 1\n"
        "Attacks: 1 (bite)\nDamage: 2d4\nSave: F3\nMorale: 8\nHoard Class: III (XX)\n"
    )
    assert (str(read.in_lair), read.alignments, read.hit_dice.modifier) == ("3d6", ("chaotic",), 1)
    assert (read.treasure.carried, read.treasure.lair, read.description) == (("r",), ("c",), "")


def test_basic_fantasys_layout():
    read = monster(
        "Armor Class: 13\nHit Dice: 2\nNo. of Attacks: 1 bite\nDamage: 1d8\nMovement: 30' Web 50'\n"
        "No. Appearing: 1d2, Wild 1d4, Lair 1d6\nSave As: Fighter: 2\nMorale: 7\nTreasure Type: None\n"
    )
    assert (read.ac, [each.feet for each in read.movement], str(read.in_lair)) == (7, [90, 150], "1d6")


def test_rows_with_no_figure_are_kept_for_the_referee():
    read = monster('AC 7; MV 12"; HD 1; #AT 1; D 1-3; SA disease; SD nil; Int Semi; AL N; SZ S')
    assert ([each.text for each in read.abilities], read.description) == (["disease"], "Intelligence: Semi. Size: S.")


def test_listed_hit_points_are_each_ones():
    module = compiled(adventure("AC 7, HD 1, hp 6, 4, 2, #AT 1, D 1-6", room="3 imps"))
    assert module.dungeons[0].levels[0].rooms[0].residents.bands[0].hp == (6, 4, 2)


def test_a_bow_is_shot_from_afar_and_not_swung():
    stats = "AC 7, HD 2, Att 1 × crossbow (1d2) or 1 × sword (1d10), ML 12"
    session = play("@", monsters={"imp": stats}).battle("imp", feet=120)
    session.do(session.round("hold"))
    assert {facts["attack"] for facts in session.told("combat.attack")} == {"crossbow"}
    session = play("@", monsters={"imp": stats}).battle("imp")
    session.do(session.round("hold"))
    assert {facts["attack"] for facts in session.told("combat.attack")} == {"sword"}


def test_attacks_that_only_paralyse_do_so():
    session = play("@", [hero(level=1)], monsters={"imp": "AC 7, HD 9, #AT 12, D paralysis"}).battle("imp")
    session.do(session.round("hold"))
    assert "paralysed" in str(session.told("effects.condition.gained"))
    assert not session.told("combat.damage")
