"""What the commands say of an adventure with people in it."""

import json

import pytest
import yaml

from support import PEOPLE, ROOT, SHARED, crypt, needs_shared

RUNS = ("--jobs", 1, "--format", "json", "--runs")
HOSTILE = '<b>&"x" \\N [red]{y}'


@pytest.fixture
def well(tmp_path):
    """The shared adventure, without its routes."""
    before, _, rest = (SHARED / "cases" / "salt-mothers-well.yaml").read_text("utf-8").partition("routes:")
    (tmp_path / "well.yaml").write_text(before + rest[rest.index("dungeons:") :], "utf-8")
    return "well.yaml"


@needs_shared
def test_the_salt_mothers_well_is_won_in_play(play, well):
    script = (ROOT / "tests" / "data" / "salt-mothers-well.play").read_text("utf-8")
    ran = play(script, "--party", "6@4", "--strict", adventure=well)
    assert (ran.code, "The adventure is won!" in ran.out) == (0, True)


@needs_shared
def test_the_simulated_party_sides_with_either_tenant_of_the_well(tenfoot, well):
    factions = tenfoot("simulate", well, "--tactic", "diplomat", *RUNS, 20).json["factions"]
    assert [each["friendly"] > 0 for each in factions] == [True, True]


def test_solve_says_which_topics_and_deeds_can_be_reached(tenfoot, snapshot):
    assert tenfoot("solve", PEOPLE).out == snapshot


def test_a_question_that_loses_the_game_is_found(lint):
    text = """
        doors: {gate: {at: A, requires: {not: {asked: insult}}}}
        map: "@.1.A.2."
        people: {ann: {at: town, topics: {insult: {ask: "Why so ugly?"}, news: {}}}}
        quests: {go: {objectives: {in: {when: {entered: vault}}}, wins: true}}
    """
    found = lint(crypt(text), "--format", "json").json["findings"]
    assert [(each["rule"], "Why so ugly?" in each["message"]) for each in found] == [("soft-lock", True)]


def test_the_report_says_who_was_met_and_counts_retainers_apart(tenfoot, tmp_path):
    report = tenfoot("simulate", PEOPLE, "--report", "page.html", *RUNS, 12).json
    met = {each["id"]: each["met"] for each in report["people"]}
    assert (met["miller"], report["outcomes"]["stalled"]["count"]) == (12, 0)
    assert report["retainers"]["served"] > 0
    assert "The Eelers" in (tmp_path / "page.html").read_text("utf-8")


def test_the_simulated_party_pays_for_what_it_needs(tenfoot, lint):
    text = """
        map: "@.1.A.2."
        doors: {gate: {at: A, requires: {knows: word}}}
        lore: {word: {text: The word.}}
        people: {ann: {at: town, topics: {word: {if: {has: 5 gp, consume: true}, refusal: Pay., do: [learn: word]}}}}
        quests: {go: {objectives: {in: {when: {entered: vault}}}, wins: true}}
    """
    lint(crypt(text))
    assert tenfoot("simulate", "crypt.yaml", *RUNS, 10).json["outcomes"]["victory"]["count"] == 10


def test_the_simulated_party_is_misled_by_a_false_rumour(tenfoot, lint):
    def commands(lore):
        lint(crypt(f"lore: {{gold: {{text: Gold., rumour: true, truth: false{lore}}}}}"))
        return tenfoot("simulate", "crypt.yaml", "--tactic", "reckless", *RUNS, 5).json["commands"]

    assert commands(", points_to: vault") > commands("")


def test_a_party_file_lists_retainers(play, tmp_path):
    party = {"members": [{"class": "fighter"}], "retainers": [{"name": "Odo", "class": "thief", "fee": "1 gp"}]}
    (tmp_path / "party.yaml").write_text(yaml.safe_dump(party), "utf-8")
    assert "Odo leaves the party." in play("dismiss odo", "--party", "party.yaml", "--strict").out


def test_a_player_talks_asks_says_and_offers(play, snapshot):
    script = "ask miller about boy\nask hatch\noffer 10 gp\nenter; ref goto hovel\ntalk; say whitebait\njournal"
    assert play(script, "--strict", adventure=PEOPLE).out == snapshot


def test_a_game_saved_in_the_middle_of_a_conversation_goes_on(play):
    play("talk to miller; ask 1; save game.json", "--strict", adventure=PEOPLE)
    assert "whitebait" in play("load game.json\nask 1", "--strict", adventure=PEOPLE).out


def test_the_book_has_a_cast_factions_and_rumours(tenfoot, tmp_path, snapshot):
    tenfoot("book", PEOPLE, "-o", "book.md")
    assert (tmp_path / "book.md").read_text("utf-8").partition("## Other monsters")[0] == snapshot


def test_the_story_map_joins_people_lore_gates_and_quests(tenfoot, tmp_path):
    tenfoot("map", PEOPLE, "--story", "-o", "maps", "--format", "svg")
    drawing = (tmp_path / "maps" / "story.svg").read_text("utf-8")
    assert [name for name in ("Aunt Lamprey", "Hatch", "The Eelers", "Cleared the weir") if name not in drawing] == []


def test_authors_text_stays_text(tenfoot, lint, tmp_path):
    person = {
        "name": HOSTILE,
        "at": "town",
        "wants": HOSTILE,
        "topics": {"t": {"says": HOSTILE, "do": [{"learn": "l"}]}},
    }
    lint(crypt(f"people: {json.dumps({'ann': person})}\nlore: {json.dumps({'l': {'text': HOSTILE}})}"))
    tenfoot("map", "crypt.yaml", "--story", "-o", ".", "--format", "svg")
    tenfoot("book", "crypt.yaml", "-o", "book.html")
    tenfoot("simulate", "crypt.yaml", "--runs", 1, "--report", "page.html")
    for name in ("story.svg", "book.html", "page.html"):
        text = (tmp_path / name).read_text("utf-8")
        assert ("<b>&" in text, "&lt;b&gt;&amp;" in text, "\\N [red]{y}" in text) == (False, True, True), name


def test_a_compiled_module_plays_as_its_source(tenfoot):
    tenfoot("compile", PEOPLE, "-o", "module.json")
    assert tenfoot("simulate", "module.json", *RUNS, 4).json == tenfoot("simulate", PEOPLE, *RUNS, 4).json


def test_an_export_says_that_it_leaves_people_out(tenfoot):
    ran = tenfoot("export", PEOPLE, "--to", "osrlib", "-o", "out.json", "--force")
    assert (ran.code, "people" in ran.out + ran.err) == (0, True)
