import shutil

import pytest

from support import CINDER_STAIR, FENLAND, SAMPLE, SHARED, crypt, needs_shared

FEN = "--pack", FENLAND
TOUGH_GOBLIN = "monsters: {goblin: {like: goblin, hd: 3}}\n"
DECLARED = "replaces: {monsters: [goblins]}\n"


@pytest.fixture
def entries(tenfoot):
    return lambda *arguments: {each["id"]: each for each in tenfoot("catalog", *arguments, "--format", "json").json}


@pytest.fixture
def faults(tenfoot, pack):
    def run(text, **pages):
        found = tenfoot("lint", pack(text, **pages)[1], "--format", "json").json["findings"]
        return [(each["rule"], each["line"]) for each in found]

    return run


@pytest.mark.parametrize("kind", ["monsters", "spells", "classes", "equipment", "magic-items", "weighted-tables"])
def test_untidy_pages_are_read(tenfoot, snapshot, kind):
    ran = tenfoot("catalog", kind, *FEN, "--where", "source=fenland", "--format", "csv")
    assert (ran.out, ran.err) == (snapshot, "")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_pages_may_be_saved_any_way(entries, tmp_path, encoding):
    shutil.copytree(FENLAND, tmp_path / "fen")
    for path in list((tmp_path / "fen").iterdir()):
        path.write_bytes(path.read_text("utf-8").replace("\n", "\r\n").encode(encoding))
    assert entries("monsters", "--pack", "fen") == entries("monsters", *FEN)


@needs_shared
def test_the_published_pages_give_the_catalogs_figures_as_a_pack(entries, pack, tmp_path):
    option, srd = pack("replaces: any"), entries("monsters")
    for name in ("Bear", "Hellhound", "Hydra", "Ghoul", "Dragon", "Cleric", "Cure_Light_Wounds_(Cause_Lt._Wounds)"):
        for page in (SHARED / "data" / "published-srd").glob(f"{name[:17]}*.md" if "(" in name else f"{name}.md"):
            shutil.copy(page, tmp_path / "mine")
    read = {key: each for key, each in entries("monsters", *option).items() if each["source"] == "mine"}
    figures = ("ac", "hit_dice", "hp", "routines", "thac0", "saves", "xp", "movement", "treasure")
    assert len(read) > 20
    assert [(key, name) for key in read for name in figures if read[key][name] != srd[key][name]] == []
    assert entries("classes", *option)["cleric"]["levels"] == entries("classes")["cleric"]["levels"]
    assert entries("spells", *option)["cure_light_wounds"]["reversed"]["name"] == "Cause Light Wounds"


def test_a_page_is_held_to_the_tables(tenfoot, pack, snapshot):
    page = """\
        ## Imp
        | Armor Class | 6 [12] |
        |---|---|
        | Hit Dice    | 2 (9hp) |
        | Attacks     | 1 × bite (1d4 + venom) |
        | THAC0       | 15 [+4] |
        | XP          | 50 |

        - **Venom:** It does 1d6 more.

        ## Imps met
        | d6 | Result |
        |---|---|
        | 1-2 | Imp (1d4) |
        | 4-5 | Imp (2d4) |
        """
    does = "monsters: {imp: {abilities: {Venom: {does: {on_hit: [{name: venom, effects: [{damage: 1d8}]}]}}}}}"
    ran = tenfoot("lint", pack(does, imp=page)[1], "--strict")
    assert (ran.code, ran.out.replace("\\", "/")) == (1, snapshot)


def test_the_catalog_says_where_each_entry_came_from(entries, pack):
    monsters = entries("monsters", *FEN, *pack(DECLARED + TOUGH_GOBLIN))
    assert [monsters[key]["source"] for key in ("orc", "bog_imp", "goblin")] == ["SRD", "Fenland", "mine"]
    rules = entries("rules", *pack("rules: {battle: {reach: 10}}"))
    assert (rules["battle"]["source"], rules["time"]["source"]) == ("mine", "SRD")
    assert rules["battle"]["value"]["reach"] == 10


def test_packs_layer_in_order_and_each_replacement_is_declared(tenfoot, entries, pack):
    first, second = pack("monsters: {imp: {like: goblin}}", "a"), pack("monsters: {Imps: {like: imp, hd: 4}}", "b")
    ran = tenfoot("catalog", "monsters", *first, *second)
    assert (ran.code, "the pack a already has the monster `imp`" in ran.err) == (1, True)
    pack("replaces: {monsters: imp}\nmonsters: {Imps: {like: imp, hd: 4}}", "b")
    assert entries("monsters", *first, *second, *first)["imp"]["hit_dice"]["count"] == 4
    assert tenfoot("catalog", "monsters", *second, *first).code == 1


