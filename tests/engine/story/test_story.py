import pytest

from support import FIRST, hero, member, play
from tenfoot_engine.game import commands

PULL = commands.UseFeature("lever")
LEVER = {"lever": {"at": "L"}}


def on_pull(*consequences, **fields):
    return {"pull": {"when": {"used": "lever"}, "do": list(consequences), **fields}}


def test_a_lever_raises_a_gate():
    doors = {"grate": {"at": "A", "requires": {"flag": "up"}}}
    session = play("L@A.", doors=doors, features=LEVER, triggers=on_pull({"set": "up"}, {"journal": "Clank."}))
    assert session.refusal(commands.OpenDoor("east")) == "exploration.door.gate_refused"
    assert session.refusal(PULL) == "exploration.feature.unknown"
    session.walk("w").do(PULL)
    assert session.told("session.journal") == [{"text": "Clank.", "round": 1}]
    assert session.walk("eEee").square == (3, 0)


@pytest.mark.parametrize(
    ("requires", "opens"),
    [
        ({"flag": "dial", "is": 1}, True),
        ({"flag": "dial"}, False),
        ({"flag": "never_set", "is": False}, True),
        ({"has": "sword"}, True),
        ({"has": "torch", "count": 7}, False),
        ({"not": {"has": "sword"}}, False),
        ({"any": [{"has": "rope"}, {"flag": "dial", "is": 1}]}, True),
        ({"all": [{"has": "sword", "consume": True}, {"has": "sword", "consume": True}]}, False),
        ({"effect": "torchlight"}, False),
    ],
)
def test_what_a_gate_may_require(requires, opens):
    session = play("@A.", doors={"gate": {"at": "A", "requires": requires}})
    session.do(commands.SetFlag("dial", 1))
    assert session.game.execute(commands.OpenDoor("east")).accepted == opens


@pytest.mark.parametrize(("repeat", "firings"), [(False, 1), (True, 3)])
def test_a_trigger_fires_once_unless_it_repeats(repeat, firings):
    session = play("@L", features=LEVER, triggers=on_pull({"give": "rope"}, repeat=repeat)).walk("e")
    for _ in range(3):
        session.do(PULL)
    assert session.view.party.count_item("rope") == firings


def test_two_triggers_on_one_lever_make_a_switch():
    triggers = {
        name: {
            "when": {"used": "lever"},
            "if": {"flag": "up", "is": not to},
            "do": [{"set": "up", "to": to}],
            "repeat": True,
        }
        for name, to in (("raise", True), ("lower", False))
    }
    session = play("@L", features=LEVER, triggers=triggers).walk("e")
    for _ in range(3):
        session.do(PULL)
    assert [facts["value"] for facts in session.told("session.flag")] == [True, False, True]


def test_a_door_that_a_trigger_opens_stays_open_gate_or_no_gate():
    doors = {"grate": {"at": "A", "requires": {"flag": "never"}}}
    session = play("L@A...", doors=doors, features=LEVER, triggers=on_pull({"open": "grate"})).walk("w")
    session.do(PULL)
    assert session.walk("eeeeewwww").square == (1, 0)


def test_a_cascade_stops_four_deep_with_a_note():
    triggers = {"echo": {"when": {"flag": "ping"}, "repeat": True, "do": [{"set": "ping"}]}}
    codes = play("@", triggers=triggers).do(commands.SetFlag("ping", True))
    assert (codes.count("session.trigger.fired"), codes[-1]) == (4, "session.trigger.cascade_stopped")


def test_being_moved_waits_for_the_fight_to_end():
    rooms = {"shrine": {"at": 1, "monsters": "1 skeleton"}, "vault": {"at": 2, "monsters": "1 zombie"}}
    triggers = {"blink": {"when": {"flag": "rung"}, "do": [{"move_to": "vault"}]}}
    session = play("@'1#2", rooms=rooms, triggers=triggers).walk("ee").then(commands.SetFlag("rung", True))
    assert session.square == (2, 0)
    assert [facts["monster"] for facts in session.fight().told("encounter.monster")] == ["skeleton", "zombie"]
    assert session.square == (4, 0)


def test_the_wiring_does_not_carry_a_dead_party_home():
    rooms = {"lair": {"at": 1, "monsters": "9 zombies"}}
    triggers = {"blink": {"when": {"flag": "rung"}, "do": [{"move_to": "town"}]}}
    session = play("@'1", [member()], rooms=rooms, triggers=triggers).walk("ee").then(commands.SetFlag("rung", True))
    assert session.fight().view.mode() == "game_over"


def test_coins_are_shared_and_xp_is_for_each():
    triggers = on_pull({"coins": "7 pp"}, {"xp": 100}, {"wait": "3 turns"})
    session = play("@L", [member(), member()], features=LEVER, triggers=triggers).walk("e")
    session.do(PULL)
    assert [(each.pack.coins["pp"], each.xp) for each in session.party] == [(3, 100), (4, 100)]
    assert session.turn == 3


