import pytest

from support import FIRST, SECOND, THIRD, hero, in_town, member, play, plays, share
from tenfoot_engine.game import commands as c
from tenfoot_engine.game.view.views import player_view

GROUP = {"target_group_id": "group-1"}


def mage(level=1, *spells, **changes):
    return hero(class_id="magic_user", level=level, spells=spells, **changes)


def cleric(*spells):
    return hero(class_id="cleric", level=12, spells=spells)


def cast(session, spell, who=FIRST, **fields):
    return session.do(session.round("cast", who, spell_id=spell, **({} if "targets" in fields else GROUP), **fields))


def struck(session, code):
    return [facts["target"] for facts in session.told(code)]


def test_preparing_takes_a_night_and_an_hour_and_replaces_what_was_memorised():
    session = in_town([mage(2, "light_mu", "sleep")])
    prepare = c.PrepareSpells(FIRST, (c.MemorizedSpell("light_mu", reversed=True),) * 2)
    assert session.refusal(prepare) == "magic.memorize.needs_sleep"
    assert (session.then(c.Rest("night"), prepare).turn, session.party[0].memorised) == (
        48 + 6,
        (("light_mu", True),) * 2,
    )
    assert session.then(c.Rest("turn")).refusal(prepare) == "magic.memorize.needs_sleep"
    session.then(c.Rest("night"), prepare, c.CastSpell(FIRST, "light_mu", reversed=True, targets=(FIRST,)))
    assert (session.party[0].has_condition("magic_darkness"), len(session.party[0].memorised)) == (True, 1)


def test_a_spell_lasts_longer_for_a_greater_caster():
    session = play("@", [mage(3, "light_mu")]).then(c.CastSpell(FIRST, "light_mu", targets=(FIRST,)))
    assert session.then(c.AdvanceTime(8, "turn")).view.lit()
    assert not session.then(c.AdvanceTime(1, "turn")).view.lit()


def test_a_spell_that_is_left_to_the_referee_is_spent_and_says_so():
    session = play("@", [mage(1, "ventriloquism")])
    assert "magic.unmodelled" in session.do(c.CastSpell(FIRST, "ventriloquism"))
    assert session.party[0].memorised == ()


def test_sleep_takes_its_hit_dice_and_a_blade_kills_a_sleeper():
    for session in plays(20, "@", [hero(), hero(), mage()]):
        cast(session.battle("gnoll", 9), "sleep", THIRD)
        assert len(struck(session, "effects.condition.gained")) == session.told("magic.targets")[0]["roll"].total // 2
    session = play("@", [hero(), hero(), mage()]).battle("ogre")
    cast(session, "sleep", THIRD, spell_mode="individual")
    assert session.do(session.round("attack", weapon_id="sword"))[-4:-2] == ["combat.attack.auto_hit", "combat.death"]


@pytest.mark.parametrize("monster", ["skeleton", "troll"])
def test_a_spell_at_the_wrong_target_is_wasted_and_not_refused(monster):
    session = play("@", [mage()]).battle(monster, feet=200)
    assert "magic.cast.no_effect" in cast(session, "sleep")
    assert session.party[0].memorised == ()


def test_those_who_break_leave_their_sleepers_behind():
    sessions = [each.battle("goblin", 12) for each in plays(30, "@", [hero(), hero(), mage()])]
    for session in sessions:
        cast(session, "sleep", THIRD)
        session.then(*[session.round("hold")] * 4 * (session.view.mode() == "battle"))
    left = [each for each in sessions if each.told("battle.group.left_behind")]
    assert left
    for session in left:
        assert session.told("battle.group.left_behind")[0]["foes"] == struck(session, "effects.condition.gained")
        assert player_view(session.game.state).encounter.groups[-1].distance == 5


def test_a_caster_who_is_hit_first_loses_the_spell():
    sessions = [each.battle("ogre") for each in plays(60, "@", [mage(1, "magic_missile")])]
    for session in sessions:
        codes = cast(session, "magic_missile")
        hit_first = (
            "combat.attack.hit" in codes[: max(codes.index(each) for each in codes if each.startswith("magic.cast"))]
        )
        assert ("magic.cast.disrupted" in codes, session.party[0].memorised) == (hit_first, ())
    assert 0 < share(each.told("magic.cast.disrupted") for each in sessions) < 1


def test_magic_missiles_never_miss_and_pass_a_mundane_immunity():
    session = play("@", [mage(6, "magic_missile")]).battle("gargoyle", 2, 150)
    session.foes[0].hp = 99
    cast(session, "magic_missile", targets=("monster-1", "monster-1", "monster-2"))
    assert struck(session, "combat.damage.dealt") == ["monster-1", "monster-1", "monster-2"]


