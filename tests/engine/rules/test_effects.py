"""The figures of some effects. The sweep shows only that each has one."""

import pytest

from support import FIRST, SECOND, Session, compiled, crypt, hero, play, plays, share
from tenfoot.srd.catalog.load import load_world
from tenfoot_engine.game import commands as c
from tenfoot_engine.game.state.adventure import Adventure

OWN = """
conditions:
  numb: {name: Numb with cold, does: {modifiers: {attack: -2}, prevents: [casting]}}
monsters:
  frost_eel:
    stats: AC 7, HD 3*, Att 1 × bite (1d4 + chill), ML 9
    abilities:
      Chill:
        text: Its bite numbs, unless the victim saves against paralysis.
        does:
          on_hit:
            - name: chill  # as its attacks print it
              effects: [{save: paralysis, failed: [{inflict: numb, lasts: 1d4 turns}]}]
      Rime:
        does:
          immune: [cold]
          powers:
            - id: breath
              aim: group
              span: 20
              cone: true
              limit: {times: 1, per: 1 day}
              effects: [{save: breath, halves: true, failed: [{damage: 2d6, types: [cold]}]}]
      Silver skin: {text: It glitters., flavour: true}
items:
  ember_tea:
    kind: potion
    does: {uses: [{id: drink, aim: self, purpose: heal, effects: [{cure: [numb]}, {heal: 1d4}]}]}
  leech_blade:
    like: sword +1
    does: {charges: 5, on_hit: [{drain: 1}]}
"""


def hold(session, rounds):
    while rounds and session.view.mode() == "battle":
        session.do(session.orders("hold"))
        rounds -= 1
    return session


def picture(figures):
    return figures.ac, figures.saves


def until(session, code, action="hold"):
    for _ in range(60):
        if not session.told(code):
            session.do(session.orders(action))
    assert session.told(code)
    return session


@pytest.mark.parametrize(("monster", "levels"), [("wight", 1), ("spectre", 2)])
def test_the_undead_drain_levels(monster, levels):
    session = play("@").battle(monster)
    while session.party[0].sheet.level == 9:
        hold(session, 1)
    assert session.party[0].sheet.level == 9 - levels


def test_a_spell_that_is_drained_away_as_it_is_cast_is_only_lost():
    lost = 0
    for session in plays(20, "@", [hero(class_id="magic_user", level=3, spells=["web"])]):
        session.battle("wight").do(session.round("cast", spell_id="web", target_group_id="group-1"))
        lost += bool(session.party[0].sheet.level == 2 and session.told("magic.cast.disrupted"))
    assert lost


def test_a_troll_regains_three_hit_points_a_round_from_the_third_after_its_wound():
    session = play("@").battle("troll")
    troll = session.foes[0]
    troll.hp = troll.max_hp = 60
    while troll.hp == 60:
        session.do(session.orders("attack"))
    wounded = troll.hp
    assert [hold(session, 1).foes[0].hp for _ in range(3)] == [wounded, wounded, min(60, wounded + 3)]