def test_a_quest_counts_its_objectives_ignores_optional_ones_and_wins():
    objectives = {
        "slay": {"when": {"defeated": "skeletons"}, "count": 3},
        "extra": {"when": {"acquired": "rope"}, "optional": True},
        "home": {"when": {"entered": "town"}, "if": {"has": "idol"}},
    }
    quests = {"main": {"objectives": objectives, "rewards": [{"coins": "9 pp"}], "wins": True}}
    session = play("@", [hero()], items={"idol": {}}, quests=quests)
    for count in (2, 1):
        assert not session.told("session.objective")
        session.do(commands.SpawnMonsters("skeleton", count_fixed=count))
        session.fight()
    session.do(commands.TravelToTown())
    assert session.view.mode() == "town"
    session.enter().do(commands.GrantItem(FIRST, "idol"))
    session.do(commands.TravelToTown())
    assert (session.view.mode(), session.party[0].pack.coins["pp"]) == ("victory", 9)


def test_a_quest_heeds_nothing_until_it_starts():
    quests = {"side": {"starts": {"flag": "asked"}, "objectives": {"pull": {"when": {"used": "lever"}}}}}
    session = play("@L", features=LEVER, quests=quests).walk("e")
    assert "session.quest.completed" not in session.do(PULL)
    session.do(commands.SetFlag("asked", True))
    assert "session.quest.completed" in session.do(PULL)
    assert session.view.mode() == "exploring"


HOME = {"when": {"entered": "town"}}


def test_stages_are_played_in_order_and_one_event_ends_only_one():
    stages = [
        {"objectives": {"pull": {"when": {"used": "lever"}}}, "rewards": [{"give": "rope"}]},
        {"objectives": {"report": HOME}, "offer": "Go home."},
        {"objectives": {"again": HOME}},
    ]
    session = play("L@", features=LEVER, quests={"main": {"stages": stages, "wins": True, "success": "Done."}})
    session.do(commands.TravelToTown())
    assert session.objectives == ["Pull"]
    session.enter().walk("w").do(PULL)
    assert (session.objectives, session.view.party.count_item("rope")) == (["Report"], 1)
    session.walk("e").do(commands.TravelToTown())
    assert (session.objectives, session.view.mode()) == (["Again"], "town")
    session.enter().do(commands.TravelToTown())
    assert (session.view.mode(), session.journal) == ("victory", ["Go home.", "Done."])


def test_a_hidden_objective_is_unknown_until_it_is_revealed():
    secret = HOME | {"reveal": {"used": "lever"}, "reveal_if": {"flag": "wise"}, "offer": "Psst.", "success": "Ha."}
    session = play("L@", features=LEVER, quests={"main": {"objectives": {"secret": secret}}}).walk("w")
    session.do(PULL)
    assert (session.objectives, session.journal) == ([], [])
    session.do(commands.SetFlag("wise", True))
    session.do(PULL)
    assert session.objectives == ["Secret"]
    assert session.refusal(commands.RevealObjective("main", "secret")) == "session.command.quest_state"
    session.walk("e").do(commands.TravelToTown())
    assert session.journal == ["Psst.", "Ha."]


def test_a_quest_starts_only_if_its_condition_holds():
    quest = {"starts": {"used": "lever"}, "if": {"has": "rope"}, "offer": "Go.", "objectives": {"home": HOME}}
    session = play("L@", features=LEVER, quests={"side": quest}).walk("w")
    assert "session.quest.activated" not in session.do(PULL)
    session.do(commands.GrantItem(FIRST, "rope"))
    assert "session.quest.activated" in session.do(PULL)
    assert session.journal == ["Go."]


def test_who_gets_a_reward():
    rewards = {"give": "2 ropes", "who": "each"}, {"coins": "5 pp", "who": "first"}, {"xp": 100, "who": "party"}
    session = play("@L", [member(), member()], features=LEVER, triggers=on_pull(*rewards)).walk("e")
    session.do(PULL)
    got = [(each.pack.items["rope"], each.pack.coins.get("pp"), each.xp) for each in session.party]
    assert got == [(2, 5, 50), (2, None, 50)]


def test_a_door_that_starts_open_can_be_shut_and_locked():
    doors = {"gate": {"at": "A", "open": True}}
    session = play("@AL", doors=doors, features=LEVER, triggers=on_pull({"close": "gate"}, {"lock": "gate"})).walk("ee")
    session.do(PULL)
    assert session.refusal(commands.OpenDoor("west")) == "exploration.door.locked"


def test_a_spawn_stands_where_it_is_told_to():
    triggers = on_pull({"move_to": {"x": 3, "y": 0}}, {"spawn": "1 skeleton", "distance": 70})
    session = play("@L#.", features=LEVER, triggers=triggers).walk("e")
    session.do(PULL)
    assert (session.square, session.told("encounter.started")[0]["distance"]) == ((3, 0), 70)