@pytest.mark.parametrize(
    ("count", "feet", "rules", "monsters", "friends"),
    [
        (20, 200, {}, 8, 0),
        (20, 200, {"formation_width_limit": False}, 20, 0),
        (7, 5, {}, 7, 1),
        (3, 5, {}, 3, 2),
        (3, 5, {"aoe_friendly_fire": False}, 3, 0),
    ],
)
def test_a_fire_ball_takes_four_ranks_and_in_a_melee_the_front_rank_too(count, feet, rules, monsters, friends):
    session = play("@", [hero(), hero(), mage(5, "fire_ball")], rules=rules).battle("zombie", count, feet)
    cast(session, "fire_ball", THIRD)
    saved = struck(session, "combat.save")
    assert (len(saved), [each for each in saved if "char" in each]) == (monsters + friends, [FIRST, SECOND][:friends])
    assert str(session.told("combat.damage.dealt")[0]["roll"].prepared.dice) == "5d6"


@pytest.mark.parametrize("death_save", [True, False])
def test_a_fire_ball_destroys_the_gear_of_whom_it_kills_but_magic_may_survive(death_save):
    kept = []
    fields = {"rules": {"magic_item_death_save": death_save}, "items": {"key": {}}}
    for session in plays(30, "@", [member(hp=1), mage(9, "fire_ball")], **fields):
        session.give("sword_plus_1")
        cast(session.then(c.GrantItem(FIRST, "key")).battle("zombie"), "fire_ball", SECOND)
        victim = session.party[0]
        assert (victim.equipped, victim.pack.items) == ([], {"key": 1})
        kept.append(victim.pack.pieces)
    assert share(kept) == pytest.approx(0.5 * death_save, abs=0.25 * death_save)


def test_a_cleric_reverses_at_casting_and_must_touch():
    sessions = [each.battle("zombie") for each in plays(20, "@", [cleric()])]
    for session in sessions:
        codes = cast(session, "cure_light_wounds", reversed=True)
        assert ("monster-1" in struck(session, "combat.damage.dealt")) == (codes[3] == "combat.attack.hit")
    far = play("@", [cleric()]).battle("zombie", feet=10)
    assert (
        far.refusal(far.round("cast", spell_id="cure_light_wounds", reversed=True, **GROUP))
        == "magic.cast.out_of_range"
    )


def test_a_web_on_the_floor_holds_the_party_fast():
    session = play("@..", [mage(3, "web")]).light()
    session.then(c.CastSpell(FIRST, "web", "area", targets=("cell:crypt:1:1,0",))).walk("e")
    assert session.refusal(c.MoveParty("east")) == "exploration.move.cannot_move"
    assert session.then(c.AdvanceTime(8, "turn")).walk("e").square == (2, 0)


def test_the_invisible_are_not_attacked_until_they_attack():
    session = play("@")
    session.then(c.UseItem(FIRST, session.give("potion_of_invisibility"))).battle("ogre").foes[0].hp = 99
    assert not session.then(*[session.round("hold")] * 3).told("combat.attack")
    assert FIRST in struck(session.then(*[session.round("attack")] * 2), "combat.attack")


def test_one_lasting_potion_on_another_cancels_both_but_healing_mixes_with_anything():
    session = play("@")
    for potion in ("potion_of_invisibility", "potion_of_healing"):
        session.do(c.UseItem(FIRST, session.give(potion)))
    assert session.party[0].has_condition("invisible")
    assert "items.potions.mixed" in session.do(c.UseItem(FIRST, session.give("potion_of_invisibility")))
    assert [each.condition.id for each in session.party[0].effects] == ["sickened"]
    assert session.then(c.AdvanceTime(3, "turn")).party[0].can_act


@pytest.mark.parametrize(("rounds", "revived"), [(9, True), (10, False)])
def test_poison_can_be_undone_for_ten_rounds(rounds, revived):
    session = play("@", [cleric("neutralize_poison"), member()])
    while session.party[1].alive:
        session.do(c.UseItem(SECOND, session.give("potion_of_poison", SECOND)))
    session.then(c.AdvanceTime(rounds, "round"), c.CastSpell(FIRST, "neutralize_poison", targets=(SECOND,)))
    assert session.party[1].alive == revived


def test_a_scroll_burns_spell_by_spell_at_the_least_level_that_could_cast_it():
    session = play("@", [mage(9)]).light()
    scroll = session.give("scroll_of_2_spells")
    session.party[0].pack.pieces[0].spells = ["sleep", "fire_ball"]
    session.battle("ogre", feet=200).do(session.round("use_item", item_id=scroll, spell_id="fire_ball", **GROUP))
    assert str(session.told("combat.damage.dealt")[0]["roll"].prepared.dice) == "5d6"
    assert session.party[0].pack.pieces[0].spells == ["sleep"]


