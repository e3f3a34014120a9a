import json
import re

import pytest

from support import EVERYTHING, SAMPLE, SHARED, crypt, document, needs_shared

WIN = "quests: {q: {objectives: {enter: {when: {entered: vault}}}, wins: true}}\n"
THERE_AND_BACK = (
    "quests: {q: {wins: true, stages: [objectives: {a: {when: {entered: vault}}}, "
    "objectives: {b: {when: {entered: town}}}]}}\n"
)
GATED = "map: '@.1.A.2.'\n"
THREE = "rooms: {hall: {at: 1, treasure: %s}, vault: {at: 2}, cell: {at: 3}}\nitems: {key: {}}\n"
TWO_LOCKS = "map: '3.A@1A.2'\ndoors: {gate: {at: A, requires: {has: key, consume: true}}}\n"
LEVER = "features: {lever: {at: hall}}\n"
BARRED = GATED + "doors: {gate: {at: A, requires: {flag: up}}}\n"
TOLL = GATED + "items: {key: {}}\ndoors: {gate: {at: A, requires: {has: key, consume: true}, each_time: true}}\n"
ISLAND = "map: '@.1.P#.2.'\n"

FOUR = "party: {levels: 1, size: 4}\n"  # who start with at most 720 gp
BLOCKED = ["unreachable-room", "unwinnable"]
UNSEEN = GATED + "doors: {gate: {at: A, requires: {effect: invisible}}}\n" + WIN


def toll(price, each_time="false"):
    return GATED + f"doors: {{gate: {{at: A, requires: {{has: {price} gp, consume: true}}, each_time: {each_time}}}}}\n"


def rooms(hall="", vault=""):
    return f"rooms: {{hall: {{at: 1, {hall}}}, vault: {{at: 2, {vault}}}}}\n"


