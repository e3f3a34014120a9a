import pytest

from support import FIRST, SECOND, Session, adventure, document, hero, member, play, plays, share
from tenfoot_engine.game import commands

HALL = "@" + "." * 90
KEY = {"key": {"name": "Key"}}


def test_a_wall_or_a_shut_door_blocks_the_way():
    session = play("@+.")
    assert session.refusal(commands.MoveParty("north")) == "exploration.move.blocked"
    assert session.refusal(commands.MoveParty("east")) == "exploration.move.blocked"
    assert session.walk("Eee").square == (2, 0)


def test_a_command_in_the_wrong_mode_is_refused():
    assert Session(adventure(document("@"))).refusal(commands.MoveParty("east")) == "session.command.wrong_mode"


@pytest.mark.parametrize(("armour", "squares"), [((), 12), (("leather",), 9), (("plate_mail",), 6)])
def test_a_turn_covers_the_slowest_members_movement_rate(armour, squares):
    session = play(HALL, [hero(), hero(equip=armour)]).walk("e" * (squares - 1))
    assert session.turn == 0
    assert session.walk("e").turn == 1


def test_familiar_ground_is_crossed_three_times_as_fast():
    session = play(HALL).walk("e" * 36)
    assert (session.turn, session.walk("w" * 35).turn, session.walk("w").turn) == (3, 3, 4)


def test_six_turns_without_rest_bring_fatigue_and_one_turn_of_rest_ends_it():
    session = play(HALL).walk("e" * 71)
    assert not session.party[0].has_condition("fatigued")
    assert session.walk("e").party[0].stats.weapon_strikes["sword"].to_hit == -1
    session.do(commands.Rest("turn"))
    assert session.party[0].stats.weapon_strikes["sword"].to_hit == 0


def test_a_torch_is_used_up_and_burns_for_six_turns():
    session = play(HALL).light()
    assert session.party[0].pack.items["torch"] == 5
    session.do(commands.AdvanceTime(358, "round"))
    assert session.view.lit()
    assert "exploration.light.expired" in session.do(commands.AdvanceTime(1, "round"))
    assert not session.view.lit()


def test_tinder_catches_two_times_in_six_and_a_flame_at_once():
    sessions = plays(300, HALL, [hero(), hero(equip=["torch"])])
    assert sessions[0].refusal(commands.LightSource(SECOND, "torch")) == "exploration.light.no_flame"
    lit = ["exploration.light.lit" in each.do(commands.LightSource(FIRST, "torch")) for each in sessions]
    assert share(lit) == pytest.approx(2 / 6, abs=0.08)
    assert all("exploration.light.lit" in each.light().do(commands.LightSource(SECOND, "torch")) for each in sessions)


def test_light_shows_thirty_feet_and_nothing_past_a_door():
    dark, lit, barred = play(HALL), play(HALL).light(), play("@.+..").light()
    assert [sum(each.game.state.dungeons.seen) for each in (dark, lit, barred)] == [1, 4, 2]


def test_a_door_swings_shut_once_the_party_has_left_it():
    session = play("@+...").walk("Eee")
    assert not session.told("exploration.door.swung_shut")
    assert session.walk("ew").refusal(commands.MoveParty("west")) == "exploration.move.blocked"


def test_doors_side_by_side_are_one_door():
    assert play("@+.\n.+.").walk("Esee").square == (2, 1)


def test_a_stuck_door_is_forced_by_strength():
    sessions = plays(300, "@A.", [hero(str=16)], doors={"door": {"at": "A", "stuck": True}})
    assert sessions[0].refusal(commands.OpenDoor("east")) == "exploration.door.stuck"
    forced = ["exploration.door.forced" in each.do(commands.ForceDoor("east", FIRST)) for each in sessions]
    assert share(forced) == pytest.approx(4 / 6, abs=0.08)


def test_a_lock_yields_for_good_to_its_key():
    session = play("@A..", doors={"door": {"at": "A", "locked": True, "key": "key"}}, items=KEY)
    assert session.refusal(commands.OpenDoor("east")) == "exploration.door.locked"
    session.do(commands.GrantItem(FIRST, "key"))
    session.walk("EeeewW")
    assert len(session.told("exploration.door.unlocked")) == 1
    assert session.view.party.count_item("key") == 1


def test_a_thief_has_one_try_at_a_lock():
    party = [hero(), member("thief", equip=["thieves_tools"])]
    sessions = [each.light() for each in plays(200, "@A.", party, doors={"door": {"at": "A", "locked": True}})]
    assert sessions[0].refusal(commands.PickLock("east", FIRST)) == "exploration.lock.not_a_thief"
    picked = ["exploration.door.unlocked" in each.do(commands.PickLock("east", SECOND)) for each in sessions]
    assert share(picked) == pytest.approx(0.15, abs=0.07)
    assert sessions[picked.index(False)].refusal(commands.PickLock("east", SECOND)) == "exploration.lock.locked_out"
    assert sessions[picked.index(True)].walk("Eee").square == (2, 0)


