"""One way to be refused for each code, and one way to be accepted for each command."""

import pytest

from support import FIRST, SECOND, THIRD, hero, in_town, member, play
from tenfoot_engine.game import commands as c
from tenfoot_engine.game.codes import REFUSALS
from tenfoot_engine.game.commands import MemorizedSpell
from tenfoot_engine.game.dispatch import HANDLERS, dry_run_command
from tenfoot_engine.game.save.saved_game import snapshot
from tenfoot_engine.model.geometry import Location
from tenfoot_engine.rules.damage import kill_creature

KIT = ("torch", "tinder_box", "iron_spikes")
THIEF = hero(class_id="thief", level=14, equip=("thieves_tools", *KIT))
MAGE = hero(class_id="magic_user", level=12, equip=KIT, spells=("anti_magic_shell",))
PORTER = hero(class_id="magic_user", spells=("hold_portal",))
NOVICE = member("magic_user", hp=900)
CLERIC = hero(class_id="cleric", equip=KIT)
QUESTS = {
    "hunt": {"objectives": {"seek": {"when": {"flag": "a"}, "hidden": True}}},
    "later": {"starts": {"flag": "b"}, "objectives": {"go": {"when": {"flag": "c"}}}},
    "long": {"stages": {name: {"objectives": {name: {"when": {"flag": name}}}} for name in ("one", "two")}},
}
RIDDLE = {"asks": "Who?", "answers": "me"}
CHEST = {"chest": {"at": "A", "treasure": "5 gp", "trap": {"damage": "1"}}}


def bereaved():
    session = in_town([hero(), member()])
    kill_creature(session.game.state.referee, session.party[1], "test")
    return session


def wayside(**route):
    routes = {"lane": {"from": "town", "to": "ford", "miles": 100, "wandering": "none"} | route}
    return in_town(
        routes=routes, sites={"ford": {}}, wilderness={"map": "0101 settled ford crypt", "wandering": "none"}
    )


def hall(*party, **fields):
    return play("@..", party or [hero(equip=KIT), hero()], **fields)


def door(*party, **kind):
    return play("@A.", party or [hero(equip=KIT)], doors={"door": {"at": "A", **kind}})


def chest(*party):
    return play("@A", party or [THIEF], features=CHEST).light().walk("e")


def feature(**fields):
    return play("@A", features={"idol": {"at": "A", "does": [{"xp": 1}], **fields}}).light().walk("e")


def host(**fields):
    """Someone in town."""
    return in_town(people={"ann": {"at": "town", "topics": {"news": {"says": "None."}}} | fields})


def hermit(**fields):
    return play(
        "@+1",
        rooms={"cell": {"at": 1}},
        people={"ann": {"at": "cell", "stance": "friendly"} | fields},
        factions={"clan": {}},
    )


def employer():
    session = host(hire={"fee": "0 gp"}).then(c.GrantCoins(FIRST, {"gp": 9}))
    while not session.game.state.party.retainers():
        session.then(c.AdvanceTime(1, "day"), c.HireRetainer("ann"))
    return session


def guessed_wrongly():
    return feature(riddle=RIDDLE | {"guess": "1-in-1000"}).then(c.GuessRiddle())


def pool(kind):
    return play("@A", terrain={"pool": {"at": "A", "kind": kind}})


def found_trap():
    return chest().then(c.InspectTreasure(FIRST, "chest"))


def story():
    return hall(quests=QUESTS)


def pursued(*party):
    return hall(*party).meet("orc", feet=60).then(c.Evade())


def one_dead():
    return hall(MAGE, member(hp=1)).then(c.CastSpell(FIRST, "magic_missile", targets=(SECOND,) * 5))


def holding(item_id, *party, **changes):
    """The piece is `item-1`."""
    session = hall(*party).light()
    session.give(item_id)
    for name, value in changes.items():
        setattr(session.party[0].pack.pieces[0], name, value)
    return session


def with_item(item_id, class_id="fighter", equip=()):
    return hall(member(class_id, equip=equip)).then(c.GrantItem(FIRST, item_id))


def declaring(session, action, who=FIRST, **fields):
    return session, session.round(action, who, **fields)


def shot_once():
    session = hall(hero(equip=("crossbow", "crossbow_bolts")), rules={"weapon_reload": True}).battle("zombie", 9, 200)
    return session.then(session.round("attack", weapon_id="crossbow"))


def rings():
    session = hall()
    ids = [session.give("ring_of_protection_plus_1") for _ in range(3)]
    return session.then(*(c.EquipItem(FIRST, each) for each in ids[:2])), c.EquipItem(FIRST, ids[2])