def test_two_packs_cannot_set_one_rule_by_chance(tenfoot, pack):
    first = pack("rules: {battle: {reach: 10}}", "a")
    assert tenfoot("catalog", *first, *pack("rules: {battle: {least_damage: 2}}")).code == 0
    assert "has already set `battle.reach`" in tenfoot("catalog", *first, *pack("rules: {battle: {reach: 15}}")).err
    assert tenfoot("catalog", *first, *pack("replaces: {rules: battle}\nrules: {battle: {reach: 15}}")).code == 0


FAULTS = {
    "a name that an alias has": ("monsters: {wolf: {like: goblin}}", "clash"),
    "a replacement that is not there": (DECLARED.strip(), "clash"),
    "a replacement of nothing": ("replaces: {items: [zzz]}", "unknown-reference"),
    "a misspelt rule": ("rules: {battle: {raech: 5}}", "unknown-field"),
    "a rule that is unset": ("rules: {battle: {reach: null}}", "missing-field"),
    "a rule out of bounds": ("rules: {battle: {abreast_in_room: 0}}", "bad-value"),
    "a rule that names nothing": ("rules: {exploring: {fatigue: weary}}", "unknown-reference"),
    "a formula that names nothing": ("rules: {figures: {luck: lvl}}", "unknown-reference"),
    "figures in a ring": ("rules: {figures: {a: b + 1, b: a}}", "circular"),
    "a figure that rests on armour class": ("rules: {figures: {guard: ac}}", "circular"),
    "a modifier that rests on a level": ("attributes: {luck: {modifier: score + level}}", "circular"),
    "a formula that is code": ("rules: {figures: {a: __import__('os')}}", "bad-dice"),
    "a figure with a score's name": ("rules: {figures: {str: 1}}", "bad-value"),
    "a save that nobody has": ("rules: {saves: [{id: luck, name: Luck}]}", "missing-field"),
    "a level curve that falls": ("rules: {level_curve: 1000 - level}", "bad-value"),
    "scores that no class can use": ("rules: {creation: {scores: 1d6}}", "bad-value"),
    "an unlisted damage type": (
        "rules: {damage_types: [fire]}\nitems: {x: {like: sword, damage_types: [ice]}}",
        "unknown-reference",
    ),
    "no class": ("removes: {classes: all}", "missing-field"),
    "a class with no cost": ("classes: {sage: {hit_die: d4}}", "missing-field"),
    "too few figures": ("classes: {sage: {levels: 3, xp: [0, 10]}}", "bad-value"),
    "a spell for nobody": ("spells: {zap: {class: sage, level: 1}}", "unknown-reference"),
    "what it has just done away with": (
        "removes: {monsters: orc}\ntables: {t: [{monsters: 2 orcs}]}",
        "unknown-monster",
    ),
    "a line for no event": ("words: {events: {combat.nothing: Hm.}}", "unknown-field"),
    "a line with no such fact": ("words: {events: {combat.damage.glanced: '{who}'}}", "unknown-reference"),
    "another pack": ("packs: other", "include"),
    "a later format": ("format: 2", "bad-value"),
}


@pytest.mark.parametrize(("text", "rule"), FAULTS.values(), ids=FAULTS)
def test_a_fault_in_a_pack_is_told_on_its_line(faults, text, rule):
    assert {fault for fault in faults(f"name: Mine\n{text}") if fault[0] != "lost-entries"} == {
        (rule, text.count("\n") + 2)
    }


@pytest.mark.parametrize("name", ["nowhere", "."])
def test_a_pack_that_is_not_there_is_bad_usage(tenfoot, name):
    assert tenfoot("lint", SAMPLE, "--pack", name).code == 2


def test_a_replacement_is_what_is_fought(tenfoot, pack):
    def wipes(*option):
        ran = tenfoot("fight", "4 goblins", "--tactic", "melee", "--runs", 60, "--jobs", 1, *option, "--format", "json")
        return ran.json["outcomes"]["wipe"]["count"]

    assert wipes(*pack(DECLARED + TOUGH_GOBLIN)) > wipes() + 8


def test_a_class_from_a_page_casts_its_own_spells(play, tmp_path):
    (tmp_path / "party.yaml").write_text("members: [{class: fen witch, hp: 90}]")
    (tmp_path / "a.yaml").write_text(
        crypt("map: '@1.+2'\nrooms: {hall: {at: 1, monsters: 1 heron king, stance: attacks}, vault: {at: 2}}")
    )
    ran = play("enter\ncast leech bolt on heron king\n", *FEN, "--party", "party.yaml", adventure="a.yaml")
    assert "Fen Witch begins a spell" in ran.out