CASES = {
    "a toll beyond the party's purse": (toll(721) + FOUR + WIN, BLOCKED),
    "a toll of all that it has": (toll(720) + FOUR + WIN, []),
    "gems pay a toll": (toll(2000) + rooms(hall="treasure: 2 gems worth 1000 gp") + FOUR + WIN, []),
    "the gold is behind the toll": (toll(2000) + rooms(vault="treasure: 5000 gp") + FOUR + WIN, BLOCKED),
    "wanderers carry the toll": (toll(50000) + "wandering: {table: [3 goblins]}\n" + FOUR + WIN, []),
    "wanderers that carry nothing": (toll(50000) + "wandering: {table: [1 skeleton]}\n" + FOUR + WIN, BLOCKED),
    "a reward pays a toll": (
        toll(2000) + LEVER + "triggers: {t: {when: {used: lever}, do: [coins: 1500 gp]}}\n" + FOUR + WIN,
        [],
    ),
    "a toll that can be paid only one way": (toll(400, "true") + FOUR + THERE_AND_BACK, ["unwinnable"]),
    "a party that leaves the gold cannot pay its way out": (
        toll(400, "true") + rooms(hall="treasure: 50000 gp") + FOUR + THERE_AND_BACK,
        ["soft-lock"],
    ),
    "money for one of two tolls": (
        "map: '3.A@1A.2'\ndoors: {gate: {at: A, requires: {has: 500 gp, consume: true}}}\n"
        "rooms: {hall: {at: 1}, vault: {at: 2}, cell: {at: 3}}\n" + FOUR + WIN,
        ["soft-lock"],
    ),
    "a key that costs too much": (
        GATED + "items: {key: {cost: 9000 gp}}\ndoors: {gate: {at: A, requires: {has: key}}}\n" + FOUR + WIN,
        BLOCKED,
    ),
    "a gate for the poor": (GATED + "doors: {gate: {at: A, requires: {not: {has: 5 gp}}}}\n" + WIN, []),
    "an effect with no source": (UNSEEN, BLOCKED),
    "an effect from a potion": (UNSEEN + rooms(hall="treasure: potion of invisibility"), []),
    "the potion is behind the gate": (UNSEEN + rooms(vault="treasure: potion of invisibility"), BLOCKED),
    "an effect that the party can cast": (UNSEEN + "party: {levels: 1-3}\n", []),
    "an effect from a trap": (UNSEEN + rooms(hall="trap: {inflicts: invisible for 9 turns}"), []),
    "a hidden weapon": (
        "map: '3$@.1.+.2'\n"
        "rooms: {hall: {at: 1}, vault: {at: 2, monsters: 1 gargoyle}, cell: {at: 3, treasure: sword +1}}\n"
        "quests: {q: {objectives: {slay: {when: {defeated: gargoyle}}}, wins: true}}",
        ["luck-gate"],
    ),
    "a teleport is a way in": (
        ISLAND + "features: {orb: {at: P}}\ntriggers: {t: {when: {used: orb}, do: [move_to: vault]}}\n" + WIN,
        [],
    ),
    "a slide is a way in": (ISLAND + "traps: {slide: {at: P, move_to: vault}}\n" + WIN, []),
    "a slide with no way home": (ISLAND + "traps: {slide: {at: P, move_to: vault}}\n", ["soft-lock"]),
    "a trigger opens a sealed door": (
        GATED
        + LEVER
        + "doors: {gate: {at: A, sealed: true}}\ntriggers: {t: {when: {used: lever}, do: [open: gate]}}\n"
        + WIN,
        [],
    ),
    "a door slams behind the party": (
        GATED + "doors: {gate: {at: A, sealed: true, open: true}}\n"
        "triggers: {t: {when: {entered: vault}, do: [close: gate]}}\n",
        ["soft-lock"],
    ),
    "one key for two locks": (TWO_LOCKS + THREE % "key" + WIN, ["soft-lock"]),
    "a key for each lock": (TWO_LOCKS + THREE % "2 keys" + WIN, []),
    "a toll that cannot be paid twice": (
        TOLL + "features: {box: {at: hall, treasure: key}}\n" + THERE_AND_BACK,
        ["unwinnable"],
    ),
    "a toll in coins": (
        GATED + "doors: {gate: {at: A, requires: {has: 10 gp, consume: true}, each_time: true}}\n" + THERE_AND_BACK,
        [],
    ),
    "too few of an item": (
        GATED + "items: {key: {}}\ndoors: {gate: {at: A, requires: {has: key, count: 3}}}\n"
        "features: {box: {at: hall, treasure: 2 keys}}\n" + WIN,
        ["unreachable-room", "unwinnable"],
    ),
    "a lever that bars the way for good": (
        GATED + LEVER + "doors: {gate: {at: A, requires: {not: {flag: down}}}}\n"
        "triggers: {t: {when: {used: lever}, do: [set: down]}}\n" + WIN,
        ["soft-lock"],
    ),
    "a one-shot trigger waits for its `if`": (
        BARRED + "items: {key: {}}\nfeatures: {lever: {at: hall}, box: {at: hall, treasure: key}}\n"
        "triggers: {t: {when: {used: lever}, if: {has: key}, do: [set: up]}}\n" + WIN,
        [],
    ),
    "a prize taken before its stage": (
        "items: {idol: {}}\nfeatures: {box: {at: hall, treasure: idol}}\nquests: {q: {wins: true, stages: "
        "[objectives: {a: {when: {entered: vault}}}, objectives: {b: {when: {acquired: idol}, hidden: true}}]}}",
        [],
    ),
    "a side quest opens the gate": (
        GATED + "doors: {gate: {at: A, requires: {quest: side, is: completed}}}\n" + LEVER + "quests:\n"
        "  side: {objectives: {pull: {when: {used: lever}, count: 3}}}\n"
        "  main: {objectives: {enter: {when: {entered: vault}}}, wins: true}",
        [],
    ),
    "wanderers make up the count": (
        "wandering: {table: [1 orc]}\nquests: {q: {objectives: {slay: {when: {defeated: orc}, count: 9}}, wins: true}}",
        [],
    ),
    "a lock with no key": (GATED + "doors: {gate: {at: A, locked: true}}\n" + WIN, ["luck-gate"]),
    "a lock with its key": (
        GATED
        + "items: {key: {}}\ndoors: {gate: {at: A, key: key}}\nfeatures: {box: {at: hall, treasure: key}}\n"
        + WIN,
        [],
    ),
    "a stuck door needs no luck": (GATED + "doors: {gate: {at: A, stuck: true}}\n" + WIN, []),
    "a spawn that nothing can harm": (
        "triggers: {t: {when: {entered: hall}, do: [spawn: 1 gargoyle]}}\n" + WIN,
        ["unbeatable"],
    ),
    "a quarry that nothing can harm": (
        "wandering: {table: [1 gargoyle]}\nquests: {q: {objectives: {slay: {when: {defeated: gargoyle}}}, wins: true}}",
        ["unbeatable"],
    ),
    "silver is sold in town": ("rooms: {hall: {at: 1}, vault: {at: 2, monsters: 1 wight}}\n" + WIN, []),
}


