"""What the commands say of an adventure with routes, hexes and sites."""

import json
from math import sqrt

import pytest
import yaml

from support import OVERLAND, SHARED, crypt, needs_shared

RUNS = ("--jobs", 1, "--format", "json", "--runs")
HOSTILE = '<b>&"x" \\N [red]{y}'
FETCH = """
rooms: {hall: {at: 1}, vault: {at: 2, treasure: idol}}
items: {idol: {name: Idol}}
quests: {main: {objectives: {fetch: {when: {entered: town}, if: {has: idol}}}, wins: true%s}}
"""
TEXT_MAPPER = """\
# The valley
0101 light-green grass village "Éyam" 20
0102 green fir-forest
0102 tower "Owl's Watch"
0201 water
0202 grey swamp "Stinking Fen"
0203 purple crystal
0101-0203 road
0101-0202 border
include gnomeyland.txt
"""


def hexes(*terrains, fails="", more=""):
    lines = [
        f"01{row:02} {each}" for row, each in enumerate(["clear town", *terrains[:-1], f"{terrains[-1]} crypt"], 1)
    ]
    drawn = json.dumps("\n".join(lines))
    return crypt(
        FETCH % (fails and f", fails: {{after: {fails}}}") + f"wilderness: {{wandering: none, map: {drawn}}}\n{more}"
    )


def solved(tenfoot, lint, text):
    lint(text)
    return tenfoot("solve", "crypt.yaml", "--format", "json").json


def test_solve_counts_the_days(tenfoot, snapshot):
    assert tenfoot("lint", "--strict", OVERLAND).code == 0
    assert tenfoot("solve", OVERLAND).out == snapshot


@pytest.mark.parametrize(("days", "winnable"), [("97 hours", True), ("4 days", None), ("3 days", False)])
def test_a_deadline_is_judged_by_the_quickest_march(tenfoot, lint, days, winnable):
    """Two days each way, or a third of a day less with a forced march at the end."""
    assert solved(tenfoot, lint, hexes(*["clear"] * 8, fails=days))["winnable"] is winnable


def test_horses_that_the_town_sells_meet_a_deadline(tenfoot, lint):
    assert solved(tenfoot, lint, hexes(*["clear"] * 8, fails="3 days", more="town: {sells: riding horse}"))["winnable"]


def test_water_bars_the_way_unless_there_is_a_boat(tenfoot, lint):
    assert "lies beyond water" in lint(hexes("lake", "clear")).out
    assert solved(tenfoot, lint, hexes("lake", "clear", more="town: {sells: canoe}"))["walkthrough"][0] == "Buy Canoe."
    assert tenfoot("simulate", "crypt.yaml", "--party", "6@3", *RUNS, 5).json["outcomes"]["victory"]["count"] == 5


def test_a_one_way_route_to_a_dead_end_is_a_soft_lock_that_the_party_avoids(tenfoot, rules_broken):
    text = """
sites: {pit: {treasure: 5 gp}}
routes:
  road: {from: town, to: crypt, takes: 2 days, wandering: none}
  slide: {from: town, to: pit, takes: 1 hour, one_way: true, wandering: none}
"""
    assert rules_broken(crypt(FETCH % "" + text)) == ["soft-lock"]
    assert tenfoot("simulate", "crypt.yaml", *RUNS, 5).json["outcomes"]["victory"]["count"] == 5


def test_the_party_takes_the_safer_way_unless_time_is_short(tenfoot, lint):
    routes = """
routes:
  cut: {from: town, to: crypt, takes: 2 days, wandering: {chance: 5-in-6, table: [{text: Howls.}]}}
  round: {from: town, to: crypt, takes: 3 days, wandering: none}
"""
    days = []
    for fails in ("", ", fails: {after: 5 days}"):
        lint(crypt(FETCH % fails + routes))
        days.append(tenfoot("simulate", "crypt.yaml", "--party", "4@3", *RUNS, 3).json["journey"]["days"])
    assert days == [6, 4]


def test_the_party_searches_for_a_hidden_dungeon(tenfoot, lint):
    lint(hexes("settled", "settled").replace("    levels:", "    hidden: 5-in-6\n    levels:"))
    assert tenfoot("simulate", "crypt.yaml", "--party", "4@3", *RUNS, 5).json["outcomes"]["victory"]["count"] == 5


def test_the_party_turns_back_before_its_food_runs_out(tenfoot, lint):
    sites = {f"s{n}": {"treasure": "5 gp"} for n in range(12)}
    ends = ["town", *sites]
    routes = {f"r{n}": {"from": ends[n], "to": ends[n + 1], "takes": "2 days", "wandering": "none"} for n in range(12)}
    lint(json.dumps({"format": 1, "name": "Far", "sites": sites, "routes": routes}))
    report = tenfoot("simulate", "crypt.yaml", "--party", "4@5", *RUNS, 4).json
    assert (report["outcomes"]["victory"]["count"], report["deaths"]["mean"], report["trips"]["mean"] > 1) == (
        4,
        0,
        True,
    )