def test_a_dragon_opens_with_a_breath_of_its_hit_points_and_has_three_a_day():
    session = hold(play("@", [hero(hp=9000)]).battle("red_dragon"), 1)
    assert 9000 - session.party[0].hp in (session.foes[0].hp, session.foes[0].hp // 2)
    assert len(hold(session, 28).told("combat.save")) == 3


def test_a_rust_monster_eats_metal_and_spares_leather():
    def left(armour):
        return [
            item.id for item in hold(play("@", [hero(equip=[armour])]).battle("rust_monster"), 20).party[0].equipped
        ]

    assert (left("plate_mail"), left("leather")) == ([], ["leather"])


def test_a_fire_ball_rolls_a_die_for_each_level():
    session = play("@", [hero(class_id="magic_user", level=7, spells=["fire_ball"])]).battle("ochre_jelly", feet=200)
    session.foes[0].hp = session.foes[0].max_hp = 99
    session.do(session.round("cast", spell_id="fire_ball", target_group_id="group-1"))
    assert len(session.told("combat.damage.dealt")[0]["roll"].faces) == 7


def test_sleep_spares_the_undead_and_the_great():
    def sleeps(monster):
        session = play("@", [hero(class_id="magic_user", spells=["sleep"])]).battle(monster, 3, 200)
        session.do(session.round("cast", spell_id="sleep", target_group_id="group-1"))
        return any(foe.has_condition("asleep") for foe in session.foes)

    assert [sleeps(each) for each in ("kobold", "skeleton", "troll")] == [True, False, False]


def test_a_spell_cast_twice_counts_once_and_can_be_dispelled():
    spells = ["protection_from_evil_mu", "protection_from_evil_mu", "shield", "dispel_magic"]
    session = play("@", [hero(class_id="magic_user", spells=spells)])
    for spell in spells[:3]:
        session.do(c.CastSpell(FIRST, spell))
    once = play("@", [hero(class_id="magic_user", spells=spells)]).then(*(c.CastSpell(FIRST, s) for s in spells[1:3]))
    assert picture(session.party[0].stats) == picture(once.party[0].stats)
    assert not session.then(c.CastSpell(FIRST, "dispel_magic", targets=(FIRST,))).party[0].effects


def test_a_centipedes_poison_is_saved_against_as_often_as_the_table_says():
    sessions = [until(each.battle("centipede_giant"), "combat.save") for each in plays(200, "@", [hero(level=1)])]
    assert share(each.told("combat.save.failed") for each in sessions) == pytest.approx(11 / 20, abs=0.1)


def own(fields="", seed=1):
    return Session(Adventure(load_world(), compiled(crypt(OWN + fields))), [hero(level=1), hero()], seed).enter()


def test_an_authors_monster_inflicts_an_authors_condition_and_their_potion_cures_it():
    session = own().battle("frost_eel")
    while not session.party[0].has_condition("numb"):
        hold(session, 1)
    session.fight().afflict("numb")
    assert not session.then(c.UseItem(FIRST, session.give("ember_tea"))).party[0].has_condition("numb")


def test_an_authors_sword_drains_for_a_charge():
    session = own()
    blade = session.give("leech_blade", SECOND)
    session.then(c.UnequipItem(SECOND, "sword"), c.EquipItem(SECOND, blade)).battle("hill_giant")
    while not session.foes[0].drained:
        session.do(session.round("attack", SECOND, weapon_id=blade))
    assert (session.foes[0].hit_dice().count, session.party[1].pack.pieces[0].charges) == (7, 4)


def test_an_authors_trap_summons_foes():
    session = own("traps: {rune: {at: R, chance: 100%, effects: [{summon: [shadow], count: 2}]}}\nmap: |\n  @R1.+.2.\n")
    assert [foe.kind for foe in session.walk("e").game.state.encounter.groups[0].foes] == ["shadow"] * 2


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("inflict: numb", "inflict: nmb", "did you mean `numb`?"),
        ("save: breath", "save: breth", "did you mean `breath`?"),
        ("name: chill", "name: chil", "has no attack `chil`"),
        ("{heal: 1d4}", "{hael: 1d4}", "`heal`"),
        ("damage: 2d6", "damage: 2d", "bad-dice"),
        ("lasts: 1d4 turns", "lasts: a while", "turns"),
    ],
)
def test_a_slip_in_an_effect_is_told_on_its_line(lint, old, new, said):
    text = crypt(OWN.replace(old, new))
    ran = lint(text, "--format", "json")
    (error,) = [each for each in ran.json["findings"] if each["severity"] == "error"]
    assert said in str(error)
    assert new in text.splitlines()[error["line"] - 1]


def test_sleep_takes_a_lone_ogre_without_being_told_how():
    session = play("@", [hero(class_id="magic_user", spells=["sleep"])]).battle("ogre", 1, 200)
    assert (
        session.then(session.round("cast", spell_id="sleep", target_group_id="group-1")).foes[0].has_condition("asleep")
    )


def test_a_torch_burns_a_jelly():
    session = play("@").battle("ochre_jelly")
    while session.view.mode() == "battle":
        session.do(session.round("use_item", item_id="torch"))
    assert not session.foes[0].alive


def test_a_ring_hides_its_wearer_only_while_it_is_worn():
    session = play("@")
    ring = session.give("ring_of_invisibility")
    assert session.then(c.EquipItem(FIRST, ring)).party[0].has_condition("invisible")
    assert not session.then(c.UnequipItem(FIRST, ring)).party[0].has_condition("invisible")


def test_a_party_that_is_held_for_good_gives_up(tenfoot, tmp_path):
    (tmp_path / "a.yaml").write_text(
        crypt("rooms: {a: {at: 1}, b: {at: 2, trap: {chance: 100%, effects: [inflict: paralysed]}}}")
    )
    assert tenfoot("simulate", "a.yaml", "--runs", 2, "--format", "json").json["outcomes"]["gave_up"]["count"] == 2