def failed_at_a_lock():
    session = door(hero(class_id="thief", level=1, equip=("thieves_tools", *KIT)), locked=True).light()
    return session.then(c.PickLock("east", FIRST)), c.PickLock("east", FIRST)


def rested(caster):
    return hall(caster).then(c.Rest("night"))


def prepare(*spells, reverse=False):
    return c.PrepareSpells(FIRST, tuple(MemorizedSpell(each, reverse) for each in spells))


MISSILE = c.CastSpell(FIRST, "magic_missile", targets=(FIRST,) * 5)
RUN = c.UseItem(FIRST, "item-1")
SCROLL = {"spells": ["sleep"]}


def on_grid(drawing="@1.....", **fields):
    return play(
        drawing, [hero(equip=("long_bow", "arrows"))], rooms={"hall": {"at": 1}}, rules={"battle": "grid"}, **fields
    )


def round_a_corner():
    session = on_grid("@1#\n#.#\n#..").walk("e").battle("orc", feet=10)
    session.foes[0].x, session.foes[0].y = 5, 5
    return session, session.round("attack", weapon_id="long_bow")


def twice_in_a_week():
    session = hall(hero(class_id="cleric", level=14, spells=("commune", "commune")))
    return session.then(c.CastSpell(FIRST, "commune")), c.CastSpell(FIRST, "commune")


def moving(session, **fields):
    return session, session.battle("orc").round("move", **fields)


