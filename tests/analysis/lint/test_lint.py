import pytest

from support import SAMPLE, compiled, crypt
from tenfoot.srd.catalog.load import load_world
from tenfoot.srd.catalog.names import monster_names

TEXT = SAMPLE.read_text("utf-8")


@pytest.fixture
def lint_with(tenfoot, tmp_path):
    """Lints the sample with some text replaced."""

    def lint(*changes, options=()):
        text = TEXT
        for old, new in zip(changes[::2], changes[1::2], strict=True):
            assert old in text
            text = text.replace(old, new, 1)
        (tmp_path / "bell.yaml").write_text(text, "utf-8")
        return tenfoot("lint", "bell.yaml", *options)

    return lint


def test_the_sample_is_clean(lint_with):
    ran = lint_with(options=("--format", "json"))
    assert (ran.code, ran.json) == (0, {"findings": []})


def test_a_misspelt_monster_gets_its_file_its_line_and_the_likely_name(lint_with):
    ran = lint_with("1d4+1 goblins", "1d4+1 gobilns", options=("--format", "json"))
    [finding] = ran.json["findings"]
    line = next(number for number, line in enumerate(TEXT.splitlines(), 1) if "1d4+1 goblins" in line)
    assert (ran.code, finding["rule"], finding["file"], finding["line"]) == (1, "unknown-monster", "bell.yaml", line)
    assert "`goblin`" in finding["help"]


FAULTS = {
    "tab": ("          nave:", "\tnave:"),
    "colon_in_text": ("Reeds grow", "Beware: reeds grow"),
    "duplicate_key": ("          refectory:", "          nave:"),
    "id_used_on_two_levels": ("landing: {", "porch: {"),
    "unknown_field": ("requires: {flag", "requries: {flag"),
    "misspelt_required_field": ("at: 4", "att: 4"),
    "missing_field": ("    when: {used: winch}\n", ""),
    "wrong_shape": ("weight: 100", "weight: heavy"),
    "wrong_choice": ("stance: attacks", "stance: attack"),
    "unknown_item": ("potion of healing", "potion of heeling"),
    "unknown_reference": ("used: winch", "used: wynch"),
    "unknown_save": ("save: wands", "save: wand"),
    "unknown_base_monster": ("like: zombie", "like: zombi3"),
    "bad_dice": ("1d4+1 goblins", "2d goblins"),
    "bad_chance": ("1-in-6", "often"),
    "too_many_monsters": ("3 skeletons", "30000 skeletons"),
    "split_number": ("[400 sp, 60 gp]", "[4,000 sp, 60 gp]"),
    "two_things_in_one_consequence": ("- set: grate_raised", "- {set: grate_raised, xp: 5}"),
    "two_numbers_in_one_region": ("#.7.'...+...8", "#.7.........8"),
    "letter_that_nothing_defines": ("#.9.#", "#.9X#"),
    "letter_not_drawn": ("##..L###", "##...###"),
    "unknown_glyph": ("#.9.#", "#.9%#"),
    "stairs_to_nowhere": ("#.<.#", "#...#"),
    "no_way_in": ("@..1", "#..1"),
    "first_row_starts_with_a_space": ("          #####   #########", "           ####   #########"),
    "blank_gate": ("requires: {flag: grate_raised}", "requires:"),
    "harmless_trap": ("damage: 1d4, ", ""),
    "a_remark_among_monsters": ("3 skeletons", "3 skeletons (in niches)"),
    "comma_in_text": ("name: Flooded landing", "name: Landing, flooded"),
    "bad_limit": ("max: 5%", "max: 0.5"),
    "newer_format": ("format: 1", "format: 2"),
    "several_at_once": ("3 skeletons", "3 skellingtons", "name: Nave", "nmae: Nave", "{acquired: clapper}", "{}"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_each_fault_is_told_once_with_its_place_and_remedy(lint_with, snapshot, fault):
    ran = lint_with(*FAULTS[fault])
    assert (ran.code, ran.out) == (1, snapshot)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("giant rats", ("giant_rat",)),
        ("Rat, Giant", ("giant_rat",)),
        ("GIANT_RAT", ("giant_rat",)),
        ("wolves", ("normal_wolf",)),
        ("doppelgangers", ("doppelganger",)),
        ("Dwarf (Monster)", ("dwarf",)),
        ("Hellhound (5)", ("hellhound_5",)),
        ("lizard men", ("lizard_man",)),
        ("owlbears", ("owl_bear",)),
        ("harpies", ("harpy",)),
        ("veterans", ("veteran_1", "veteran_2", "veteran_3")),
    ],
)
def test_monsters_go_by_any_reasonable_name(written, meant):
    module = compiled(TEXT.replace("3 skeletons", f"3 {written}"))
    assert module.dungeons[0].levels[1].rooms[1].residents.bands[0].monsters == meant


@pytest.mark.parametrize(("written", "holder"), [("clapper", "an item"), ("town", "the town"), ("nave", "a room")])
def test_an_id_of_another_kind_is_told_as_such(lint_with, written, holder):
    assert f"that is the id of {holder};" in lint_with("used: winch", f"used: {written}").out


def test_no_two_monsters_answer_to_one_name():
    monsters = list(load_world().monsters.values())
    names = monster_names(monsters)
    assert [
        each.id for each in monsters if names.find(f"{each.name}  ".swapcase().replace(" ", "  ")) != (each.id,)
    ] == []


def test_scalars_mean_what_the_author_typed():
    text = TEXT.replace("name: Porch", "name: No").replace("name: Nave", "name: 1:30").replace("at: 4", "at: 004")
    rooms = compiled(text).dungeons[0].levels[0].rooms
    assert [(room.label, room.name) for room in rooms[:4]] == [
        ("1", "No"),
        ("2", "1:30"),
        ("3", "Reliquary"),
        ("4", "Refectory"),
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_file_compiles_the_same_however_it_was_saved(tenfoot, tmp_path, encoding):
    text = TEXT.replace("Sexton's", "Sexton’s")
    (tmp_path / "plain.yaml").write_bytes(text.encode())
    (tmp_path / "saved").mkdir()
    (tmp_path / "saved" / "Adventure.YAML").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert (
        tenfoot("compile", "plain.yaml", "-o", "a.json").code,
        tenfoot("compile", "saved", "-o", "b.json").code,
    ) == (0, 0)
    assert (tmp_path / "a.json").read_bytes() == (tmp_path / "b.json").read_bytes()


def test_a_file_that_cannot_be_opened_is_bad_usage(tenfoot):
    ran = tenfoot("lint", "nowhere.yaml")
    assert (ran.code, ran.out) == (2, "")
    assert "nowhere.yaml" in ran.err


def test_a_bribe_is_not_taken_by_peaceful_if(lint):
    rooms = "rooms: {hall: {at: 1, monsters: 2 orcs, peaceful_if: {has: 5 gp, consume: true}}, vault: {at: 2}}"
    assert "`peaceful_if` cannot consume anything" in lint(crypt(rooms)).out
    assert "nothing sets `paid`" in lint(crypt(rooms.replace("has: 5 gp, consume: true", "flag: paid"))).out
