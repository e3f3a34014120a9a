import json
import re
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt
from PIL import Image

from support import BEES, EVERYTHING, FUNHOUSE, LIVING, PEOPLE, ROOT, SAMPLE, crypt
from tenfoot.srd.catalog.load import load_world
from tenfoot.syntax.json_records import to_plain
from tenfoot_engine.model.mechanics import Mechanics

HOSTILE = ["<script>alert(1)</script>", "[red]", "=1+1", "*a* | [b](c) &amp; {{ 7 }}"]


def words_in(svg):
    return [each.text for each in ElementTree.parse(svg).iterfind(".//{*}text")]


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


@pytest.fixture
def book(tenfoot, tmp_path):
    """The text of the Markdown book, for a path or for a crypt's fields."""

    def run(adventure):
        if isinstance(adventure, str):
            (tmp_path / "crypt.yaml").write_text(crypt(adventure), "utf-8")
            adventure = "crypt.yaml"
        ran = tenfoot("book", adventure, "-o", "book.md")
        assert ran.code == 0, ran.out + ran.err
        return (tmp_path / "book.md").read_text("utf-8").partition("## Licence")[0].replace("\\", "")

    return run


def entry(text, heading):
    return text.partition(f"# {heading}\n")[2].partition("\n#")[0]


def test_each_level_is_drawn_twice_in_each_format(tenfoot, tmp_path):
    assert tenfoot("map", SAMPLE, "-o", "maps").code == 0
    names = {f"abbey-{n}{who}.{kind}" for n in (1, 2) for who in ("", "-players") for kind in ("svg", "png")}
    assert {path.name for path in (tmp_path / "maps").iterdir()} == names
    assert {"1", "6", "S", "T", "Secret door", "Stairs down", "Portcullis"} <= set(words_in("maps/abbey-1.svg"))
    assert (tmp_path / "maps/abbey-1.svg").read_bytes() == (ROOT / "docs/pictures/map.svg").read_bytes().replace(
        b"\r", b""
    )


@pytest.mark.parametrize(("style", "coloured"), [("blue", True), ("bw", False)])
def test_styles(tenfoot, style, coloured):
    tenfoot("map", SAMPLE, "-o", ".", "--style", style, "--format", "png", "--pixels", 10)
    assert (
        any(len(set(colour)) > 1 for _, colour in Image.open("abbey-1.png").convert("RGB").getcolors(1 << 24))
        == coloured
    )


def test_the_players_map_is_the_same_with_secrets_as_without(tenfoot, tmp_path):
    plain = "map: '@.1.+.2.'"
    secretive = """
        map: '@T1.A.2.$.3.'
        rooms: {hall: {at: 1, trap: {damage: 1d6}}, vault: {at: 2}, cell: {at: 3}}
        doors: {gate: {at: A, locked: true, trap: {damage: 1d6}}}
        traps: {pit: {at: T, fall: 10}}
    """
    for name, fields in (("plain", plain), ("secretive", secretive)):
        (tmp_path / "crypt.yaml").write_text(crypt(fields))
        tenfoot("map", "crypt.yaml", "-o", name, "--pixels", 10)
    for file, same in (("crypt-1-players.svg", True), ("crypt-1-players.png", True), ("crypt-1.svg", False)):
        assert ((tmp_path / "plain" / file).read_bytes() == (tmp_path / "secretive" / file).read_bytes()) == same


def test_the_book_in_markdown(tenfoot, tmp_path, snapshot):
    assert tenfoot("book", EVERYTHING, "-o", "mine.md").code == 0
    book, _, licence = (tmp_path / "mine.md").read_text("utf-8").partition("## Licence")
    assert book == snapshot
    assert "OPEN GAME LICENSE" in licence
    assert all((tmp_path / link).is_file() for link in re.findall(r"\]\((.*?)\)", book))


