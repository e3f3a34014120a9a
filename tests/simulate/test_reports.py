"""The questions that `simulate` answers beyond one report: tactics, traces, sweeps, comparisons and the page."""

import re
from html.parser import HTMLParser

import pytest

from support import SAMPLE, crypt

TEXT = SAMPLE.read_text("utf-8")
ORCS = crypt("rooms: {hall: {at: 1}, vault: {at: 2, monsters: 8 orcs, stance: attacks, aware: true}}")
QUICK = ("--jobs", 1, "--format", "json")


@pytest.fixture
def orcs(tmp_path):
    (tmp_path / "orcs.yaml").write_text(ORCS, "utf-8")
    return "orcs.yaml"


def test_caution_and_experience_both_save_lives(tenfoot):
    def wipes(party, tactic):
        ran = tenfoot("simulate", SAMPLE, "--party", party, "--tactic", tactic, "--runs", 60, *QUICK)
        return ran.json["outcomes"]["wipe"]

    rash = wipes("4@1", "reckless")
    assert wipes("4@1", "cautious")["high"] < rash["low"]
    assert wipes("4@3", "reckless")["high"] < rash["low"]


def test_an_authors_tactic_replaces_only_the_lists_that_it_gives(tenfoot, tmp_path, orcs):
    (tmp_path / "shy.yaml").write_text("like: standard\ntown:\n  - {do: give_up, if: trips >= 0}\n", "utf-16")
    report = tenfoot("simulate", orcs, "--tactic", "shy.yaml", "--runs", 5, *QUICK).json
    assert (report["tactic"], report["gave_up_because"]) == (
        "shy.yaml",
        [{"reason": "by_choice", "place": None, "runs": 5}],
    )


def test_every_fault_of_a_tactic_is_told(tenfoot, tmp_path, snapshot):
    lines = [
        "town: [strike]",
        "exploring: [{do: go_home, if: foes > 2}, lisen]",
        "battle:",
        "  - cast if threat > 50%",
        "  - {do: retreat, if: own_hp < 20%}",
        "  - {do: shoot, if: threat > 2 and foes_undead > 1}",
        "  - {do: strike, if: foes_undead or faster}",
    ]
    (tmp_path / "odd.yaml").write_text("\n".join(lines))
    ran = tenfoot("fight", "1 orc", "--tactic", "odd.yaml")
    assert (ran.code, ran.err) == (1, snapshot)


def test_the_worst_run_can_be_retold_saved_and_replayed(tenfoot, orcs):
    options = ("simulate", orcs, "--party", "4@1", "--tactic", "melee")
    worst = tenfoot(*options, "--runs", 30, *QUICK).json["examples"][-1]
    told = tenfoot(*options, "--trace", worst["run"], "--save", "worst.json")
    assert (worst["outcome"], told.code) == ("wipe", 0)
    assert told.out.splitlines()[-1].startswith(f"Run {worst['run']}: ")
    rounds = re.findall(r"(?m)^.*Round \d+.*$", told.out)
    assert rounds
    assert re.findall(r"(?m)^.*Round \d+.*$", tenfoot("replay", "worst.json").out) == rounds


def test_a_sweep_is_its_reports_side_by_side_and_suggests_levels(tenfoot, orcs, snapshot):
    sweep = ("simulate", orcs, "--levels", "1-5", "--sizes", 3, "--tactics", "melee", "--runs", 50)
    swept = tenfoot(*sweep, *QUICK).json
    alone = tenfoot("simulate", orcs, "--party", "3@2", "--tactic", "melee", "--runs", 50, *QUICK).json
    assert swept["balance"][1] == alone["balance"][0]
    assert swept["suggested"][0]["levels"][0] > 1
    assert tenfoot(*sweep, "--jobs", 1).out == snapshot


def test_a_comparison_finds_an_edit_and_nothing_else(tenfoot, tmp_path, orcs):
    (tmp_path / "fewer.yaml").write_text(ORCS.replace("8 orcs", "2 orcs"), "utf-8")
    options = ("--party", "4@1", "--tactic", "melee", "--runs", 100, *QUICK)
    same, eased = (tenfoot("simulate", each, "--compare", orcs, *options).json for each in (orcs, "fewer.yaml"))
    assert {each["mean"] for each in same["compare"]["differences"].values()} == {0}
    wipes = eased["compare"]["differences"]["wipe"]
    assert wipes["low"] < wipes["mean"] < wipes["high"] < 0
    theirs = eased["compare"]["other"]["outcomes"]
    assert theirs == same["outcomes"]
    assert wipes["mean"] == pytest.approx(eased["outcomes"]["wipe"]["rate"] - theirs["wipe"]["rate"])