@pytest.fixture
def solve(tenfoot, tmp_path):
    def run(text, *options):
        (tmp_path / "crypt.yaml").write_text(text, "utf-8")
        return tenfoot("solve", "crypt.yaml", *options)

    return run


@pytest.mark.parametrize("case", CASES)
def test_what_is_found(rules_broken, case):
    fields, expected = CASES[case]
    assert rules_broken(crypt(fields)) == expected


def test_the_sample_and_its_module_get_the_same_walkthrough(tenfoot, snapshot):
    tenfoot("compile", SAMPLE, "-o", "bell.json")
    assert tenfoot("solve", SAMPLE).out == tenfoot("solve", "bell.json").out == snapshot


def test_a_soft_lock_has_its_way_in_and_its_reasons(tenfoot, monkeypatch, snapshot):
    monkeypatch.chdir(EVERYTHING)
    assert tenfoot("solve", ".").out.replace("\\", "/") == snapshot


def test_an_adventure_that_cannot_be_won_fails_solve_and_compile(solve, tenfoot, tmp_path, snapshot):
    ran = solve(crypt(CASES["too few of an item"][0]), "--format", "json")
    assert (ran.code, ran.json) == (1, snapshot)
    assert (tenfoot("compile", "crypt.yaml", "-o", "out.json").code, (tmp_path / "out.json").exists()) == (1, False)


def test_a_goal_with_no_way_home_is_blamed_on_the_chute(solve):
    ran = solve(crypt(ISLAND + "links: {chute: {at: P, kind: chute, to: vault}}\n" + THERE_AND_BACK))
    assert "must take the chute to Vault" in ran.out
    assert "no way leads back to town" in ran.out


@pytest.mark.parametrize("value", ["0", "1", "false"])
def test_a_flags_value_is_told_as_it_was_written(solve, value):
    ran = solve(crypt(f"triggers: {{t: {{when: {{flag: dial, is: {value}}}, do: [xp: 1]}}}}"))
    assert f"waits until `dial` is set to `{value}`" in ran.out


def test_a_walkthrough_fetches_the_weapon_that_it_needs(solve):
    hunt = "quests: {q: {objectives: {slay: {when: {defeated: gargoyle}}}, wins: true}}"
    ran = solve(crypt("rooms: {hall: {at: 1, treasure: sword +1}, vault: {at: 2, monsters: 1 gargoyle}}\n" + hunt))
    assert "Take Sword +1 from Hall" in ran.out


def test_at_its_limit_it_says_that_it_does_not_know(solve):
    found = solve(crypt(CASES["one key for two locks"][0]), "--limit", 3, "--format", "json").json
    assert (found["winnable"], found["soft_lock"], found["walkthrough"]) == (None, None, [])
    assert "whether it can be won" in found["unknown"]


def test_independent_levers_and_keys_do_not_multiply_the_search(solve):
    numbers, letters = range(24), "ABCDEFGHIJKLMNOPQRSTUVWX"
    tests = [{"flag": f"f{n}"} if n % 2 else {"has": f"k{n}", "consume": True} for n in numbers]
    fields = {
        "map": f"@.1{'.'.join(letters)}.2",
        "doors": {f"d{n}": {"at": letters[n], "requires": tests[n]} for n in numbers},
        "features": {f"l{n}": {"at": "hall", "treasure": [] if n % 2 else f"k{n}"} for n in numbers},
        "items": {f"k{n}": {} for n in numbers[::2]},
        "triggers": {f"t{n}": {"when": {"used": f"l{n}"}, "do": [{"set": f"f{n}"}]} for n in numbers[1::2]},
    }
    text = crypt("".join(f"{name}: {json.dumps(value)}\n" for name, value in fields.items()) + THERE_AND_BACK)
    found = solve(text, "--limit", 1000, "--format", "json").json
    assert (found["winnable"], found["soft_lock"]) == (True, False)


def written(fields):
    return crypt("".join(f"{name}: {json.dumps(value)}\n" for name, value in fields.items()) + WIN)