def test_the_page_is_self_contained(tenfoot, tmp_path):
    assert tenfoot("book", FUNHOUSE, "-o", "book.html").code == 0
    html = (tmp_path / "book.html").read_text("utf-8")
    assert "svg" in Page(html).tags
    assert not re.search(r'src=|href="(?!#)|url\(|@import', html)


@pytest.mark.parametrize("command", [("book", "-o", "out.txt"), ("export", "--to", "osrlib", "-o", "out.txt")])
def test_only_its_own_file_is_replaced(tenfoot, tmp_path, command):
    assert [tenfoot(command[0], SAMPLE, *command[1:]).code for _ in range(2)] == [0, 0]
    (tmp_path / "out.txt").write_text("mine")
    assert tenfoot(command[0], SAMPLE, *command[1:]).code == 2
    assert (tmp_path / "out.txt").read_text() == "mine"


@pytest.mark.parametrize("name", HOSTILE)
def test_an_authors_text_stays_text(tenfoot, tmp_path, name):
    quoted = json.dumps(name)
    text = crypt(f"rooms: {{hall: {{at: 1, name: {quoted}, label: {quoted}, treasure: 5 gp}}, vault: {{at: 2}}}}")
    (tmp_path / "crypt.yaml").write_text(text.replace("  crypt:\n", f"  crypt:\n    name: {quoted}\n"))
    tenfoot("map", "crypt.yaml", "-o", ".", "--pixels", 10)
    assert words_in("crypt-1.svg").count(name) == 2
    tenfoot("book", "crypt.yaml", "-o", "book.html")
    tenfoot("book", "crypt.yaml", "-o", "book.md")
    ran = tenfoot("simulate", "crypt.yaml", "--runs", 2, "--report", "report.html")
    pages = [(tmp_path / each).read_text("utf-8") for each in ("book.html", "report.html")]
    pages.append(MarkdownIt("js-default", {"html": True}).render((tmp_path / "book.md").read_text("utf-8")))
    for page in map(Page, pages):
        assert name in page.text
        assert "script" not in page.tags
    assert name in ran.out + tenfoot("budget", "crypt.yaml").out
    tenfoot("export", "crypt.yaml", "--to", "osrlib", "-o", "osr.json")
    tenfoot("import", "osr.json", "-o", "back.yaml")
    assert name in tenfoot("budget", "back.yaml").out


def test_a_secret_level_does_not_give_away_the_way_to_it(tenfoot, tmp_path):
    below = "      2: {map: '<.3.', rooms: {deep: {at: 3}}}\n"
    (tmp_path / "crypt.yaml").write_text(crypt("map: '@.1.$.2>'") + below)
    assert tenfoot("map", "crypt.yaml", "-o", ".", "--format", "svg").code == 0
    assert ["Stairs" in " ".join(words_in(f"crypt-{n}-players.svg")) for n in (1, 2)] == [False, True]


def test_a_save_for_half_halves_only_damage(book):
    text = book("traps: {gas: {at: 1, damage: 1d6, kills: true, save: death, on_save: half}}")
    assert "1d6 damage; save versus death for half, and if it fails, death." in text


def test_an_item_like_a_magic_sword_is_not_given_the_text_about_all_swords(book):
    text = book("items: {biter: {like: sword +1}, brand: {like: 'sword +1, flaming'}}")
    assert "### Biter\n\nA kind of sword +1. Magic, +1.\n" in text
    assert "Some swords" not in text
    assert "torch" in entry(text, "Brand")