def test_a_toll_is_paid_in_any_coins_each_time():
    doors = {"toll": {"at": "A", "requires": {"has": "1000 gp", "consume": True}, "each_time": True}}
    session = play("@A..", [member(), member()], doors=doors)
    before = session.view.party.money(session.view.book)
    assert session.refusal(commands.OpenDoor("east")) == "exploration.door.gate_refused"
    for each in session.party:
        session.do(commands.GrantCoins(each.id, {"pp": 100}))
    assert session.walk("Eeeew").view.party.money(session.view.book) == before
    assert session.refusal(commands.OpenDoor("west")) == "exploration.door.gate_refused"


def test_a_sealed_door_opens_only_to_a_trigger():
    session = play(
        "L@A.", doors={"bars": {"at": "A", "sealed": True}}, features=LEVER, triggers=on_pull({"open": "bars"})
    )
    assert session.refusal(commands.OpenDoor("east")) == "exploration.door.gate_refused"
    session.walk("w").do(PULL)
    assert session.walk("eee").square == (3, 0)


def test_a_secret_door_can_be_revealed_and_hidden_again():
    triggers = on_pull({"reveal": "panel"}) | {"shut": {"when": {"flag": "shut"}, "do": [{"hide": "panel"}]}}
    session = play(
        "@A.",
        doors={"panel": {"at": "A", "secret": True}},
        features={"lever": {"at": {"x": 0, "y": 0}}},
        triggers=triggers,
    )
    session.do(PULL)
    assert len(session.view.ways(session.view.here())) == 1
    session.do(commands.SetFlag("shut", True))
    assert session.refusal(commands.OpenDoor("east")) == "exploration.door.no_door"


def test_a_trigger_can_bring_on_an_npc_party():
    session = play("@L", features=LEVER, triggers=on_pull({"spawn": "Expert Adventurers"})).walk("e")
    session.do(PULL)
    assert session.told("encounter.npc_party")[0]["party"] == "expert_adventurers"
    assert session.told("encounter.started")[0]["monsters"][0] == "npc"


def test_what_the_wiring_does_is_stamped_with_its_source():
    triggers = on_pull({"set": "up"}, {"coins": "5 gp"}, notes="Once only.")
    result = play("@L", features=LEVER, triggers=triggers).walk("e").game.execute(PULL)
    assert [(type(each), each.source) for each in result.issued] == [
        (kind, "trigger:pull") for kind in (commands.MarkTriggerFired, commands.SetFlag, commands.GrantCoins)
    ]
    assert [event.caused_by for event in result.events] == [None, *["trigger:pull"] * 3]
    assert result.events[1].facts == {"trigger": "pull", "text": "Once only."}


def test_picking_up_what_was_put_down_is_not_acquiring_it():
    objectives = {"gather": {"when": {"acquired": "shard"}, "count": 3}}
    session = play("@", items={"shard": {}}, quests={"hunt": {"objectives": objectives, "wins": True}})
    session.then(
        commands.GrantItem(FIRST, "shard", 2), commands.DropItems(FIRST, ("shard",)), commands.TakeTreasure("pile")
    )
    assert session.view.mode() == "exploring"
    assert session.then(commands.GrantItem(FIRST, "shard")).view.mode() == "victory"


def test_a_trigger_whose_test_fails_says_why_until_it_has_fired():
    stall = on_pull({"give": "rope"}, refusal="Ten gold.")
    stall["pull"]["if"] = {"flag": "paid"}
    session = play("@L", features=LEVER, triggers=stall).walk("e")
    session.then(PULL, commands.SetFlag("paid", True), PULL, commands.SetFlag("paid", False), PULL)
    assert session.told("session.trigger.refused") == [{"text": "Ten gold."}]


@pytest.mark.parametrize(("badge", "mode"), [(True, "encounter"), (False, "battle")])
def test_guards_are_peaceful_while_their_condition_holds(badge, mode):
    rooms = {"post": {"at": 1, "monsters": "2 orcs", "stance": "attacks", "peaceful_if": {"flag": "badge"}}}
    session = play("@'1", rooms=rooms).then(commands.SetFlag("badge", badge)).walk("ee")
    assert session.view.mode() == mode
    assert session.told("encounter.stance") == [{"stance": "indifferent" if badge else "attacks"}]


def test_a_door_that_is_revealed_is_told_of_only_in_its_room():
    fields = {"rooms": {"hall": {"at": 1}}, "doors": {"panel": {"at": "A", "secret": True}}, "features": LEVER}
    for drawing, told in (("@L1A.", True), ("@L'1A.", False)):
        session = play(drawing, triggers=on_pull({"reveal": "panel"}), **fields).walk("e")
        assert ("exploration.door.revealed" in session.do(PULL)) == told


def test_a_price_in_two_coins_needs_the_money_for_both():
    price = {"all": [{"has": "1,000 gp", "consume": True}, {"has": "200 pp", "consume": True}]}
    session = play("@A.", doors={"toll": {"at": "A", "requires": price}}).then(commands.GrantCoins(FIRST, {"pp": 300}))
    assert session.refusal(commands.OpenDoor("east")) == "exploration.door.gate_refused"
    session.then(commands.GrantCoins(FIRST, {"pp": 100}), commands.OpenDoor("east"))
