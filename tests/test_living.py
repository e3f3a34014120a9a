"""What the commands say of an adventure with clocks, alarms, terrain and endings."""

import pytest

from support import LIVING, crypt

RACE = """
    map: "@.1........................+.2."
    quests:
      race: {{objectives: {{go: {{when: {{entered: vault}}}}}}, wins: true, fails: {{after: {}}}}}
"""


@pytest.mark.parametrize(("deadline", "winnable"), [("1 turn", False), ("6 turns", True)])
def test_a_deadline_that_the_quickest_play_misses_cannot_be_won(tenfoot, lint, deadline, winnable):
    lint(crypt(RACE.format(deadline)))
    assert tenfoot("solve", "crypt.yaml", "--format", "json").json["winnable"] is winnable


def test_a_roll_that_cannot_be_tried_again_is_a_luck_gate_with_its_odds(tenfoot, rules_broken):
    text = """
        features:
          dice: {at: hall, limit: once, does: [{chance: 1-in-4, passed: [end: won]}]}
        endings: {won: {outcome: victory}}
    """
    assert "luck-gate" in rules_broken(crypt(text))
    assert tenfoot("solve", "crypt.yaml", "--format", "json").json["odds"] == pytest.approx(0.25)


def test_solve_gives_the_time_to_spare_and_the_endings(tenfoot, snapshot):
    assert tenfoot("solve", LIVING).out == snapshot


def test_the_report_counts_endings_and_alarms(tenfoot, tmp_path):
    report = tenfoot("simulate", LIVING, "--runs", 12, "--jobs", 1, "--format", "json", "--report", "page.html").json
    outcomes = report["outcomes"]
    assert (
        sum(each["reached"]["count"] for each in report["endings"])
        == outcomes["victory"]["count"] + outcomes["defeat"]["count"]
    )
    assert (len(report["alarms"]), outcomes["stalled"]["count"]) == (1, 0)
    assert "Heroes of the weir" in (tmp_path / "page.html").read_text("utf-8")


def test_a_balance_row_limits_defeat(tenfoot, lint):
    lint(
        crypt("endings: {doom: {when: {entered: hall}, outcome: defeat}}\nbalance: [{party: 4@1, defeat: {max: 10%}}]")
    )
    assert tenfoot("simulate", "crypt.yaml", "--runs", 5, "--jobs", 1).code == 1


def test_the_book_has_timetables_orders_of_battle_and_tables(tenfoot, tmp_path, snapshot):
    tenfoot("book", LIVING, "-o", "book.md")
    assert (tmp_path / "book.md").read_text("utf-8").partition("## Other monsters")[0] == snapshot


def test_the_map_has_a_symbol_for_each_terrain_and_feature(tenfoot, tmp_path):
    tenfoot("map", LIVING, "-o", "maps", "--format", "svg")
    drawing = (tmp_path / "maps" / "weir-1.svg").read_text("utf-8")
    assert [name for name in ("Fountain", "Altar", "Wheel", "Deep water", "Chasm") if f">{name}<" not in drawing] == []


def test_a_player_answers_a_riddle(play):
    told = play("enter; ref goto library; light; use lectern\nsay fire\nsay Water", adventure=LIVING).out
    assert "What runs, and has no legs?" in told
    assert "Lectern" in told.rpartition("say Water")[2]


def test_a_compiled_module_plays_as_its_source(tenfoot):
    tenfoot("compile", LIVING, "-o", "module.json")
    runs = ("--runs", 4, "--jobs", 1, "--format", "json")
    assert tenfoot("simulate", "module.json", *runs).json == tenfoot("simulate", LIVING, *runs).json


def test_read_aloud_is_told_on_entering(play, tmp_path):
    rooms = "rooms: {hall: {at: 1, description: Orcs hide here., read_aloud: Water drips.}, vault: {at: 2}}"
    (tmp_path / "crypt.yaml").write_text(crypt(rooms), "utf-8")
    told = play("enter", adventure="crypt.yaml").out
    assert ("Water drips." in told, "Orcs hide" in told) == (True, False)