def test_a_rooms_key_has_what_the_referee_needs_there(book):
    text = book(BEES)
    expected = {
        "4. Counting house": "**Quest:** “Sundries”: see “Bring the ledger to the parson”.",
        "5. Steward's parlour": "**Monsters:** 3 Bailiffs and Jocelyn Crake.",
        "10. Long cellar": "Shut until the party uses the Windlass",
        "11. Stairhead": "**South:** Corridor to 2 (locked iron-bound door).",
        "17. Scrapers' camp": "By the Barrel chute from Cooperage (9), one way.",
        "19. Rendering floor": "**Changes:** After 4 days: see the timetable.",
        "26. The drones' club": "gives up the Sugar loaf (once is enough).",
        "27. Smoke house": "the curtain of fanners of Fanning gallery (40) can now be passed.",
        "29. Guard cell": "Indifferent if standing with the Hive is 1 or more.",
        "30. Dancing floor": "**If it turns to moth silk:** It hangs from roof to floor",
        "37. Brood comb": "38 (cap of the queen cell)",
        "42. The sickroom": "“Silence the voice” and “Tell the bees”.",
    }
    assert {room: words for room, words in expected.items() if words not in entry(text, room)} == {}


def test_each_thing_is_printed_once_and_in_its_place(book):
    text = book(BEES)
    in_order = ["died three winters ago", "## Setting out", "## Quests", "### Rumours"]
    assert sorted(in_order, key=text.index) == in_order
    for words in ("The flue draws", "Carrying a warming pan", "walks backwards", "You are daubed"):
        assert text.count(words) == 1
    assert not re.search(r"NA 0|TT none|[Tt]he [Tt]he |Modifiers|Prevents|Types|defences|Puff \(|Eat \(", text)


def test_notes_names_and_distances(book, tmp_path):
    text = crypt("""
        rooms: {hall: {at: 1, monsters: 2 orcs, distance: 20}, vault: {at: 2}}
        features: {lever: {at: hall}}
        triggers:
          a: {name: The lever is pulled, when: {used: lever}, repeat: true, do: [{set: pulled}]}
          b: {name: Alarm, when: {flag: pulled}, if: {has: torch}, refusal: Only a click., do: [xp: 5]}
    """)
    (tmp_path / "noted.yaml").write_text(text.replace("  crypt:\n", "  crypt:\n    notes: It floods.\n"))
    text = book(tmp_path / "noted.yaml")
    assert "**Referee:** It floods." in entry(text, "Crypt")
    assert "2 Orcs. Met 20’ away." in text
    assert "**Lever:** The lever is pulled: If used: see “Alarm”." in text
    assert "When the party uses the Lever in Hall (1) (once):" in entry(text, "Alarm")
    assert "Otherwise, read: “Only a click.”" in entry(text, "Alarm")


@pytest.mark.parametrize(
    ("flags", "otherwise", "at_the_lever", "at_the_gate"),
    [
        ("{}", "[xp: 1]", "", "the party has not used the Lever in Hall (1)"),
        (
            "{up_1: {name: The sluice is open}}",
            "[xp: 1]",
            "From now on, the sluice is open; ",
            "the sluice is not open (see 1)",
        ),
        (
            "{up_1: {name: Sluice}}",
            "[{set: up_1, to: false}]",
            "Tick “Sluice”; ",
            "“Sluice” is not ticked (see 1 and 2)",
        ),
    ],
)
def test_a_flag_is_told_by_its_cause_or_by_its_name(book, flags, otherwise, at_the_lever, at_the_gate):
    text = book(f"""
        map: '@.1.A.2.'
        doors: {{hatch: {{at: A, requires: {{not: {{flag: up_1}}}}}}}}
        features: {{lever: {{at: hall}}}}
        flags: {flags}
        triggers:
          pull_it: {{when: {{used: lever}}, do: [set: up_1]}}
          reset_it: {{when: {{entered: vault}}, do: {otherwise}}}
    """)
    assert f"{at_the_lever}the hatch between".lower() in text.lower()
    assert f"Passable only if {at_the_gate}" in text
    assert not re.search("(?i)up.1|pull.it|reset.it", text)


