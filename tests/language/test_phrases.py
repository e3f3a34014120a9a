"""Treasure and room keys as modules print them."""

import json

import pytest

from support import compiled, document


def stocked(**room):
    return json.dumps(document("@1", rooms={"den": {"at": 1, **room}}), ensure_ascii=False)


def den(**room):
    return compiled(stocked(**room)).dungeons[0].levels[0].rooms[0]


def told(lot):
    what = next(getattr(lot, name) for name in ("coins", "item", "valuables") if hasattr(lot, name))
    parts = (lot.chance, lot.count, what, getattr(lot, "worth", None), getattr(lot, "charges", None))
    return " ".join(str(part) for part in parts if part)


@pytest.mark.parametrize(
    ("phrase", "meant"),
    [
        ("2,000 sp, 3 gems (50 gp each)", "2000 sp; 3 gem 50"),
        ("1d6x100 gp; 2-12 gp. 100-600 SP", "1d6 × 100 gp; 2d6 gp; 1d6 × 100 sp"),
        ("30gp 20sp + a hundred and fifty copper pieces", "30 gp; 20 sp; 150 cp"),
        ("plate mail +1, +2 short sword", "1 plate_mail_plus_1; 1 short_sword_plus_2"),
        ("Sword +1, +3 against dragons, 5 gp", "1 sword_plus_1_plus_3_vs_dragons; 5 gp"),
        ("scroll of sleep and web, cleric scroll (light)", "1 scroll_of_sleep_web; 1 scroll_of_light_c"),
        ("wand of magic detection (7 charges)", "1 wand_of_magic_detection 7"),
        ("10 arrows +1, a quiver of 20 arrows", "1 arrows_plus_1 10; 20 arrows"),
        ("silver bookmark (25 gp value)", "1 jewellery 25"),
        ("3 gems (10, 50 and 100 gp)", "1 gem 10; 1 gem 50; 1 gem 100"),
        ("3 gems worth 100 gp in all", "1 gem 34; 2 gem 33"),
        ("cup worth 40 gp, 200 sp", "1 jewellery 40; 200 sp"),
        ("50% chance of 1d6 gems", "50% 1d6 gem"),
        ("potion of healing, gold ring worth 100 gp", "1 potion_of_healing; 1 jewellery 100"),
        ("dagger +1 and a silver cup worth 40 gp", "1 dagger_plus_1; 1 jewellery 40"),
        ("gold and ivory comb worth 40 gp", "1 jewellery 40"),
        ("fifteen pearls worth 100 gp each", "15 gem 100"),
        ("bag of 3 gems worth 50 gp each", "3 gem 50"),
        ("3 sacks of 100 gp each", "300 gp"),
        ("a pair of candlesticks worth 25 gp each", "2 jewellery 25"),
        ("a pair of earrings worth 80 gp", "1 jewellery 80"),
        ("gems (3) worth 50 gp each", "3 gem 50"),
        ("two 100 gp gems and 200 gp in silver", "2 gem 100; 2000 sp"),
        ("50' rope, 100 ft of rope, 10' pole", "1 rope; 2 rope; 1 pole"),
        ("10 foot tapestry worth 500 gp", "1 jewellery 500"),
        ("silver dagger (30 gp)", "1 silver_dagger"),
        ("half a dozen torches, 2 vials of holy water", "6 torch; 2 holy_water"),
    ],
)
def test_treasure(phrase, meant):
    assert "; ".join(map(told, den(treasure=phrase).treasure)) == meant


@pytest.mark.parametrize(
    ("phrase", "meant"),
    [
        ("2-8 goblins", [("goblin", "2d4", ())]),
        ("Kobolds (9)", [("kobold", "9", ())]),
        ("skeletons x6; zombies: 3", [("skeleton", "6", ()), ("zombie", "3", ())]),
        ("3 goblins hp 4, 3, 2, 1 ogre", [("goblin", "3", (4, 3, 2)), ("ogre", "1", ())]),
        ("4 orcs (5 hp each) led by an ogre with 25 hp", [("orc", "4", (5,)), ("ogre", "1", (25,))]),
        ("twenty-one normal men and a giant gecko", [("normal_human", "21", ()), ("gecko", "1", ())]),
        ("2 Scorpion, Giant", [("scorpion_giant", "2", ())]),
        ("2 hellhounds (4 HD), 7-headed hydra", [("hellhound_4", "2", ()), ("hydra_7", "1", ())]),
    ],
)
def test_monsters(phrase, meant):
    assert [(*band.monsters, str(band.count), band.hp) for band in den(monsters=phrase).residents.bands] == meant


@pytest.mark.parametrize(
    ("field", "phrase", "cause"),
    [
        ("treasure", "gems worth 50 gp each", "does not say how many"),
        ("treasure", "bag of 3 gems worth 150 gp", "each one, or for the whole bag"),
        ("treasure", "2 gems worth 50 gp, 100 gp", "may be a price, or loose coins"),
        ("treasure", "25% chance of 100 gp and 2 gems", "the first thing, or for all"),
        ("treasure", "potion of heeling, gold ring worth 100 gp", "did you mean `potion of healing`"),
        ("treasure", "sword +1 with a hilt worth 100 gp", "cannot be priced here"),
        ("treasure", "cup worth 40 gp under the bed", "what the money"),
        ("treasure", "sword (3 charges)", "has no charges"),
        ("monsters", "3 goblins (asleep)", "is not a count"),
        ("monsters", "3 goblins (hp 4, 3)", "hit points for 2 monsters"),
        ("monsters", "Hellhounds (5)", "how many there are, or their Hit Dice"),
        ("monsters", "50% chance of 3 orcs", "cannot be given a chance"),
        ("monsters", ["1000 kobolds"] * 50, "the most allowed together is 1,000"),
    ],
)
def test_what_is_ambiguous_or_would_be_dropped_is_refused(lint, field, phrase, cause):
    ran = lint(stocked(**{field: phrase}))
    assert (ran.code, cause in ran.out) == (1, True)


def test_an_authors_name_outranks_a_word_of_the_grammar():
    items = {"gold": {"worth": "5 gp"}, "hoard": {}}
    written = document("@1", rooms={"den": {"at": 1, "treasure": ["2 gold", "hoard", "9 gp"]}}, items=items)
    lots = compiled(json.dumps(written)).dungeons[0].levels[0].rooms[0].treasure
    assert [told(lot) for lot in lots] == ["2 gold", "1 hoard", "9 gp"]


def test_a_list_in_square_brackets_is_not_cut_within_parentheses():
    text = stocked(monsters="MONSTERS").replace('"MONSTERS"', "[3 goblins (hp 4, 3, 2), ogre]")
    assert [band.hp for band in compiled(text).dungeons[0].levels[0].rooms[0].residents.bands] == [(4, 3, 2), ()]
