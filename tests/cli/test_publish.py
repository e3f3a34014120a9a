import json
import re
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt
from PIL import Image

from support import EVERYTHING, FUNHOUSE, ROOT, SAMPLE, crypt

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


def test_each_level_is_drawn_twice_in_each_format(tenfoot, tmp_path):
    assert tenfoot("map", SAMPLE, "-o", "maps").code == 0
    names = {f"abbey-{n}{who}.{kind}" for n in (1, 2) for who in ("", "-players") for kind in ("svg", "png")}
    assert {path.name for path in (tmp_path / "maps").iterdir()} == names
    assert {"1", "6", "S", "T", "Secret door", "Stairs down", "Portcullis"} <= set(words_in("maps/abbey-1.svg"))
    assert (tmp_path / "maps/abbey-1.svg").read_bytes() == (ROOT / "docs/map.svg").read_bytes().replace(b"\r", b"")


@pytest.mark.parametrize(("style", "coloured"), [("blue", True), ("bw", False)])
def test_styles(tenfoot, style, coloured):
    tenfoot("map", SAMPLE, "-o", ".", "--style", style, "--format", "png", "--pixels", 10)
    assert any(len(set(colour)) > 1 for _, colour in Image.open("abbey-1.png").getcolors()) == coloured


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


def test_a_save_for_half_halves_only_damage(tenfoot, tmp_path):
    trap = "{at: 1, damage: 1d6, kills: true, save: death, on_save: half}"
    (tmp_path / "crypt.yaml").write_text(crypt(f"traps: {{gas: {trap}}}"))
    tenfoot("book", "crypt.yaml", "-o", "book.md")
    book = (tmp_path / "book.md").read_text("utf-8")
    assert "1d6 damage; save versus death for half, and if it fails, death." in book


def test_an_item_like_a_magic_sword_is_not_given_the_text_about_all_swords(tenfoot, tmp_path):
    items = "items: {biter: {like: sword +1}, brand: {like: 'sword +1, flaming'}}\n"
    (tmp_path / "crypt.yaml").write_text(crypt("") + items)
    tenfoot("book", "crypt.yaml", "-o", "book.md")
    book = (tmp_path / "book.md").read_text("utf-8")
    assert "### Biter\n\nA kind of sword +1. Magic, +1.\n" in book
    assert "Some swords" not in book
    assert "torch" in book.partition("### Brand")[2].partition("## Licence")[0]