def test_a_compiled_module_and_a_save_need_their_packs_no_more(tenfoot, play, tmp_path):
    shutil.copytree(CINDER_STAIR, tmp_path / "stair")
    study = "--runs", 10, "--jobs", 1, "--format", "json"
    before = tenfoot("simulate", "stair", *study).json
    tenfoot("compile", "stair", "-o", "stair.json")
    play("enter\n", "--save", "game.json", adventure="stair")
    shutil.rmtree(tmp_path / "stair")
    assert tenfoot("simulate", "stair.json", *study).json == before
    assert "Kindler" in play("party\n", adventure="game.json").out


def test_a_compiled_module_takes_only_packs_that_take_nothing_away(tenfoot, pack):
    tenfoot("compile", SAMPLE, "-o", "bell.json")
    assert tenfoot("budget", "bell.json", *pack(DECLARED + TOUGH_GOBLIN)).code == 0
    assert tenfoot("budget", "bell.json", *pack("removes: {monsters: goblin}")).code == 2


@pytest.mark.parametrize(
    "text",
    [
        *(
            f"removes: {{{kind}: all}}"
            for kind in ("attributes", "conditions", "items", "monsters", "spells", "tables")
        ),
        "replaces: all\nclasses: {nobody: {xp: level * 100}}",
        "removes: {classes: [cleric, magic-user]}",
        "rules: {saves: [{id: body, name: Body, aliases: [death]}, {id: luck, name: Luck, usual: 12}]}",
        "rules: {standard_coin: mk}\nrule_tables: {coins: {pp: null, gp: null, ep: null, sp: null, cp: null, mk: 1}}",
    ],
)
def test_what_is_left_of_a_world_can_be_played(tenfoot, pack, text):
    assert tenfoot("generate", "--depth", 2, "--rooms", 6, "--no-tune", "-o", "a.yaml", *pack(text)).code == 0
    assert tenfoot("lint", "a.yaml", "--strict").code == 0
    outcomes = tenfoot("simulate", "a.yaml", "--runs", 3, "--jobs", 1, "--format", "json").json["outcomes"]
    assert outcomes["stalled"]["count"] == 0


def test_a_new_save_takes_over_the_figures_and_the_effects_of_an_old_one(entries, pack):
    ghoul = entries("monsters", *pack("rules: {saves: [{id: body, name: Body, aliases: [paralysis]}]}"))["ghoul"]
    assert (ghoul["saves"], "'save': 'body'" in str(ghoul["abilities"])) == ({"body": 14}, True)


def test_a_world_of_its_own_simulates_plays_and_prints(tenfoot, play, tmp_path):
    run = tenfoot("simulate", CINDER_STAIR, "--trace", 1).out
    assert [each for each in ("armour soaks up", "The blow rings off") if each not in run] == []
    assert [each for each in (" misses ", "AC") if each in run] == []
    assert "BRAWN" in play("party warden\n", adventure=CINDER_STAIR).out
    tenfoot("book", CINDER_STAIR, "-o", "book.md")
    assert "Armour die 4" in (tmp_path / "book.md").read_text("utf-8")
    assert tenfoot("export", CINDER_STAIR, "--to", "osrlib", "-o", "a.json").code == 2


def test_an_export_takes_along_what_it_needs_of_a_pack(tenfoot, tmp_path):
    (tmp_path / "a.yaml").write_text(
        crypt("rooms: {hall: {at: 1, monsters: 2 bog imps, treasure: eel spear}, vault: {at: 2}}")
    )
    tenfoot("export", "a.yaml", *FEN, "--to", "osrlib", "-o", "a.json")
    assert tenfoot("lint", "a.json").code == 0
    assert all(name in (tmp_path / "a.json").read_text("utf-8") for name in ("Bog Imp", "Eel spear"))


@pytest.mark.parametrize(("depth", "shares"), [(1, [0.6, 0.4, 0, 0, 0]), (4, [0, 0.4, 0.3, 0.2, 0.1])])
def test_a_tables_shares_go_by_depth(entries, depth, shares):
    table = entries("bestiary", "--depth", depth, "--pack", CINDER_STAIR / "embers")["bestiary"]
    assert [row["share"] for row in table["rows"]] == pytest.approx(shares)


def test_a_category_with_nothing_at_a_depth_has_no_share(entries, pack):
    option = pack("tables: {drops: [roll on rings, 5 gp], rings: [{treasure: ring of weakness, min_depth: 3}]}")
    shares = [
        [row["share"] for row in entries("drops", "--depth", depth, *option)["drops"]["rows"]] for depth in (2, 3)
    ]
    assert shares == [[0, 1], [0.5, 0.5]]


def test_with_no_pack_the_bestiary_is_the_encounter_table(entries):
    assert list(entries("bestiary", "--depth", 5)) == ["level_4_5"]