def test_a_master_thief_reads_arcane_scrolls_and_sometimes_fumbles():
    fumbled = []
    for session in plays(200, "@", [hero(class_id="thief", level=10)]):
        scroll = session.light().give("scroll_of_1_spell")
        session.party[0].pack.pieces[0].spells = ["light_mu"]
        fumbled.append("items.scroll.fumbled" in session.do(c.UseItem(FIRST, scroll, FIRST)))
    assert share(fumbled) == pytest.approx(0.1, abs=0.06)


def test_a_wand_spends_its_charges_and_a_cone_is_cut_short_by_the_gap():
    session = play("@", [mage()])
    wand = session.give("wand_of_cold")
    charges = session.party[0].pack.pieces[0].charges
    session.battle("zombie", 30, 40).do(session.round("use_item", item_id=wand, **GROUP))
    assert (len(struck(session, "combat.save")), session.party[0].pack.pieces[0].charges) == (4, charges - 1)


def test_a_wand_may_open_hostilities():
    session = play("@", [mage()])
    wand = session.give("wand_of_cold")
    codes = session.meet("orc", 9, 40).do(c.UseItem(FIRST, wand, "group-1"))
    assert (codes.count("combat.death"), codes[-1]) == (4, "battle.started")


def test_magic_aimed_at_foes_who_have_since_died_is_held_back():
    session = play("@", [mage(), mage(5, "fire_ball")])
    wand = session.give("wand_of_cold")
    orders = (
        c.BattleDeclaration(FIRST, "use_item", "group-1", item_id=wand),
        c.BattleDeclaration(SECOND, "cast", "group-1", spell_id="fire_ball"),
    )
    assert "magic.cast.lapsed" in session.battle("zombie", feet=30).do(c.ResolveBattleRound(orders))
    assert ("fire_ball", False) in session.party[1].memorised


def test_a_staff_of_healing_helps_each_member_once_a_day():
    session = play("@", [cleric()])
    touch = c.UseItem(FIRST, session.give("staff_of_healing"), FIRST)
    session.party[0].hp = 1
    assert ["combat.healing.applied" in session.then(c.AdvanceTime(days, "day")).do(touch) for days in (0, 0, 1)] == [
        1,
        0,
        1,
    ]


def test_enchanted_arms_show_themselves_in_battle_and_a_ring_when_it_is_put_on():
    session = play("@", [hero(equip=[])])
    sword, shield, ring = map(session.give, ("sword_plus_2", "shield_plus_1", "ring_of_protection_plus_1"))
    session.then(*(c.EquipItem(FIRST, each) for each in (sword, shield, ring)))
    assert [facts["piece"] for facts in session.told("items.identified")] == [ring]
    assert (player_view(session.game.state).party[0].ac, session.party[0].stats.ac) == (7, 6)
    session.battle("gargoyle").foes[0].hp = 99
    session.then(*[session.round("attack", weapon_id=sword)] * 4)
    assert {facts["piece"] for facts in session.told("items.identified")} == {ring, sword, shield}
    assert {facts["roll"].modifier for facts in session.told("combat.damage.dealt") if facts["target"] != FIRST} == {2}


def test_a_cursed_sword_sticks_from_its_first_blow_until_the_temple_lifts_the_curse():
    session = play("@", [hero(equip=[])])
    sword = session.give("sword_minus_1_cursed")
    session.then(c.EquipItem(FIRST, sword), c.UnequipItem(FIRST, sword), c.EquipItem(FIRST, sword)).battle(
        "kobold"
    ).fight()
    assert (
        session.refusal(c.UnequipItem(FIRST, sword))
        == session.refusal(c.DropItems(FIRST, (sword,)))
        == "items.curse.stuck"
    )
    session.then(c.TravelToTown(), c.GrantCoins(FIRST, {"gp": 200}), c.PurchaseHealing(FIRST, "remove_curse"))
    assert not session.then(c.UnequipItem(FIRST, sword)).party[0].equipped_magic_items()


def test_sleep_takes_the_guards_beside_their_leader():
    rooms = {"den": {"at": 1, "monsters": ["1 bugbear", "2 goblins"], "stance": "hostile", "aware": True}}
    slept = []
    for session in plays(10, "@'1", [hero(), hero(), mage()], rooms=rooms):
        if session.walk("ee").view.mode() == "encounter":
            session.do(c.EngageBattle())
        cast(session, "sleep", THIRD)
        slept.append(len(struck(session, "effects.condition.gained")))
    assert max(slept) == 3