@pytest.mark.parametrize("path", [BEES, FUNHOUSE, LIVING, PEOPLE])
def test_no_id_or_mark_shows(tenfoot, tmp_path, path):
    tenfoot("book", path, "-o", "book.html")
    text = Page(re.sub("(?s)<style>.*</style>", "", (tmp_path / "book.html").read_text("utf-8"))).text
    assert re.findall(r"\w+_\w+|@\w+|\bflag\b|[0-9a-f]{12}|[\ufdd0-\ufdef]", text) == []


@pytest.mark.parametrize(
    ("requires", "expected"),
    [
        ("{any: [{flag: up}, {has: rope}]}", "The hatch between Hall (1) and Vault (2) can now be passed."),
        ("{not: {flag: up}}", "The hatch between Hall (1) and Vault (2) is now barred."),
        ("{all: [{flag: up}, {has: rope}]}", "This matters at the hatch between"),
    ],
)
def test_a_lever_says_what_its_flag_does_to_a_gate(book, requires, expected):
    text = book(f"""
        map: '@.1.A.2.'
        doors: {{hatch: {{at: A, requires: {requires}}}}}
        features: {{lever: {{at: hall}}}}
        triggers: {{pull: {{when: {{used: lever}}, do: [{{set: up}}]}}}}
    """)
    assert expected in text


@pytest.mark.parametrize(
    ("does", "expected"),
    [
        ("{modifiers: {attack: -2, damage: -2, saves: 1}}", "-2 to hit and damage, +1 to saves."),
        ("{prevents: [attacking, casting]}", "Cannot attack or cast spells."),
        ("{defences: [{against: [fire], doubles: true}]}", "Takes double damage from fire."),
        ("{traits: [stays_put], surprises: 0-in-6}", "Never gives chase. Never surprises."),
        ("{immune: [asleep, stunned, fire]}", "Immune to sleep, being stunned and fire."),
    ],
)
def test_mechanics_are_worded(book, does, expected):
    assert entry(book(f"conditions: {{odd: {{does: {does}}}}}"), "Odd").strip() == expected


def test_every_ability_in_the_catalog_can_be_worded_without_its_text(book):
    monsters = [each for each in load_world().monsters.values() if not each.leads]
    written = {
        f"beast_{number}": {
            "like": monster.id,
            "abilities": {a.name: {"does": to_plain(Mechanics, a.mechanics)} for a in monster.abilities if a.mechanics},
        }
        for number, monster in enumerate(monsters)
    }
    text = book(f"monsters: {json.dumps(written)}")
    assert "Closes and strikes in one round from" in text
    assert not re.search(r"[a-z]_[a-z]|\w+=|None|True", text.partition("## New monsters")[2])


@pytest.mark.parametrize(
    ("description", "repeated"),
    [("It burns for 2d6, with a save for half damage.", False), ("It does 2d6 damage.", True), ("It is red.", True)],
)
def test_an_items_mechanics_are_left_out_only_if_its_description_has_them(book, description, repeated):
    use = "{id: burn, effects: [{save: wands, halves: true, failed: [{damage: 2d6}]}]}"
    text = book(f"items: {{coal: {{kind: miscellaneous, description: '{description}', does: {{uses: [{use}]}}}}}}")
    assert ("save versus wands for half" in text) == repeated


@pytest.mark.parametrize(("lair", "listed"), [("false", False), ("true", True)])
def test_leaders_are_a_special_only_in_a_lair(book, lair, listed):
    hall = entry(book(f"rooms: {{hall: {{at: 1, monsters: 4 goblins, lair: {lair}}}, vault: {{at: 2}}}}"), "1. Hall")
    assert ["goblin king" in hall, "wolf riders" in hall, "hoard" in hall] == [listed, listed, False]
    assert "hate dwarves" in hall


def test_a_table_that_levels_share_is_printed_once(book):
    text = book("""
        rooms: {hall: {at: 1, monsters: roll on pests}, vault: {at: 2}}
        wandering: {table: pests}
        tables: {pests: [{monsters: 1 orc, text: Whistling.}]}
    """)
    assert text.count("Whistling.") == 1
    assert "on “Pests”" in text