@pytest.mark.parametrize(
    ("terrain", "lost", "met"), [("clear", 1, 1), ("forest", 2, 2), ("desert", 3, 2), ("swamp", 3, 3)]
)
def test_the_reported_rates_are_the_srds(tenfoot, lint, terrain, lost, met):
    text = hexes(*[terrain] * 12).replace("wandering: none, map", "scale: 24, wandering: {table: [{text: Fog.}]}, map")
    lint(text.replace("clear town", f"{terrain} town") + "rules: {deprivation_penalties: false}\n")
    [found] = tenfoot("simulate", "crypt.yaml", "--party", "1@9", *RUNS, 20).json["journey"]["terrains"]
    for checks, in_six in ((found["lost"], lost), (found["encounters"], met)):
        assert checks["passed"] / checks["made"] == pytest.approx(in_six / 6, abs=1.6 / sqrt(checks["made"]))


def test_the_reports_set_the_journey_apart(tenfoot, tmp_path, snapshot):
    ran = tenfoot("simulate", OVERLAND, "--report", "page.html", *RUNS, 10)
    assert (ran.json["outcomes"]["victory"]["count"] >= 9, ran.json["journey"]["days"] < ran.json["days"]["mean"]) == (
        True,
        True,
    )
    assert "The journey takes" in (tmp_path / "page.html").read_text("utf-8")
    assert tenfoot("budget", OVERLAND).out == snapshot


@needs_shared
def test_the_salt_mothers_well_runs_whole(tenfoot):
    report = tenfoot("simulate", SHARED / "cases" / "salt-mothers-well.yaml", "--party", "6@4", *RUNS, 10).json
    assert (report["outcomes"]["victory"]["count"] > 5, report["journey"]["days"] > 1) == (True, True)


def test_a_journey_in_play(play, snapshot):
    script = "look\ntravel by drove\nleave; look\ntravel back\ntravel eelgate\ntravel se; map\ntravel staithe\n"
    script += "look; prices\ncamp\nforage\nscout\ntravel heronry\nhome\n"
    assert play(script, "--party", "2@9", adventure=OVERLAND).out == snapshot


def test_the_book_gives_travel_times_and_tables(tenfoot, tmp_path, snapshot):
    tenfoot("book", OVERLAND, "-o", "book.md")
    text = (tmp_path / "book.md").read_text("utf-8")
    assert text[text.index("## The Sedge Marches") : text.index("## The Heron King")] == snapshot
    assert (text.count("Encounters: Marsh\n"), (tmp_path / "book-maps" / "routes.svg").is_file()) == (1, True)


def test_the_players_maps_leave_out_what_is_hidden_and_text_stays_text(tenfoot, tmp_path):
    written = yaml.safe_load(OVERLAND.read_text("utf-8"))
    written["sites"]["heronry"]["name"] = written["routes"]["drove"]["name"] = HOSTILE
    written["routes"]["secret"] = {"from": "town", "to": "stones", "takes": "1 day"}
    (tmp_path / "a.yaml").write_text(json.dumps(written), "utf-8")
    assert tenfoot("map", "a.yaml", "-o", "maps", "--format", "svg").code == 0
    assert tenfoot("map", "a.yaml", "-o", "maps", "--format", "svg", "--story").code == 0
    for stem in ("wilderness", "routes"):
        referee, players = ((tmp_path / "maps" / f"{stem}{end}.svg").read_text("utf-8") for end in ("", "-players"))
        assert ("Nine" in referee, "Nine" in players, "<b>" in referee, "&lt;b&gt;" in referee) == (
            True,
            False,
            False,
            True,
        )


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_a_text_mapper_file_is_imported(tenfoot, tmp_path, snapshot, ending):
    (tmp_path / "valley.txt").write_bytes(TEXT_MAPPER.replace("\n", ending).encode())
    assert tenfoot("import", "valley.txt", "-o", "valley.yaml").code == 0
    assert (tmp_path / "valley.yaml").read_text("utf-8").partition("\n")[2] == snapshot(name="valley")
    assert tenfoot("lint", "valley.yaml").code == 0


def test_an_export_to_osrlib_keeps_the_time_from_town(tenfoot, lint, tmp_path):
    lint(hexes(*["clear"] * 4))
    assert tenfoot("export", "crypt.yaml", "--to", "osrlib", "-o", "out.json").code == 0
    assert json.loads((tmp_path / "out.json").read_bytes())["payload"]["town"]["travel_turns"] == {"crypt": 144}
    assert tenfoot("export", OVERLAND, "--to", "osrlib", "-o", "other.json").code == 2


def test_faults_are_reported_where_they_are(lint, snapshot):
    text = """
town: {sells: [hors, idol]}
items: {idol: {name: Idol}}
sites: {ford: {}, hall: {}}
lore: {tale: {text: So., reveals: ford}}
routes:
  a: {from: town, to: frod, takes: 1 day}
  b: {from: town, to: vault}
  c: {from: ford, to: ford, takes: 1 day, miles: 3, terrain: swomp}
wilderness:
  scale: a league
  terrain: {bog: {like: marhs, lost: 6-in-6}}
  map: |
    The valley
    0101 Clear Town
    0101 forest
    0102 forrest ford

    0103 hills ford cript  # a comment
    0101-0103 canal
"""
    assert lint(crypt(text)).out == snapshot