def test_a_margin_stops_at_the_same_run_on_any_number_of_jobs(tenfoot):
    fight = ("fight", "6 orcs", "--tactic", "melee", "--format", "json")
    one, two = (tenfoot(*fight, "--margin", "2.5%", "--jobs", jobs) for jobs in (1, 2))
    wipe = one.json["outcomes"]["wipe"]
    assert one.out == two.out
    assert 0.03 < wipe["high"] - wipe["low"] <= 0.05
    assert "too few" in tenfoot(*fight, "--margin", "1%", "--runs", 100).err


def test_a_limit_that_the_interval_straddles_is_called_uncertain(tenfoot, tmp_path):
    (tmp_path / "empty.yaml").write_text(crypt("balance: [{party: 6@1, wipe: {max: 5%}}]"), "utf-8")
    few, many = (tenfoot("simulate", "empty.yaml", "--runs", runs, "--jobs", 1) for runs in (10, 100))
    assert (few.code, "straddles" in few.out, "straddles" in many.out) == (0, True, False)


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.links, self.text = set(), [], ""
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.links += [value for name, value in attrs if name in ("src", "href") and not value.startswith("#")]

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize("more", [(), ("--levels", "1-2"), ("--compare", SAMPLE)], ids=["one", "sweep", "comparison"])
def test_the_page_stands_alone_and_an_authors_text_stays_text(tenfoot, tmp_path, more):
    nasty = "<script>alert(1)</script>"
    (tmp_path / "bell.yaml").write_text(TEXT.replace("name: Nave", f"name: {nasty}"), "utf-8")
    tenfoot("simulate", "bell.yaml", "--party", "3@1", "--runs", 20, "--jobs", 1, "--report", "page.html", *more)
    page = Page((tmp_path / "page.html").read_text("utf-8"))
    assert (page.links, "script" in page.tags, "svg" in page.tags) == ([], False, True)
    assert nasty in page.text


def test_the_page_replaces_an_earlier_page_but_no_other_file(tenfoot, tmp_path, orcs):
    codes = [tenfoot("simulate", orcs, "--runs", 1, "--report", name).code for name in ("a.html", "a.html", orcs)]
    assert (codes, (tmp_path / orcs).read_text("utf-8")) == ([0, 0, 2], ORCS)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--margin", "1"], "like 1%"),
        (["--levels", "3-1"], "like `1-3`"),
        (["--levels", "1-14", "--sizes", "1-50"], "at most 200 rows"),
        (["--runs", 5, "--compare", SAMPLE], "at least 20 runs"),
        (["--levels", "1-2", "--compare", SAMPLE], "one party at a time"),
        (["--save", "run.json"], "--trace N"),
        (["--trace", 1, "--levels", "1-2"], "retells one run"),
    ],
)
def test_bad_usage_exits_2_with_the_remedy(tenfoot, options, words):
    ran = tenfoot("simulate", SAMPLE, *options)
    assert (ran.code, ran.out) == (2, "")
    assert words in ran.err


def test_all_the_tactics_give_a_range_for_each_room(tenfoot, orcs):
    report = tenfoot("simulate", orcs, "--party", "4@1", "--tactics", "all", "--runs", 30, *QUICK).json
    deaths = {each["tactic"]: each["places"][1]["deaths"] / 30 for each in report["balance"]}
    (spread,) = report["spread"]
    vault = next(place for place in spread["places"] if place["id"] == "vault")["deaths"]
    assert list(deaths) == ["cautious", "standard", "reckless", "diplomat", "melee"]
    assert (vault["low"], vault["high"]) == pytest.approx((min(deaths.values()), max(deaths.values())), abs=1e-4)
    assert deaths[vault["high_tactic"]] == max(deaths.values())


@pytest.mark.parametrize("forbidden", ["Sleep", "cast", "plate mail, chainmail, shield"])
def test_doing_without_something_is_measured_on_the_same_seeds(tenfoot, orcs, forbidden):
    usual = ("simulate", orcs, "--party", "6@1", "--tactic", "reckless", "--runs", 80, *QUICK)
    report = tenfoot(*usual, "--without", forbidden).json
    assert report["compare"]["differences"]["deaths"]["low"] > 0
    assert report["compare"]["other"]["outcomes"] == tenfoot(*usual).json["outcomes"]


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (("--without", "slep"), "did you mean `sleep`"),
        (("--without", ","), "needs an action"),
        (("--without", "attack"), "cannot be played"),
        (("--without", "sleep", "--tactics", "all"), "one party at a time"),
        (("--without", "sleep", "--trace", 1), "retells one run"),
    ],
)
def test_what_cannot_be_done_without_is_refused(tenfoot, orcs, flags, message):
    ran = tenfoot("simulate", orcs, *flags)
    assert (ran.code, message in ran.err) == (2, True)