REFUSED = {
    "items.throw.cursed": lambda: (
        holding("sword_minus_1_cursed").then(c.IdentifyItem(FIRST, "item-1")),
        c.Throw(FIRST, "item-1", "east"),
    ),
    "items.throw.no_room": lambda: (hall(), c.Throw(FIRST, "torch", "north")),
    "magic.cast.no_wall": lambda: (
        hall(hero(class_id="magic_user", level=12, spells=("pass_wall",))),
        c.CastSpell(FIRST, "pass_wall", targets=("up",)),
    ),
    "magic.cast.cooling_down": twice_in_a_week,
    "battle.declaration.needs_grid": lambda: moving(hall(), move="to", cell=(1, 1)),
    "battle.declaration.no_way_to_cell": lambda: moving(on_grid(), move="to", cell=(1, 9)),
    "battle.declaration.no_doorway": lambda: moving(on_grid(), move="hold_doorway"),
    "combat.attack.no_line_of_sight": round_a_corner,
    "session.command.wrong_mode": lambda: (in_town(), c.MoveParty("east")),
    "session.command.unknown_member": lambda: (hall(), c.Search("nobody", "room_traps")),
    "session.command.member_incapacitated": lambda: (hall().afflict("asleep"), c.Search(FIRST, "room_traps")),
    "session.command.no_living_members": lambda: (chest().afflict("asleep"), c.TakeTreasure("chest")),
    "session.command.unknown_location": lambda: (in_town(), c.EnterDungeon("elsewhere")),
    "session.command.out_of_bounds": lambda: (hall(), c.PlaceParty(Location("crypt", 1, (9, 9)))),
    "session.command.no_door": lambda: (hall(), c.SetDoorState("crypt", 1, 0, 0, "east", open=True)),
    "session.command.unknown_item": lambda: (hall(), c.IdentifyItem(FIRST, "torch")),
    "session.command.unknown_monster": lambda: (hall(), c.SpawnMonsters("snark")),
    "session.command.unknown_quest": lambda: (story(), c.ActivateQuest("snark")),
    "session.command.unknown_objective": lambda: (story(), c.CompleteObjective("hunt", "snark")),
    "session.command.quest_state": lambda: (story(), c.CompleteQuest("later")),
    "session.command.bad_amount": lambda: (hall(), c.SpawnMonsters("orc", "1000d1000")),
    "session.command.bad_dice": lambda: (hall(), c.RollDice("a few")),
    "session.command.encounter_in_progress": lambda: (hall().meet("orc"), c.SpawnNpcParty("basic")),
    "session.command.not_in_dungeon": lambda: (in_town(), c.SpawnMonsters("orc")),
    "session.action.blocked": lambda: (
        hall(triggers={"damp": {"before": {"rest": "any"}, "block": "No."}}),
        c.Rest("night"),
    ),
    "session.ending.unknown": lambda: (hall(), c.EndAdventure("snark")),
    "session.terrain.unknown": lambda: (pool("water"), c.SetTerrain("pool", "jam")),
    "exploration.move.terrain_refused": lambda: (pool("chasm"), c.MoveParty("east")),
    "exploration.feature.refused": lambda: (feature(requires={"has": "rope"}), c.UseFeature("idol")),
    "exploration.feature.used_up": lambda: (feature(limit="once").then(c.UseFeature("idol")), c.UseFeature("idol")),
    "exploration.riddle.asked": lambda: (feature(riddle=RIDDLE), c.UseFeature("idol")),
    "exploration.riddle.none": lambda: (hall(), c.Say("me")),
    "exploration.riddle.already_guessed": lambda: (guessed_wrongly(), c.GuessRiddle()),
    "travel.way.none": lambda: (wayside(), c.Travel("town")),
    "travel.route.gate_refused": lambda: (wayside(requires={"has": "rope"}), c.Travel("ford")),
    "travel.march.must_rest": lambda: (wayside().then(c.Travel("ford", forced_march=True)), c.Travel("ford")),
    "travel.not_outdoors": lambda: (hall(), c.Forage()),
    "town.service.none": lambda: (wayside().then(c.Travel("ford")), c.BankCoins()),
    "people.person.not_here": lambda: (hermit(), c.Talk("ann")),
    "people.talk.unwilling": lambda: (
        hermit(stance="uncertain", like="orc", faction="clan").walk("Eee"),
        c.Talk("ann"),
    ),
    "people.talk.no_language": lambda: (host(speaks="medusa"), c.Talk("ann")),
    "people.topic.no_conversation": lambda: (host(), c.Ask("news")),
    "people.topic.unknown": lambda: (host().then(c.Talk("ann"), c.Ask("news")), c.Ask("news")),
    "people.topic.refused": lambda: (
        host(topics={"news": {"if": {"has": "rope"}, "refusal": "No."}}).then(c.Talk("ann")),
        c.Ask("news"),
    ),
    "people.offer.declined": lambda: (host(), c.Offer("ann", "torch")),
    "people.hiring.impossible": lambda: (host(), c.HireRetainer("ann")),
    "people.retainer.unknown": lambda: (host(), c.DismissRetainer(FIRST)),
    "exploration.party.bad_order": lambda: (hall(), c.ReorderParty((FIRST, FIRST))),
    "exploration.move.cannot_move": lambda: (hall().then(c.GrantCoins(FIRST, {"cp": 1601})), c.MoveParty("east")),
    "exploration.move.blocked": lambda: (hall(), c.MoveParty("north")),
    "exploration.stairs.none": lambda: (hall(), c.UseStairs()),
    "exploration.transition.gate_refused": lambda: (
        play(
            "@A#1", rooms={"pit": {"at": 1}}, links={"down": {"at": "A", "to": "pit", "requires": {"has": "rope"}}}
        ).walk("e"),
        c.UseStairs(),
    ),
    "exploration.travel.not_at_entrance": lambda: (hall().walk("e"), c.TravelToTown()),
    "exploration.action.requires_light": lambda: (door(), c.ListenAtDoor("east", FIRST)),
    "exploration.door.no_door": lambda: (door(secret=True), c.WedgeDoor("east")),
    "exploration.door.already_open": lambda: (door(open=True), c.OpenDoor("east")),
    "exploration.door.already_closed": lambda: (door(), c.CloseDoor("east")),
    "exploration.door.held_open": lambda: (door(open=True, sealed=True), c.CloseDoor("east")),
    "exploration.door.in_the_way": lambda: (door().walk("Ee"), c.CloseDoor("east")),
    "exploration.door.wedged": lambda: (door().walk("E").then(c.WedgeDoor("east")), c.CloseDoor("east")),
    "exploration.door.not_wedged": lambda: (door(), c.UnwedgeDoor("east")),
    "exploration.door.no_spike": lambda: (door(hero()), c.WedgeDoor("east")),
    "exploration.door.locked": lambda: (door(locked=True, stuck=True), c.ForceDoor("east", FIRST)),
    "exploration.door.stuck": lambda: (door(stuck=True), c.OpenDoor("east")),
    "exploration.door.not_stuck": lambda: (door(), c.ForceDoor("east", FIRST)),
    "exploration.door.gate_refused": lambda: (door(stuck=True, sealed=True), c.ForceDoor("east", FIRST)),
    "exploration.lock.not_a_thief": lambda: (door(locked=True), c.PickLock("east", FIRST)),
    "exploration.lock.no_tools": lambda: (door(member("thief"), locked=True), c.PickLock("east", FIRST)),
    "exploration.lock.not_locked": lambda: (door(THIEF), c.PickLock("east", FIRST)),
    "exploration.lock.locked_out": failed_at_a_lock,
    "exploration.listen.already_tried": lambda: (
        door().light().then(c.ListenAtDoor("east", FIRST)).walk("Eee"),
        c.ListenAtDoor("west", FIRST),
    ),
    "exploration.search.already_tried": lambda: (found_trap(), c.InspectTreasure(FIRST, "chest")),
    "exploration.trap.not_a_thief": lambda: (chest(hero()), c.InspectTreasure(FIRST, "chest")),
    "exploration.trap.not_found": lambda: (chest(), c.RemoveTreasureTrap(FIRST, "chest")),
    "exploration.trap.already_resolved": lambda: (
        found_trap().then(c.RemoveTreasureTrap(FIRST, "chest")),
        c.RemoveTreasureTrap(FIRST, "chest"),
    ),
    "exploration.feature.unknown": lambda: (hall(), c.TakeTreasure("pile")),
    "exploration.feature.emptied": lambda: (chest().then(c.TakeTreasure("chest")), c.TakeTreasure("chest")),
    "exploration.item.not_carried": lambda: (hall(), c.DropItems(FIRST, ("tinder_box", "tinder_box"))),
    "exploration.item.not_equipped": lambda: (hall(), c.UnequipItem(FIRST, "torch")),
    "exploration.give.same_member": lambda: (hall(), c.GiveItems(FIRST, FIRST, ("torch",))),
    "exploration.salvage.not_dead": lambda: (hall(), c.SalvageItems(FIRST, SECOND)),
    "exploration.light.not_burning": lambda: (hall(), c.ExtinguishSource(FIRST)),
    "exploration.light.not_a_source": lambda: (hall(), c.LightSource(FIRST, "tinder_box")),
    "exploration.light.no_flame": lambda: (hall(hero(equip=["torch"])), c.LightSource(FIRST, "torch")),
    "items.purchase.not_stocked": lambda: (in_town(items={"idol": {}}), c.PurchaseEquipment(FIRST, ("idol",))),
    "items.purchase.insufficient_funds": lambda: (in_town(), c.PurchaseHealing(FIRST, "raise_dead")),
    "town.healing.unknown_service": lambda: (in_town(), c.PurchaseHealing(FIRST, "massage")),
    "town.recruit.unknown_class": lambda: (bereaved(), c.RecruitCharacter(SECOND, "bard")),
    "town.sell.no_fixed_value": lambda: (
        in_town().then(c.GrantItem(FIRST, "sword_plus_1")),
        c.SellTreasure(("item-1",)),
    ),
    "items.equip.not_equippable": lambda: (holding("potion_of_healing"), c.EquipItem(FIRST, "item-1")),
    "items.equip.armour_forbidden": lambda: (with_item("leather", "magic_user"), c.EquipItem(FIRST, "leather")),
    "items.equip.armour_not_allowed": lambda: (with_item("chainmail", "thief"), c.EquipItem(FIRST, "chainmail")),
    "items.equip.shield_forbidden": lambda: (with_item("shield_plus_1", "thief"), c.EquipItem(FIRST, "item-1")),
    "items.equip.weapon_forbidden": lambda: (with_item("long_bow", "halfling"), c.EquipItem(FIRST, "long_bow")),
    "items.equip.weapon_not_allowed": lambda: (with_item("sword_plus_1", "cleric"), c.EquipItem(FIRST, "item-1")),
    "items.equip.two_handed_with_shield": lambda: (
        with_item("shield_plus_1", equip=["staff"]),
        c.EquipItem(FIRST, "item-1"),
    ),
    "items.equip.not_usable": lambda: (holding("wand_of_cold"), c.EquipItem(FIRST, "item-1")),
    "items.ring.hands_full": rings,
    "items.curse.stuck": lambda: (
        holding("sword_minus_1_cursed").then(c.IdentifyItem(FIRST, "item-1")),
        c.GiveItems(FIRST, SECOND, ("item-1",)),
    ),
    "items.use.not_usable": lambda: (holding("wand_of_cold"), c.UseItem(FIRST, "item-1")),
    "items.use.target_required": lambda: (holding("staff_of_healing", CLERIC), c.UseItem(FIRST, "item-1")),
    "items.use.unknown_target": lambda: (holding("staff_of_healing", CLERIC), c.UseItem(FIRST, "item-1", "nobody")),
    "items.use.battle_only": lambda: (holding("wand_of_cold", MAGE), c.UseItem(FIRST, "item-1")),
    "items.device.inert": lambda: (holding("wand_of_cold", MAGE, charges=0), c.UseItem(FIRST, "item-1")),
    "items.scroll.spent": lambda: (holding("scroll_of_1_spell", MAGE, spells=[]), c.UseItem(FIRST, "item-1")),
    "items.scroll.no_such_spell": lambda: (
        holding("scroll_of_1_spell", MAGE, **SCROLL),
        c.UseItem(FIRST, "item-1", spell_id="web"),
    ),
    "items.scroll.wrong_caster": lambda: (holding("scroll_of_1_spell", CLERIC, **SCROLL), c.UseItem(FIRST, "item-1")),
    "magic.memorize.not_a_caster": lambda: (hall(), prepare()),
    "magic.memorize.needs_sleep": lambda: (rested(NOVICE).then(prepare("sleep")), prepare("sleep")),
    "magic.memorize.unknown_spell": lambda: (rested(NOVICE), prepare("wish")),
    "magic.memorize.wrong_list": lambda: (rested(NOVICE), prepare("bless")),
    "magic.memorize.divine_reverses_at_cast": lambda: (rested(CLERIC), prepare("bless", reverse=True)),
    "magic.memorize.not_in_book": lambda: (rested(NOVICE), prepare("shield")),
    "magic.memorize.not_reversible": lambda: (rested(NOVICE), prepare("sleep", reverse=True)),
    "magic.memorize.slots_exceeded": lambda: (rested(NOVICE), prepare("sleep", "sleep")),
    "magic.book.not_arcane": lambda: (hall(CLERIC), c.LearnSpell(FIRST, "bless")),
    "magic.book.unknown_spell": lambda: (hall(NOVICE), c.LearnSpell(FIRST, "wish")),
    "magic.book.wrong_list": lambda: (hall(NOVICE), c.LearnSpell(FIRST, "bless")),
    "magic.book.duplicate": lambda: (hall(NOVICE), c.LearnSpell(FIRST, "sleep")),
    "magic.book.capacity_exceeded": lambda: (hall(NOVICE), c.LearnSpell(FIRST, "shield")),
    "magic.cast.unknown_spell": lambda: (hall(MAGE), c.CastSpell(FIRST, "wish")),
    "magic.cast.silenced_area": lambda: (hall(MAGE, CLERIC).then(c.CastSpell(SECOND, "silence_15_radius")), MISSILE),
    "magic.cast.not_memorized": lambda: (hall(MAGE), c.CastSpell(FIRST, "light_mu", reversed=True, targets=(FIRST,))),
    "magic.cast.caster_incapacitated": lambda: (hall(MAGE).afflict("weakened"), MISSILE),
    "magic.cast.caster_restrained": lambda: (hall(MAGE).afflict("entangled"), MISSILE),
    "magic.cast.anti_magic_shell": lambda: (hall(MAGE).then(c.CastSpell(FIRST, "anti_magic_shell")), MISSILE),
    "magic.cast.not_reversible": lambda: (hall(MAGE), c.CastSpell(FIRST, "sleep", reversed=True)),
    "magic.cast.unknown_mode": lambda: (hall(MAGE), c.CastSpell(FIRST, "sleep", "everyone")),
    "magic.cast.unknown_target": lambda: (hall(MAGE), c.CastSpell(FIRST, "sleep", targets=("group-1",))),
    "magic.cast.target_count": lambda: (hall(MAGE), c.CastSpell(FIRST, "magic_missile", targets=(FIRST,))),
    "magic.cast.out_of_range": lambda: (
        hall(MAGE).light(),
        c.CastSpell(FIRST, "web", "area", targets=("cell:crypt:1:2,0",)),
    ),
    "magic.turning.not_a_turner": lambda: (hall().meet("skeleton"), c.TurnUndead(FIRST)),
    "magic.turning.caster_incapacitated": lambda: declaring(
        hall(CLERIC).afflict("weakened").battle("ghoul"), "turn_undead"
    ),
    "encounter.evade.already_evading": lambda: (pursued(), c.Evade()),
    "encounter.evade.nothing_to_drop": lambda: (hall().meet("orc"), c.Evade("food")),
    "encounter.parley.mid_pursuit": lambda: (pursued(), c.Parley(FIRST)),
    "encounter.turning.mid_pursuit": lambda: (pursued(CLERIC), c.TurnUndead(FIRST)),
    "battle.declaration.roster_mismatch": lambda: (hall().battle("orc"), c.ResolveBattleRound(())),
    "battle.declaration.unknown_action": lambda: declaring(hall().battle("orc"), "dance"),
    "battle.declaration.missing_move": lambda: declaring(hall().battle("orc"), "move"),
    "battle.declaration.missing_spell": lambda: declaring(hall(MAGE).battle("orc"), "cast"),
    "battle.declaration.item_unusable": lambda: declaring(hall().battle("orc"), "use_item", item_id="tinder_box"),
    "battle.declaration.will_not_fall_back": lambda: declaring(
        hall().battle("orc").afflict("mastered"), "move", move="retreat"
    ),
    "exploration.door.sealed_fast": lambda: (door(PORTER).then(c.CastSpell(FIRST, "hold_portal")), c.OpenDoor("east")),
    "magic.cast.no_door": lambda: (hall(PORTER), c.CastSpell(FIRST, "hold_portal")),
    "items.device.resting": lambda: (holding("boots_of_speed").then(c.EquipItem(FIRST, "item-1"), RUN), RUN),
    "battle.declaration.invisible_target": lambda: declaring(
        hall(NOVICE).battle("ogre").afflict("invisible", 0),
        "cast",
        spell_id="sleep",
        spell_mode="individual",
        targets=("monster-1",),
    ),
    "battle.declaration.unknown_group": lambda: declaring(hall().battle("orc"), "attack", target_group_id="group-9"),
    "battle.declaration.cannot_move": lambda: declaring(
        hall().afflict("entangled").battle("orc"), "move", move="retreat"
    ),
    "battle.declaration.formation_split": lambda: declaring(hall().battle("orc"), "move", move="fighting_withdrawal"),
    "battle.declaration.no_target": lambda: declaring(hall().battle("orc").afflict("invisible", 0), "attack"),
    "battle.declaration.weapon_not_wielded": lambda: declaring(hall().battle("orc"), "attack", weapon_id="torch"),
    "battle.declaration.not_in_front_rank": lambda: declaring(hall(*[hero()] * 3).battle("orc"), "attack", THIRD),
    "combat.attack.out_of_reach": lambda: declaring(hall().battle("orc", feet=100), "attack"),
    "combat.attack.out_of_range": lambda: declaring(
        hall(hero(equip=["dagger"])).battle("orc", feet=40), "attack", weapon_id="dagger"
    ),
    "combat.attack.reload": lambda: declaring(shot_once(), "attack", weapon_id="crossbow"),
    "combat.attack.no_ammunition": lambda: declaring(
        hall(hero(equip=["long_bow"])).battle("orc", feet=40), "attack", weapon_id="long_bow"
    ),
    "combat.attack.attacker_incapacitated": lambda: declaring(hall().afflict("weakened").battle("orc"), "attack"),
    "combat.attack.attacker_blind": lambda: declaring(hall().afflict("blind").battle("orc"), "attack"),
}

