"""A pack's checks and figures, in play."""

import pytest
import yaml

from support import FIRST, Session, crypt, member, module_at, share
from tenfoot.srd.catalog.load import load_world
from tenfoot_engine.game.state.adventure import Adventure

POST = "monsters: {post: {ac: 9, hd: 1, hp: 9000, attacks: 1 x prod (1), morale: 12, figures: %s}}\n"


@pytest.fixture
def duel(tmp_path):
    """One hero's blows at a post, as the facts of each event with a code."""

    def run(rules, *, figures="{}", condition=None, rounds=300):
        (tmp_path / "mine").mkdir(exist_ok=True)
        bearing = f"conditions: {{odd: {{does: {condition or '{}'}}}}}\n"
        (tmp_path / "mine" / "pack.yaml").write_text(POST % figures + bearing + yaml.safe_dump(yaml.safe_load(rules)))
        (tmp_path / "a.yaml").write_text(crypt("packs: mine"))
        prepared = Adventure(load_world(), module_at(tmp_path / "a.yaml"))
        session = Session(prepared, [member(hp=9000)]).enter().light().afflict("odd").battle("post")
        for _ in range(rounds):
            session.do(session.round("attack", target_group_id="group-1", weapon_id="sword"))
        return session

    return run


def blows(session, code):
    return [facts for facts in session.told(code) if facts["attacker"] == FIRST]


def hit_rate(session):
    hits = len(blows(session, "combat.attack.hit"))
    return hits / (hits + len(blows(session, "combat.attack.missed")))


def harm(session):
    return [facts["amount"] for facts in session.told("combat.damage.dealt") if facts["target"] != FIRST]


@pytest.mark.parametrize(
    ("rules", "condition", "odds"),
    [
        ("rules: {}", None, 0.55),
        ("rules: {}", "{advantage: [attack]}", 1 - 0.45**2),
        ("rules: {}", "{disadvantage: [attack]}", 0.55**2),
        ("rules: {}", "{advantage: [attack], disadvantage: [attack]}", 0.55),
        ("rules: {battle: {attack: {advantage: 6}}}", "{advantage: [attack]}", 0.85),
        ("rules: {battle: {attack: {against: 15 + target.level}}}", None, 0.25),
        ("rules: {battle: {attack: {under: true, against: str / 2, always: 1, never: 20}}}", None, 0.25),
        ("rules: {figures: {aim: 2}, battle: {attack: {bonus: aim * 2}}}", "{adds: {aim: 1}}", 0.85),
    ],
)
def test_a_check_is_rolled_as_the_pack_says(duel, rules, condition, odds):
    assert hit_rate(duel(rules, condition=condition)) == pytest.approx(odds, abs=0.08)


def test_the_natural_roll_decides_a_critical(duel):
    session = duel("rules: {battle: {attack: {critical: 19, critical_times: 20, bonus: 9}}}")
    assert len(blows(session, "combat.attack.critical")) == sum(amount >= 20 for amount in harm(session))
    assert len(blows(session, "combat.attack.critical")) == pytest.approx(30, abs=13)


def test_a_blow_that_cannot_miss_does_its_die_less_the_armour_die(duel):
    rules = "rules: {figures: {hide: 0}, battle: {attack: {automatic: true}, soak: {die: hide}, least_damage: 0}}"
    session = duel(rules, figures="{hide: 8}", rounds=600)
    assert session.told("combat.damage.glanced")
    assert not session.told("combat.attack.missed")
    assert 1 - len(harm(session)) / 600 == pytest.approx(36 / 64, abs=0.06)
    assert sum(harm(session)) / 600 == pytest.approx(84 / 64, abs=0.2)


@pytest.mark.parametrize(("rounding", "bonus"), [("down", 102), ("up", 103), ("nearest", 103)])
def test_figures_are_worked_out_in_steps_and_rounded_as_the_pack_says(duel, rounding, bonus):
    rules = f"""
        replaces: {{attributes: str}}
        attributes: {{str: {{modifier: score / 4}}}}
        rules: {{rounding: {rounding}, figures: {{fury: might + 50, might: str_mod + 50}}, bonuses: {{damage: fury}}}}
    """
    assert min(harm(duel(rules, rounds=100))) == bonus + 1


def test_a_level_curve_is_every_classs(duel):
    session = duel("rules: {level_curve: 10 * level ** 2}", rounds=0)
    classes = session.game.state.book.world.classes.values()
    assert share([row.xp for row in each.levels[:3]] == [0, 40, 90] for each in classes) == 1