@pytest.mark.parametrize(("each_time", "keys_left"), [(False, 1), (True, 0)])
def test_a_gate_stays_paid_unless_it_is_a_toll(each_time, keys_left):
    gate = {"at": "A", "requires": {"has": "key", "consume": True}, "each_time": each_time, "refusal": "No."}
    session = play("@A..", doors={"gate": gate}, items=KEY)
    assert session.game.execute(commands.OpenDoor("east")).rejections[0].facts == {"text": "No."}
    session.do(commands.GrantItem(FIRST, "key", 2))
    assert session.walk("EeeewW").view.party.count_item("key") == keys_left


def test_a_secret_door_is_a_wall_until_it_is_found_and_an_elf_finds_it_twice_as_often():
    sessions = plays(400, "@$.", [hero(), member("elf")])
    assert sessions[0].refusal(commands.OpenDoor("east")) == sessions[0].refusal(commands.OpenDoor("west"))
    assert sessions[0].view.ways(sessions[0].view.here()) == []
    assert sessions[0].refusal(commands.Search(FIRST, "secret_doors")) == "exploration.action.requires_light"
    found = ["exploration.search.secret_door" in each.do(commands.Search(SECOND, "secret_doors")) for each in sessions]
    assert share(found) == pytest.approx(2 / 6, abs=0.07)
    missed = sessions[found.index(False)]
    assert missed.refusal(commands.Search(SECOND, "secret_doors")) == "exploration.search.already_tried"
    assert sessions[found.index(True)].walk("Eee").square == (2, 0)


def test_stairs_join_the_levels_both_ways():
    written = document("@>")
    written["dungeons"]["crypt"]["levels"]["2"] = {"map": "..<", "wandering": "none"}
    session = Session(adventure(written)).enter()
    assert session.refusal(commands.UseStairs()) == "exploration.stairs.none"
    session.walk("e").do(commands.UseStairs())
    assert session.square == (2, 0)
    session.do(commands.UseStairs())
    assert [facts["level"] for facts in session.told("location.entered.level")] == [1, 2, 1]


def test_a_trap_springs_two_times_in_six_and_only_once():
    sessions = [each.walk("e") for each in plays(300, "@P", traps={"pit": {"at": "P", "fall": 20}})]
    sprung = [each for each in sessions if each.told("exploration.trap.sprung")]
    assert len(sprung) / len(sessions) == pytest.approx(2 / 6, abs=0.08)
    assert {len(each.told("combat.damage.dealt")[0]["roll"].faces) for each in sprung} == {2}
    assert all(len(each.walk("we" * 9).told("exploration.trap.sprung")) == 1 for each in sprung)


def test_a_trap_that_has_been_found_never_springs():
    sessions = [each.light() for each in plays(60, "@P", traps={"pit": {"at": "P", "kills": True}})]
    wary = [each for each in sessions if "exploration.trap.found" in each.do(commands.Search(FIRST, "room_traps"))]
    assert wary
    assert not any(each.walk("ew" * 9).told("exploration.trap.sprung") for each in wary)


def test_a_save_avoids_a_traps_harm_and_a_slide_moves_the_party():
    rooms = {"top": {"at": 1, "trap": {"kills": True, "save": "poison", "move_to": "foot"}}, "foot": {"at": 2}}
    sessions = [each.walk("ee") for each in plays(100, "@'1#2", [member(), hero()], rooms=rooms)]
    sprung = [each for each in sessions if each.told("exploration.trap.sprung")]
    assert {each.square for each in sprung} == {(4, 0)}
    assert {(bool(each.told("combat.save.passed")), each.party[0].alive) for each in sprung} == {(1, 1), (0, 0)}


def test_wandering_monsters_are_checked_for_on_the_levels_own_beat():
    wandering = {"chance": "3-in-6", "every": "3 turns", "table": [{"monsters": "2 kobolds"}]}
    sessions = [each.walk("e" * 35) for each in plays(200, HALL, wandering=wandering)]
    assert not any(each.told("exploration.wandering.checked") for each in sessions)
    met = [each.walk("e").told("encounter.started") for each in sessions]
    assert share(met) == pytest.approx(0.5, abs=0.1)
    assert {tuple(facts[0]["monsters"]) for facts in met if facts} == {("kobold", "kobold")}