@pytest.mark.parametrize(("keys", "halls", "lost"), [(40, 1, True), (60, 1, False), (40, 3, True)])
def test_like_keys_and_doors_are_one_choice(solve, keys, halls, lost):
    """Where gates part the halls, their doors are not alike, and a search in depth finds the loss."""
    cells, hall = 59, "".join("G.." if n % (60 // halls) == 0 < n else "..." for n in range(59))
    fields = {
        "map": f"@1.{hall}A2\n###{'#A#' * cells}\n###{'#.#' * cells}",
        "rooms": {"hall": {"at": 1, "treasure": f"{keys} keys"}, "vault": {"at": 2}},
        "doors": {"iron": {"at": "A", "requires": {"has": "key", "consume": True}}},
        "items": {"key": {}},
    }
    if halls > 1:
        fields["doors"]["arch"] = {"at": "G", "requires": {"not": {"flag": "never"}}}
    found = solve(written(fields), "--limit", 100_000, "--format", "json").json
    assert (found["winnable"], found["soft_lock"], found["unreachable"]) == (True, lost, [])


@pytest.mark.parametrize("harm", ["one gate", "a gate each", "a door each", "one flag"])
def test_levers_that_must_each_be_left_alone_do_not_multiply_the_search(solve, harm):
    letters = "abcdefghijklmn"
    untouched = {letter: {"not": {"flag": "f" if harm == "one flag" else letter}} for letter in letters}
    doors = {letter: {"at": letter, "requires": untouched[letter]} for letter in letters}
    does = {letter: {"set": untouched[letter]["not"]["flag"]} for letter in letters}
    if harm == "one gate":
        doors = {"a": {"at": "a", "requires": {"all": list(untouched.values())}}}
    elif harm == "a door each":
        doors = {letter: {"at": letter, "sealed": True, "open": True} for letter in letters}
        does = {letter: {"close": letter} for letter in letters}
    fields = {
        "map": f"@.1.{'.'.join(doors)}.2",
        "doors": doors,
        "features": {f"lever_{letter}": {"at": "hall"} for letter in letters},
        "triggers": {letter: {"when": {"used": f"lever_{letter}"}, "do": [does[letter]]} for letter in letters},
    }
    found = solve(written(fields), "--limit", 50_000, "--format", "json").json
    assert (found["winnable"], len(found["soft_locks"]), found["unknown"]) == (True, 14, None)


def test_a_verdict_names_only_the_assumptions_that_it_leans_on(solve):
    def assumed(fields):
        return " ".join(solve(crypt(fields), "--format", "json").json["assumptions"])

    assert assumed(WIN) == ""
    assert "starts with 720 gp" in assumed(toll(721) + FOUR + WIN)
    assert "highest roll" in assumed(toll(2000) + rooms(hall="treasure: 1d6x500 gp") + FOUR + WIN)
    assert "highest roll" not in assumed(toll(500) + rooms(hall="treasure: 1d6x500 gp") + FOUR + WIN)
    assert "`invisible` lasts" in assumed(UNSEEN + rooms(hall="treasure: potion of invisibility"))
    key = GATED + "items: {key: {}}\ndoors: {gate: {at: A, requires: {has: key}}}\n" + WIN
    assert "best roll is made for Key" in assumed(key + rooms(hall="treasure: 50% chance of key"))


def test_the_odds_are_for_the_stated_party(solve):
    secret = "map: '@.1.$.2.'\n" + WIN
    few, many = (solve(crypt(f"{secret}party: {{levels: 1, size: {n}}}"), "--format", "json").json for n in (1, 8))
    assert (few["party"], few["luck"][0]["odds"]) == ("1@1", pytest.approx(1 / 6, abs=0.001))
    assert many["luck"][0]["odds"] >= 1 - (5 / 6) ** 8


@needs_shared
def test_each_shared_case_gets_the_finding_that_it_is_marked_with(tenfoot):
    for path in sorted((SHARED / "cases" / "lint").glob("*.yaml")):
        found = [
            each for each in tenfoot("lint", path, "--format", "json").json["findings"] if each["severity"] != "advice"
        ]
        for number, line in enumerate(path.read_text("utf-8-sig").splitlines(), 1):
            for forbidden, rule in re.findall(r"# expect(-not)?: ([\w-]+)", line):
                lines = [each["line"] for each in found if rule in (each["rule"], "clean")]
                here = bool(lines) if line.startswith("#") or forbidden else number in lines
                assert here != bool(forbidden or rule == "clean"), (path.name, line)


def test_bought_tolls_do_not_multiply_the_search(tenfoot, tmp_path):
    letters = "ABCDEFGHIJKL"
    doors = {f"gate_{each}": {"at": each, "requires": {"has": "oil", "consume": True}} for each in letters}
    rooms = {f"cell_{n}": {"at": n, "treasure": f"{n} gp"} for n in range(1, 13)}
    drawing = f"@{'...' * 12}\n {'##'.join(letters)}\n {''.join(f'{n:#<3}' for n in range(1, 13))}"
    (tmp_path / "tolls.yaml").write_text(json.dumps(document(drawing, rooms=rooms, doors=doors)), "utf-8")
    assert tenfoot("solve", "tolls.yaml", "--limit", 2_000, "--format", "json").json["soft_lock"] is False


def test_a_win_is_found_among_more_choices_than_can_be_tried(tenfoot, tmp_path):
    levers = {f"lever_{n}": {"at": "hall", "does": [{"set": f"dial_{n}", "to": 2}]} for n in range(30)}
    levers |= {f"reset_{n}": {"at": "hall", "does": [{"set": f"dial_{n}", "to": 1}]} for n in range(30)}
    wanted = {"all": [{"flag": "dial_29", "is": 1}, {"any": [{"flag": f"dial_{n}", "is": 2} for n in range(29)]}]}
    written = document(
        "@.1.A.2.",
        rooms={"hall": {"at": 1}, "vault": {"at": 2}},
        features=levers,
        doors={"gate": {"at": "A", "requires": wanted}},
        quests={"delve": {"objectives": {"in": {"when": {"entered": "vault"}}}, "wins": True}},
    )
    (tmp_path / "dials.yaml").write_text(json.dumps(written), "utf-8")
    verdict = tenfoot("solve", "dials.yaml", "--limit", 8_000, "--format", "json").json
    assert (verdict["winnable"], verdict["soft_lock"]) == (True, None)


def test_a_party_buys_as_many_as_an_objective_asks_for_before_it_jumps(rules_broken):
    shrine = """
        map: "@.1.C###.2.F"
        features: {altar: {at: F}}
        links: {slide: {at: C, kind: chute, to: vault}}
        items: {token: {cost: 5 gp}}
        quests:
          offering: {objectives: {pay: {when: {used: altar}, if: {has: token, consume: true}, count: 5}}, wins: true}
    """
    assert rules_broken(crypt(shrine)) == ["soft-lock"]


@pytest.mark.parametrize(("room", "found"), [("hall", []), ("vault", ["unbeatable"])])
def test_a_truce_spares_a_fight_only_if_it_can_be_had_in_time(rules_broken, room, found):
    lair = f"""
        rooms: {{hall: {{at: 1}}, vault: {{at: 2, monsters: 1 gargoyle, stance: attacks, peaceful_if: {{has: badge}}}}}}
        features: {{peg: {{at: {room}, treasure: badge}}, bell: {{at: vault}}}}
        items: {{badge: {{}}}}
        party: {{levels: 5}}
        quests: {{errand: {{objectives: {{ring: {{when: {{used: bell}}}}}}, wins: true}}}}
    """
    assert rules_broken(crypt(lair)) == found


def test_a_walkthrough_names_its_tolls_and_fights(tenfoot, tmp_path):
    toll = """
        map: "@.1.A.2."
        rooms: {hall: {at: 1}, vault: {at: 2, monsters: 1 ogre, stance: attacks}}
        doors: {turnstile: {at: A, requires: {has: 50 gp, consume: true}}}
        quests: {hunt: {objectives: {slay: {when: {defeated: ogre}}}, wins: true}}
    """
    (tmp_path / "toll.yaml").write_text(crypt(toll), "utf-8")
    told = tenfoot("solve", "toll.yaml").out
    assert "paying 50 gp" in told
    assert "defeat Ogre." in told


def test_costs_add_up_under_a_not(rules_broken):
    two_keys = "{all: [{has: key, consume: true}, {has: key, consume: true}]}"
    gate = f"doors: {{gate: {{at: A, requires: {{not: {two_keys}}}}}}}\nitems: {{key: {{}}}}\n"
    gift = "triggers: {gift: {when: {entered: crypt}, do: [give: key, give: key]}}\n"
    assert "unwinnable" in rules_broken(crypt(GATED + gate + gift + WIN))


def test_coins_that_lie_with_an_item_are_in_hand_when_it_is_acquired(rules_broken):
    vow = "quests: {q: {objectives: {take: {when: {acquired: key}, if: {not: {has: 300 gp}}}}, wins: true}}\n"
    hoard = "rooms: {hall: {at: 1, treasure: [key, 300 gp]}, vault: {at: 2}}\nitems: {key: {}}\n"
    assert "unwinnable" in rules_broken(crypt(hoard + vow))
