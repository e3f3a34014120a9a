"""Checks against the published SRD and independently made figures, which are not part of this repository."""

import csv
import json
import math
import shutil

import pytest

from support import ROOT, SHARED, needs_shared
from tenfoot.srd.catalog.load import load_world

pytestmark = [needs_shared, pytest.mark.fidelity]

RUNS = 2000


def test_the_published_edition_gives_the_same_world_but_for_wording(tenfoot):
    assert tenfoot("srd", "build", "--srd", SHARED / "data" / "published-srd", "--out", "out").code == 0
    ran = tenfoot("srd", "diff", ROOT / "compiler" / "tenfoot" / "srd" / "catalog" / "data", "out")
    assert (ran.code, ran.out) == (0, "No differences, wording aside.\n")


@pytest.mark.parametrize(("page", "old", "new"), [("Troll", "3hp per", "5hp per"), ("Fire Ball", "1d6", "1d8")])
def test_a_changed_figure_in_the_published_prose_fails_the_build(tenfoot, tmp_path, page, old, new):
    shutil.copytree(SHARED / "data" / "published-srd", tmp_path / "srd", copy_function=shutil.copyfile)
    texts = {path: path.read_text("utf-8") for path in (tmp_path / "srd").rglob("*.md")}
    path = next(path for path, text in texts.items() if f"# {page}\n" in text[:200] and old in text)
    path.write_text(texts[path].replace(old, new), "utf-8")
    ran = tenfoot("srd", "build", "--srd", "srd", "--out", "out")
    assert (ran.code, "does not say" in ran.err, path.name in ran.err) == (1, True, True)


def test_monster_figures_match_an_independent_parse():
    with (SHARED / "data" / "monster_figures.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    assert sum(int(row["variants"]) for row in rows) == len(load_world().monsters)
    for row in rows:
        variants = [
            each for each in load_world().monsters.values() if each.block == row["name"].removesuffix(" (Monster)")
        ]
        ours = {key: [getattr(each, key) for each in variants] for key in ("average_hp", "thac0", "morale", "xp")}
        ours |= {f"save_{key}": [each.saves[key] for each in variants] for key in variants[0].saves}
        ours["ac"] = [ac for each in variants for ac in (each.ac, *each.other_ac)]
        for key, figures in ours.items():
            theirs = [int(figure) if figure else None for figure in row[key].split("/")]
            assert figures == theirs * (len(figures) // len(theirs)), (row["name"], key)


@pytest.mark.parametrize("number", range(14))
def test_a_fight_has_the_rates_of_a_separate_model(tenfoot, tmp_path, number):
    case = json.loads((SHARED / "cases" / "fights.json").read_bytes())["scenarios"][number]
    members = [
        {key: each[key] for key in ("class", "level", "scores", "hp")}
        | {"equip": list(filter(None, (each["armour"], each["shield"] and "Shield", each["weapon"])))}
        for each in case["party"]
    ]
    (tmp_path / "party.yaml").write_text(json.dumps({"members": members}))
    options = ["--tactic", "melee", "--space", case["space"], "--distance", case["distance_feet"], "--no-surprise"]
    options += ["--party", "party.yaml", "--runs", RUNS, "--jobs", 1, "--format", "json"]
    report = tenfoot("fight", f"{case['count']} {case['monster']}", *options).json
    error = math.sqrt(case["wipe"] * (1 - case["wipe"]) / RUNS)
    assert report["outcomes"]["wipe"]["rate"] == pytest.approx(case["wipe"], abs=4 * error + 0.005)
    assert report["deaths"]["mean"] == pytest.approx(case["deaths"], abs=2 * len(members) / math.sqrt(RUNS) + 0.02)