# With the code of an event that it should bring.
ACCEPTED = {
    c.EnterDungeon: lambda: (in_town(), c.EnterDungeon("crypt"), "location.entered.dungeon"),
    c.PurchaseEquipment: lambda: (in_town(), c.PurchaseEquipment(FIRST, ("rope",)), "items.acquired"),
    c.SellTreasure: lambda: (
        in_town(items={"cup": {"worth": 5}}).then(c.GrantItem(FIRST, "cup")),
        c.SellTreasure(("item-1",)),
        "town.treasure.sold",
    ),
    c.RecruitCharacter: lambda: (bereaved(), c.RecruitCharacter(SECOND), "town.recruit.joined"),
    c.BankCoins: lambda: (in_town(), c.BankCoins(), "town.coins.banked"),
    c.PurchaseHealing: lambda: (in_town(), c.PurchaseHealing(FIRST, "cure_light_wounds"), "town.healing.purchased"),
    c.ReorderParty: lambda: (hall(), c.ReorderParty((SECOND, FIRST)), None),
    c.EquipItem: lambda: (hall(), c.EquipItem(FIRST, "torch"), "items.equipped"),
    c.UnequipItem: lambda: (hall(), c.UnequipItem(SECOND, "sword"), "items.unequipped"),
    c.LightSource: lambda: (hall().light(), c.LightSource(SECOND, "torch"), "exploration.light.lit"),
    c.ExtinguishSource: lambda: (hall().light(), c.ExtinguishSource(FIRST), "exploration.light.extinguished"),
    c.GiveItems: lambda: (hall(), c.GiveItems(SECOND, FIRST, ("sword",), {"gp": 1}), "items.given"),
    c.SalvageItems: lambda: (one_dead(), c.SalvageItems(FIRST, SECOND), "items.salvaged"),
    c.Rest: lambda: (hall(), c.Rest("night"), "exploration.rest.rested"),
    c.PrepareSpells: lambda: (rested(NOVICE), prepare("sleep"), "magic.memorized"),
    c.LearnSpell: lambda: (
        hall(NOVICE).then(c.AwardXP(FIRST, 3000)),
        c.LearnSpell(FIRST, "shield"),
        "magic.book.updated",
    ),
    c.CastSpell: lambda: (hall(MAGE), MISSILE, "combat.damage.dealt"),
    c.MoveParty: lambda: (hall(), c.MoveParty("east"), "exploration.party.moved"),
    c.TurnParty: lambda: (hall(), c.TurnParty("south"), "exploration.party.turned"),
    c.UseStairs: lambda: (
        play("@A#1", rooms={"pit": {"at": 1}}, links={"down": {"at": "A", "to": "pit"}}).walk("e"),
        c.UseStairs(),
        "location.entered.room",
    ),
    c.TravelToTown: lambda: (hall(), c.TravelToTown(), "location.entered.town"),
    c.OpenDoor: lambda: (door(), c.OpenDoor("east"), "exploration.door.opened"),
    c.CloseDoor: lambda: (door().walk("E"), c.CloseDoor("east"), "exploration.door.closed"),
    c.WedgeDoor: lambda: (door(), c.WedgeDoor("east"), "items.consumed"),
    c.UnwedgeDoor: lambda: (door().then(c.WedgeDoor("east")), c.UnwedgeDoor("east"), "exploration.door.unwedged"),
    c.ListenAtDoor: lambda: (door().light(), c.ListenAtDoor("east", FIRST), "exploration.listen.silent"),
    c.ForceDoor: lambda: (door(hero(str=3), stuck=True), c.ForceDoor("east", FIRST), "exploration.door.stuck"),
    c.PickLock: lambda: (door(THIEF, locked=True).light(), c.PickLock("east", FIRST), "exploration.door.unlocked"),
    c.Search: lambda: (hall().light(), c.Search(FIRST, "construction"), "exploration.search.nothing"),
    c.InspectTreasure: lambda: (chest(), c.InspectTreasure(FIRST, "chest"), "exploration.trap.found"),
    c.RemoveTreasureTrap: lambda: (found_trap(), c.RemoveTreasureTrap(FIRST, "chest"), "exploration.trap.removed"),
    c.TakeTreasure: lambda: (chest(), c.TakeTreasure("chest", FIRST), "items.acquired"),
    c.UseFeature: lambda: (chest(), c.UseFeature("chest"), "exploration.feature.used"),
    c.Say: lambda: (feature(riddle=RIDDLE), c.Say("Me!"), "exploration.feature.used"),
    c.GuessRiddle: lambda: (feature(riddle=RIDDLE), c.GuessRiddle(), "exploration.riddle.guessed"),
    c.Travel: lambda: (wayside(), c.Travel("ford"), "location.entered.room"),
    c.Forage: lambda: (wayside().then(c.Travel("ford")), c.Forage(), "travel.hunt.ended"),
    c.SearchCountry: lambda: (wayside(), c.SearchCountry(), "travel.search.nothing"),
    c.Talk: lambda: (host(), c.Talk("ann"), "people.conversation.opened"),
    c.Ask: lambda: (host().then(c.Talk("ann")), c.Ask("news"), "people.topic.answered"),
    c.Offer: lambda: (host(), c.Offer("ann", coins={"gp": 1}), "people.gift.accepted"),
    c.HireRetainer: lambda: (host(hire={}), c.HireRetainer("ann"), "people.hiring.answered"),
    c.DismissRetainer: lambda: (employer(), c.DismissRetainer("person:ann"), "people.follower.left"),
    c.AttackPerson: lambda: (hermit().walk("Eee"), c.AttackPerson("ann"), "battle.started"),
    c.DropItems: lambda: (hall().meet("orc"), c.DropItems(FIRST, ("torch",)), "battle.started"),
    c.UseItem: lambda: (holding("potion_of_invisibility"), c.UseItem(FIRST, "item-1"), "effects.condition.gained"),
    c.Wait: lambda: (pursued(), c.Wait(), "encounter.evasion.pursuit"),
    c.Parley: lambda: (hall().meet("orc", stance=None), c.Parley(FIRST), "encounter.reaction.rolled"),
    c.Evade: lambda: (hall().meet("zombie"), c.Evade(), "encounter.evasion.succeeded"),
    c.TurnUndead: lambda: (hall(CLERIC).meet("skeleton"), c.TurnUndead(FIRST), "encounter.ended"),
    c.EngageBattle: lambda: (hall().meet("orc"), c.EngageBattle(), "battle.started"),
    c.ResolveBattleRound: lambda: (*declaring(hall().battle("orc"), "attack"), "battle.round.started"),
    c.GrantItem: lambda: (hall(), c.GrantItem(FIRST, "rope", 2), "items.acquired"),
    c.GrantCoins: lambda: (hall(), c.GrantCoins(FIRST, {"pp": 2}), "items.acquired"),
    c.AwardXP: lambda: (hall(), c.AwardXP(FIRST, 10), "character.xp.awarded"),
    c.SpawnMonsters: lambda: (hall(), c.SpawnMonsters("orc", "1d4", distance_feet=30), "encounter.started"),
    c.SpawnNpcParty: lambda: (hall(), c.SpawnNpcParty("expert", "2"), "encounter.npc_party.spawned"),
    c.SetDoorState: lambda: (
        door(),
        c.SetDoorState("crypt", 1, 0, 0, "east", open=True, wedged=True),
        "exploration.door.set",
    ),
    c.PlaceParty: lambda: (in_town(), c.PlaceParty(Location("crypt", 1, (0, 0))), "location.entered.level"),
    c.AdvanceTime: lambda: (hall(), c.AdvanceTime(2, "day"), "exploration.provisions.short"),
    c.IdentifyItem: lambda: (holding("sword_minus_1_cursed"), c.IdentifyItem(FIRST, "item-1"), "items.curse.revealed"),
    c.MakeWhole: lambda: (one_dead(), c.MakeWhole(SECOND), "session.member.restored"),
    c.Throw: lambda: (hall(), c.Throw(FIRST, "tinder_box", "east"), "items.thrown"),
    c.RollDice: lambda: (hall(), c.RollDice("2d6+1x10"), "session.dice.rolled"),
    c.SetFlag: lambda: (story(), c.SetFlag("b", True), "session.quest.activated"),
    c.MarkTriggerFired: lambda: (hall(), c.MarkTriggerFired("ours", "A note."), "session.trigger.fired"),
    c.AddJournalEntry: lambda: (hall(), c.AddJournalEntry("Dear diary."), "session.journal.added"),
    c.RecordNote: lambda: (hall(), c.RecordNote("Psst."), "session.note.recorded"),
    c.ActivateQuest: lambda: (story(), c.ActivateQuest("later"), "session.quest.activated"),
    c.RevealObjective: lambda: (story(), c.RevealObjective("hunt", "seek"), "session.objective.revealed"),
    c.AdvanceQuest: lambda: (story(), c.AdvanceQuest("long"), "session.quest.stage_reached"),
    c.CompleteObjective: lambda: (story(), c.CompleteObjective("hunt", "seek"), "session.objective.completed"),
    c.FailQuest: lambda: (story(), c.FailQuest("hunt"), "session.quest.failed"),
    c.EndAdventure: lambda: (hall(endings={"bye": {"outcome": "defeat"}}), c.EndAdventure("bye"), None),
    c.SetTerrain: lambda: (pool("water"), c.SetTerrain("pool", "floor"), None),
    c.CompleteQuest: lambda: (story(), c.CompleteQuest("hunt"), "session.quest.completed"),
}


