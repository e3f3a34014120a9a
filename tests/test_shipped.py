import pytest

from support import BEES, CINDER_STAIR, FUNHOUSE, SAMPLE, TINKER

SHIPPED = pytest.mark.parametrize("adventure", [SAMPLE, CINDER_STAIR, BEES, TINKER], ids=lambda path: path.stem)


@SHIPPED
def test_a_shipped_adventure_is_clean_and_cannot_be_lost_for_good(tenfoot, adventure):
    assert tenfoot("lint", adventure, "--strict").out == "No problems found.\n"
    solved = tenfoot("solve", adventure, "--format", "json").json
    assert (solved["winnable"], solved["soft_lock"]) == (True, False)


@SHIPPED
def test_a_shipped_adventure_keeps_its_limits(tenfoot, adventure):
    """In so few runs, as far as their intervals can tell. The native build's session plays more."""
    for report in tenfoot("simulate", adventure, "--runs", 20 if adventure == BEES else 50, "--format", "json").json[
        "balance"
    ]:
        assert {limit["met"] or not limit["certain"] for limit in report["limits"]} == {True}
        assert report["outcomes"]["stalled"]["count"] == 0


def test_a_report_says_how_many_of_the_dead_were_raised(tenfoot):
    report = tenfoot("simulate", FUNHOUSE, "--party", "4@3", "--runs", 20, "--jobs", 1, "--format", "json").json
    lost = sum(each["characters"] - each["survived"] for each in report["classes"])
    assert 0 < report["raised"] == round(report["deaths"]["mean"] * 20) - lost