NAMES = """
    map: '@.1.A.2.'
    rooms: {hall: {at: 1, treasure: [wat, bellows, 2 sugar loaves]}, vault: {at: 2, monsters: 1 gaffer}}
    doors: {hatch: {at: A, requires: {all: [{has: wat}, {has: bellows}, {has: sugar_loaf}]}}}
    monsters: {gaffer: {like: goblin, name: The Gaffer}}
    items: {wat: {name: Wat Tansy}, bellows: {name: The Dame's bellows}, sugar_loaf: {}}
"""


def test_a_name_gets_no_article_or_number_that_it_does_not_want(book):
    text = book(NAMES)
    assert "the party has Wat Tansy, the Dame's bellows and the Sugar loaf." in text
    assert "**Monsters:** The Gaffer." in text
    assert "2 Sugar loaves" in text


def test_nor_does_it_in_play(play, tmp_path):
    weapons = "{a: {like: dagger, name: The Tooth}, b: {like: dagger, name: Old Nick}, c: {like: dagger, name: Shiv}}"
    (tmp_path / "crypt.yaml").write_text(crypt(f"items: {weapons}"))
    typed = "".join(f"ref give {name} to fighter\nequip fighter {name}\n" for name in ("the tooth", "old nick", "shiv"))
    out = play(typed, adventure="crypt.yaml").out
    assert re.findall(r"readies (.*)\.", out) == ["the Tooth", "Old Nick", "the Shiv"]


@pytest.mark.parametrize(
    ("written", "printed"),
    [
        ('Three knocks. "Your mistress is dead."', "“Three knocks. ‘Your mistress is dead.’”"),
        ("\"She said 'don't' twice.\"", "“‘She said “don’t” twice.’”"),
        ("'Tis the bees' 10' pole, 2\" thick.", "“’Tis the bees’ 10’ pole, 2” thick.”"),
        ("A card: 'Gone <out>'.", "“A card: ‘Gone <out>’.”"),
    ],
)
def test_the_page_has_a_printers_quotes(tenfoot, tmp_path, written, printed):
    triggers = f"triggers: {{a: {{when: {{entered: hall}}, do: [journal: {json.dumps(written)}]}}}}"
    (tmp_path / "crypt.yaml").write_text(crypt(triggers))
    tenfoot("book", "crypt.yaml", "-o", "book.html")
    assert printed in Page((tmp_path / "book.html").read_text("utf-8")).text


def test_only_the_referees_map_says_where_links_lead(tenfoot):
    tenfoot("map", BEES, "-o", ".", "--format", "svg")
    captions = {
        name: {each for each in words_in(f"skep-hill-{name}.svg") if each.startswith(("to ", "from ", "Landing"))}
        for name in ("2", "3", "2-players", "3-players")
    }
    assert captions == {
        "2": {"to 11", "to 14", "to 28", "to 32", "to 33", "from 9", "Landing"},
        "3": {"to level 2 (a)", "to level 2 (b)", "from 27", "Landing"},
        "2-players": set(),
        "3-players": set(),
    }


def test_a_caption_with_no_room_on_the_floor_goes_in_the_rock(tenfoot, tmp_path):
    links = "map: '@.1C+.2.'\nlinks: {slide: {at: C, kind: chute, to: vault}}\nfeatures: {urn: {at: hall}}"
    (tmp_path / "crypt.yaml").write_text(crypt(links))
    tenfoot("map", "crypt.yaml", "-o", ".", "--format", "svg")
    heights = {
        each.text: float(re.search(r" (\S+)\)", each.get("transform"))[1])
        for each in ElementTree.parse("crypt-1.svg").iterfind(".//{*}text")
    }
    assert all(abs(heights[caption] - 0.5) > 0.9 for caption in ("to 2", "from 1"))
    assert "Feature" in heights
