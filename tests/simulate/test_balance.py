import pytest

from support import ROOT, SAMPLE

TEXT = SAMPLE.read_text("utf-8")


def test_the_sample_is_won_and_gives_the_same_bytes_on_any_build_and_any_number_of_jobs(tenfoot, snapshot):
    one, two = (
        tenfoot("simulate", SAMPLE, "--party", "6@2", "--runs", 100, "--jobs", jobs, "--format", "json")
        for jobs in (1, 2)
    )
    assert one.out == two.out
    assert one.json["outcomes"]["victory"]["count"] > 0
    assert one.json["outcomes"]["stalled"]["count"] == 0
    assert {key: value for key, value in one.json.items() if key != "balance"} == snapshot


def test_the_terminal_report(tenfoot, snapshot):
    ran = tenfoot("simulate", SAMPLE, "--party", "6@1", "--runs", 100, "--jobs", 1)
    assert ran.out == snapshot


def test_deaths_by_room_and_by_cause_add_up(tenfoot):
    report = tenfoot("simulate", SAMPLE, "--runs", 50, "--jobs", 1, "--format", "json").json
    deaths = round(report["deaths"]["mean"] * 50)
    assert (
        sum(place["deaths"] for place in report["places"]) == sum(each["deaths"] for each in report["causes"]) == deaths
    )
    assert sum(place["wipes"] for place in report["places"]) == report["outcomes"]["wipe"]["count"]


@pytest.mark.parametrize(
    ("text", "parties"),
    [
        (TEXT, ["6@1", "6@2"]),
        (TEXT.partition("balance:")[0].replace("levels: 1-2", "levels: 1-3"), ["5@2"]),
        (TEXT.partition("balance:")[0].replace("party: {levels: 1-2, size: 4-6}", ""), ["6@1"]),
    ],
    ids=["balance rows", "middle of party", "neither"],
)
def test_who_plays_when_no_party_is_given(tenfoot, tmp_path, text, parties):
    (tmp_path / "bell.yaml").write_text(text, "utf-8")
    report = tenfoot("simulate", "bell.yaml", "--runs", 2, "--format", "json").json
    assert (report["party"], [each["party"] for each in report["balance"]]) == (parties[0], parties)


def test_a_missed_limit_exits_1_but_only_for_its_own_party(tenfoot, tmp_path):
    (tmp_path / "bell.yaml").write_text(TEXT.replace("wipe: {max: 5%}", "wipe: {min: 99%}"), "utf-8")
    missed, other = (tenfoot("simulate", "bell.yaml", "--runs", 20, "--party", party) for party in ("6@1", "6@3"))
    assert (missed.code, other.code) == (1, 0)
    assert "Limit missed" in missed.out


def test_an_authors_text_stays_text(tenfoot, tmp_path):
    (tmp_path / "bell.yaml").write_text(TEXT.replace("The Drowned Bell", '"[red]Bell :bell: \\e[2J"'), "utf-8")
    assert tenfoot("simulate", "bell.yaml", "--runs", 1).out.startswith("[red]Bell :bell:  [2J")


def test_a_fight_reports_wilson_intervals_and_what_it_left_out(tenfoot, snapshot):
    assert tenfoot("fight", "1 troll and 2 goblins", "--party", "4@3", "--runs", 200).out == snapshot
    never = tenfoot("fight", "1 kobold", "--party", "6@9", "--runs", 100, "--format", "json").json["outcomes"]["wipe"]
    assert never == {"count": 0, "rate": 0, "low": 0, "high": pytest.approx(0.037, abs=0.001)}


def test_the_benchmark_fight_has_the_wipe_rate_that_the_rules_give(tenfoot):
    options = [
        "--tactic",
        "melee",
        "--space",
        "corridor",
        "--distance",
        5,
        "--no-surprise",
        "--runs",
        3000,
        "--jobs",
        1,
    ]
    report = tenfoot(
        "fight", "2 bugbears", "--party", ROOT / "benchmarks" / "party.yaml", *options, "--format", "json"
    ).json
    assert report["outcomes"]["wipe"]["rate"] == pytest.approx(0.28, abs=0.03)
    assert report["deaths"]["mean"] == pytest.approx(2.79, abs=0.15)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["3 gobblins"], "did you mean `goblin`?"),
        (["3 goblins", "--party", "0@1"], "1 to 50 members"),
        (["3 goblins", "--party", "six"], "like 6@2"),
        (["3 goblins", "--tactic", "sneaky"], "`diplomat` or `melee`"),
    ],
)
def test_bad_usage_exits_2_with_the_remedy(tenfoot, arguments, words):
    ran = tenfoot("fight", *arguments)
    assert (ran.code, ran.out) == (2, "")
    assert words in ran.err


def test_a_party_file_is_checked_like_an_adventure(tenfoot, tmp_path, snapshot):
    members = ["{class: figter}", "{class: halfling, level: 9}", "{class: cleric, equip: [sword, plait]}"]
    (tmp_path / "party.yaml").write_text("members:\n" + "".join(f"  - {member}\n" for member in members))
    ran = tenfoot("fight", "1 orc", "--party", "party.yaml")
    assert (ran.code, ran.err) == (1, snapshot)