@pytest.mark.parametrize("code", REFUSALS)
def test_each_refusal_can_be_provoked_and_changes_nothing(code):
    session, command = REFUSED[code]()
    before = snapshot(session.game.state)
    assert session.refusal(command) == code
    assert snapshot(session.game.state) == before


@pytest.mark.parametrize("kind", HANDLERS, ids=lambda kind: kind.__name__)
def test_each_command_can_be_accepted(kind):
    session, command, expected = ACCEPTED[kind]()
    before = snapshot(session.game.state)
    codes = session.do(command)
    assert type(command) is kind
    assert expected in codes if expected else snapshot(session.game.state) != before


def test_every_command_has_a_handler():
    declared = {kind for kind in vars(c).values() if isinstance(kind, type) and issubclass(kind, c.Command)}
    assert HANDLERS.keys() == declared - {c.Command, c.RefereeCommand, c.WalkParty}  # a walk is other commands


@pytest.mark.parametrize("kind", [each for each in HANDLERS if not issubclass(each, c.RefereeCommand)])
def test_each_action_passes_the_point_where_it_can_be_stopped_before_it_changes_anything(kind):
    session, command, _ = ACCEPTED[kind]()
    before = snapshot(session.game.state)
    assert dry_run_command(session.game.state, command) == []
    assert snapshot(session.game.state) == before
