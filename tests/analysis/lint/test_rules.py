import re

import pytest

from support import ROOT, crypt
from tenfoot.analysis.lint.linter import RULES


def example(text, folder):
    if named := re.match(r"# (\S+\.(?:yaml|md))\n", text):
        (folder / "mine").mkdir(exist_ok=True)
        (folder / "mine" / named[1]).write_text(text[named.end() :], "utf-8")
        return crypt("packs: mine")
    return text if text.startswith("{") else crypt(text)


@pytest.mark.parametrize("name", RULES)
def test_a_rules_bad_example_breaks_it(lint, snapshot, tmp_path, name):
    rule = RULES[name]
    found = {
        (each["rule"], each["severity"])
        for each in lint(example(rule.bad, tmp_path), "--format", "json").json["findings"]
    }
    assert (name, rule.severity) in found
    assert lint(example(rule.bad, tmp_path)).out.replace("\\", "/") == snapshot


@pytest.mark.parametrize("name", sorted(RULES.keys() - {"bad-module"}))
def test_a_rules_good_example_is_clean(rules_broken, tmp_path, name):
    (tmp_path / "cellars.yaml").write_text("hooks: [Rats.]")
    assert rules_broken(example(RULES[name].good, tmp_path)) == []


LEVER = "features: {lever: {at: hall}}\n"
OGRE = "rooms: {hall: {at: 1}, vault: {at: 2, monsters: brute}}\nmonsters: {brute: {like: ogre, %s}}\n"
CASES = {
    "a key that is placed nowhere": (
        "map: '@.1.A.2.'\ndoors: {gate: {at: A, key: key}}\nitems: {key: {}}",
        ["item-never-placed"],
    ),
    "a key that the town sells": ("map: '@.1.A.2.'\ndoors: {gate: {at: A, key: key}}\nitems: {key: {cost: 5}}", []),
    "a misspelt key is one fault": (
        "map: '@.1.A.2.'\ndoors: {gate: {at: A, key: brass_key}}\nitems: {brass_key: {}}\n"
        "features: {box: {at: 1, treasure: barss key}}",
        ["unknown-item"],
    ),
    "a key under a misspelt field is one fault": (
        "map: '@.1.A.2.'\ndoors: {gate: {at: A, key: key}}\nitems: {key: {}}\nfeatures: {box: {at: 1, tresure: key}}",
        ["unknown-field"],
    ),
    "an error hides no unrelated warning": (
        "wandering: {table: [gobiln]}\nitems: {idol: {}}",
        ["unknown-monster", "unused-item"],
    ),
    "a room with no place is still checked": (
        "rooms:\n  hall: {at: 1}\n  vault: {monsters: 2 gobilns}",
        ["missing-field", "unknown-monster"],
    ),
    "a bad entry hides none of its neighbours": (
        "triggers: {t: {when: {entered: hall}, do: [oops, {give: swrod}]}}",
        ["bad-value", "unknown-item"],
    ),
    "a misspelt flag is one fault": (
        LEVER + "triggers: {a: {when: {used: lever}, do: [set: raised]}, b: {when: {flag: rasied}, do: [xp: 1]}}",
        ["flag-never-set"],
    ),
    "a flag is false from the outset": (
        "triggers: {t: {when: {entered: hall}, if: {flag: x, is: false}, do: [xp: 1]}}",
        [],
    ),
    "one is not true": (
        "triggers: {t: {when: {entered: hall}, if: {flag: x}, do: [{set: x, to: 1}]}}",
        ["flag-never-set"],
    ),
    "two teleports make a cycle": (
        "triggers:\n  a: {when: {entered: hall}, do: [move_to: vault], repeat: true}\n"
        "  b: {when: {entered: vault}, do: [move_to: hall], repeat: true}",
        ["trigger-cycle"],
    ),
    "a guard breaks a cycle": (
        "triggers:\n  a: {when: {flag: ping}, if: {not: {flag: done}}, do: [set: done, set: pong], repeat: true}\n"
        "  b: {when: {flag: pong}, do: [set: ping], repeat: true}\n"
        "  c: {when: {entered: hall}, do: [set: ping]}",
        [],
    ),
    "another value breaks a cycle": (
        "triggers:\n  a: {when: {flag: up, is: true}, do: [{set: up, to: false}], repeat: true}\n"
        "  b: {when: {entered: hall}, do: [set: up], repeat: true}",
        [],
    ),
    "a teleport is a way back": (
        "map: '@.1.S#.2.'\nlinks: {down: {at: S, to: vault}}\nfeatures: {orb: {at: vault}}\n"
        "triggers: {t: {when: {used: orb}, do: [move_to: town], repeat: true}}",
        [],
    ),
    "a chute with no way back is no fault of the map": (
        "map: '@.1.S#.2.'\nlinks: {down: {at: S, kind: chute, to: vault}}",
        ["soft-lock"],
    ),
    "a door in the middle of a room": ("map: |\n  @'...+2\n  ##.+.\n  ##1..", ["door-joins-nothing"]),
    "a thin door into rock": ("doors: {d: {at: {x: 1, y: 0, side: north}}}", ["door-joins-nothing"]),
    "a pit in a sealed corridor": ("map: '@.1.+.2.#.P'\ntraps: {pit: {at: P, fall: 10}}", ["trap-never-springs"]),
    "a room that is not on the map": ("map: '@.1.'", ["map"]),
    "a thing in solid rock": ("features: {orb: {at: {x: 3, y: 9}}}", ["map"]),
    "a reward that spawns in town": (
        "quests: {q: {objectives: {home: {when: {entered: town}}}, rewards: [spawn: 1 orc]}}",
        ["spawn-in-town"],
    ),
    "a friendly monster overpowers nobody": (
        "party: {levels: 1}\nrooms: {hall: {at: 1}, vault: {at: 2, monsters: 1 treant, stance: friendly}}",
        [],
    ),
    "several treasures in one phrase": ("features: {box: {at: 1, treasure: '400 sp, cup worth 40 gp'}}", []),
    "a trap in words only": ("traps: {pit: {at: 1, description: A pit.}}", ["no-effect"]),
    "a misspelt immunity": (OGRE % "immune: [fier]", ["unknown-reference"]),
    "a misspelt tag": (OGRE % "tags: [undaed]", ["unknown-reference"]),
    "a bane that nothing deals": (OGRE % "harmed_only_by: [mistletoe]", ["unknown-reference"]),
    "immunities of each kind": (OGRE % "immune: [Fire, poison, paralysed]", []),
    "a bane of the author's own": (
        OGRE % "harmed_only_by: [mistletoe]"
        + "items: {dart: {like: dagger, damage_types: [mistletoe]}}\nfeatures: {box: {at: 1, treasure: dart}}",
        [],
    ),
    "a key that is there by chance": (
        "items: {key: {}}\nfeatures: {box: {at: 1, treasure: 50% chance of key}}\n"
        "quests: {q: {objectives: {get: {when: {acquired: key}}}, wins: true}}",
        ["item-never-placed"],
    ),
    "a null for a door": ("doors: {gate: null}", ["missing-field"]),
    "treasure in other words": ("features: {box: {at: 1, treasure: [50 gold, two gems (50 gp each), 100 gp gem]}}", []),
    "a misspelt plain row": ("tables: {w: [1d6 gobilns, 2 orcs]}\nwandering: {table: w}", ["doubtful-reading"]),
    "a fall's damage given twice": ("traps: {pit: {at: 1, fall: 10, damage: 1d6}}", ["doubtful-reading"]),
    "more than certain": ("wandering: {chance: 7-in-6, every: 1 hour}", ["bad-dice"]),
    "a misspelt field is read as meant": (
        "Items: {key: {}}\nfeatures: {box: {at: 1, tresure: [key, swrod]}}",
        ["unknown-field", "unknown-item", "unknown-field"],
    ),
    "what a misplaced field defines is not unknown": (
        "town: {items: {idol: {}}}\nfeatures: {box: {at: 1, treasure: idol}}",
        ["unknown-field"],
    ),
    "a table within a table": ("tables: {a: [{treasure: roll on a}]}", ["circular"]),
    "a table with nothing to roll": ("tables: {a: [words]}\nwandering: {table: a}", ["bad-value"]),
    "a weapon that is like none": ("items: {axe: {damage: 1d8, cost: 1}}", ["bad-value"]),
    "a monster like itself": ("monsters: {blob: {like: blob}}", ["bad-value"]),
    "a quest with stages and objectives": (
        "quests: {q: {objectives: {a: {when: {entered: hall}}}, stages: [objectives: {b: {when: {entered: vault}}}]}}",
        ["bad-value"],
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_what_is_found(rules_broken, case):
    fields, expected = CASES[case]
    assert rules_broken(crypt(fields)) == expected


UNUSED = crypt("items:\n  idol: {}\n  gong: {}")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (UNUSED.replace("idol: {}", "idol: {}  # tenfoot: allow unused-item"), ["unused-item"]),
        ("# Notes.\n# tenfoot: allow unused-item\n" + UNUSED, []),
        ("# tenfoot: allow unused-flag, unused-item (for the sequel)\n" + UNUSED, ["unused-allow"]),
        (UNUSED.replace("items:", "# tenfoot: allow unused-item\nitems:"), ["unused-allow", *["unused-item"] * 2]),
        (crypt("map: |  # tenfoot: allow door-joins-nothing\n  @.1.+.2.+"), []),
        (crypt("wandering: {table: [gobiln]}  # tenfoot: allow unknown-monster"), ["unknown-monster"]),
    ],
    ids=["line", "file", "several", "mid-file", "map", "error"],
)
def test_what_an_allow_comment_silences(rules_broken, text, expected):
    assert rules_broken(text) == expected


def test_warnings_fail_only_when_strict_and_advice_never_does(lint):
    advised = crypt(RULES["overpowering-monster"].bad)
    assert [lint(UNUSED).code, lint(UNUSED, "--strict").code, lint(advised, "--strict").code] == [0, 1, 0]


def test_explain(tenfoot, snapshot):
    assert tenfoot("explain", "Flag_Never_Set").out == snapshot
    assert len(tenfoot("explain").out.splitlines()) == len(RULES)
    assert (ran := tenfoot("explain", "unused-iten")).code == 2
    assert "`unused-item`" in ran.err


def test_the_manuals_page_of_rules_is_fresh(tenfoot):
    assert tenfoot("explain", "--format", "markdown").out == (ROOT / "docs/reference/lint-rules.md").read_text("utf-8")
