"""Every automated spell and item shows its effect in play."""

from dataclasses import dataclass, replace
from itertools import product

import pytest

from support import FIRST, SECOND, THIRD
from tenfoot_engine.game import commands as c
from tenfoot_engine.game.state.adventure import Adventure
from tenfoot_engine.model.dice import Chance, Dice
from tenfoot_engine.model.dungeon import WanderingMonsters
from tenfoot_engine.model.items import Enchantment
from tenfoot_engine.model.monsters import MonsterGroupSpec
from tenfoot_engine.model.tables import TableRow
from tenfoot_engine.rules.inventory import Goods, SwordPersonality
from tenfoot_engine.rules.magic_items import effective_use
from trials import CASTER, COUNTRY, DUNGEON, FOURTH, MONSTERS, NOTHING, WORLD, Trial, differs, with_level


@dataclass(frozen=True)
class Occasion:
    foe: str
    in_battle: bool
    target: str = "group-1"
    before: str = ""  # one of the hexer's uses, on the target
    seed: int = 0


FOES = """orc witch skeleton ogre gnome hellhound_3 white_dragon pixie pit_viper green_slime bandit boar hill_giant
shrieker werewolf fire_elemental_8 troll wight basilisk"""


def occasions(use):
    hostile = use is not None and use.aim in ("creature", "group") and (use.purpose == "attack" or use.aim == "group")
    wanted = set(use.victims.tagged if use and use.victims else ())
    foes = sorted(FOES.split(), key=lambda foe: foe in MONSTERS and not wanted & {foe, *MONSTERS[foe].tags})
    foes = foes if wanted else FOES.split()
    for seed in range(6):
        if use is None or use.purpose == "other":
            yield Occasion("shrieker" if "plant" in wanted else "normal_wolf", False, FIRST, "country", seed)
        if use is not None and use.victims and use.victims.under:
            yield Occasion("orc", True, before="mud", seed=seed)
        if not hostile:
            yield from (Occasion(foe, False, FIRST, seed=seed) for foe in foes[:2])
            hexes = (each.id for each in DUNGEON.magic_items[1].enchantment.uses[:-1])
            yield from (Occasion("orc", False, FIRST, each, seed) for each in hexes)
            yield from (Occasion(foe, False, who, seed=seed) for foe, who in product(foes, (FIRST, SECOND, CASTER)))
        yield from (Occasion(foe, True, before=before, seed=seed) for before, foe in product(("", "spelled"), foes))


def attempt(world, occasion, caster, ready):
    """`ready` gives the command that works the magic outside battle, and the declarations that do in one."""
    if occasion.before == "country":
        return cross_country(world, occasion, caster, ready)
    rows = (TableRow(1, (MonsterGroupSpec(("orc",), Dice.fixed(1)),)),)
    module = with_level(DUNGEON, wandering=WanderingMonsters(Chance(5, 6), 12, rows))
    trial = Trial(Adventure(world, module), occasion.seed, caster)
    state, east = trial.state, c.MoveParty("east")
    state.dungeons.traps_found.add("trap:cell:crypt:1:3,2")
    trial.do(c.GrantItem(FIRST, "torch"), *[c.LightSource(FIRST, "torch")] * 6 * (occasion.seed % 2 == 0), *[east] * 5)
    state.dungeons.traps_found.clear()
    state.dungeons.bodies[state.square.index] = 3
    if occasion.before not in ("", "mud"):
        aimed = () if occasion.before == "area" else (FIRST,)
        trial.do(c.UseItem(THIRD, trial.give("hexer", THIRD).id, mode=occasion.before, targets=aimed))
    command, orders = ready(trial, occasion.target)
    if not occasion.in_battle:
        trial.do(*command)
        trial.do(
            c.OpenDoor("east"),
            c.Search(FIRST, "secret_doors"),
            c.GrantCoins(CASTER, {"cp": 1700 * (occasion.seed == 2)}),
        )
        trial.do(c.MoveParty("west"), east)
    trial.do(c.SpawnMonsters(occasion.foe, None, 5 if occasion.foe == "orc" else 2, 5 if occasion.seed % 2 else 30))
    if occasion.before == "mud":
        trial.do(c.UseItem(THIRD, trial.give("hexer", THIRD).id, mode="mud", targets=("group-1",)))
    for _ in range(3 if occasion.in_battle else 0):
        if trial.round(*orders, strike=False):
            break
    trial.fight(2, *orders[1:], strike=False)
    trial.fight(8, *orders[1:])
    if state.mode == "battle":
        return trial.told
    trial.do(*[c.MoveParty("west")] * 3, c.Rest("day") if occasion.seed == 3 else c.AdvanceTime(1, "day"))
    looks = (sum(state.dungeons.seen), [(each.current_alignment(), each.stats.speed) for each in state.party.members])
    return trial.told, looks


def cross_country(world, occasion, caster, ready):
    """Through deep water and up a cliff, with a scroll unread, to monsters that have yet to attack."""
    den = COUNTRY.dungeons[0].levels[0].rooms[0]
    residents = replace(den.residents, bands=(MonsterGroupSpec((occasion.foe,), Dice.fixed(2)),), expected=True)
    module = with_level(COUNTRY, rooms=(replace(den, residents=residents),), lit=True)
    trial, east = Trial(Adventure(world, module), occasion.seed, caster), c.MoveParty("east")
    scroll = trial.give("scroll_of_1_spell", FIRST)
    command, _ = ready(trial, FIRST)
    trial.do(*command, *[east, east, c.MoveParty("west"), c.MoveParty("west")] * 2, east, east)
    trial.do(c.OpenDoor("east"), east, east, *command, c.Wait())
    return trial.told, scroll.identified


def aimed_at(use, target):
    if use.aim == "creature":
        return (target,) * (1 + use.more_targets * (13 // use.every))
    return ("group-1",) if use.aim == "group" else ()


def castings():
    for spell in WORLD.spells.values():
        for reverse, uses in ((False, spell.uses), (True, spell.reversed.uses if spell.reversed else ())):
            for use in uses:
                if use.effects:
                    yield pytest.param(spell, reverse, use, id=f"{spell.id}{'-reversed' * reverse}-{use.id}")


@pytest.mark.parametrize(("spell", "reverse", "use"), list(castings()))
def test_each_automated_spell_shows(spell, reverse, use):
    def ready(trial, target):
        trial.teach(spell.id, reverse)
        targets = aimed_at(use, target)
        if use.aim in ("creature", "self"):
            trial.do(c.ReorderParty((*(FIRST, CASTER)[:: -1 if use.aim == "self" else 1], SECOND, THIRD, FOURTH)))
        order = c.BattleDeclaration(
            CASTER, "cast", spell_id=spell.id, spell_mode=use.id, reversed=reverse, targets=targets
        )
        return [c.CastSpell(CASTER, spell.id, use.id, reverse, targets)], [order]

    hollow = (replace(use, effects=NOTHING),)
    blank = replace(spell, reversed=replace(spell.reversed, uses=hollow)) if reverse else replace(spell, uses=hollow)
    worlds = WORLD, replace(WORLD, spells=WORLD.spells | {spell.id: blank})
    plays = (lambda occasion, world=world: attempt(world, occasion, spell.spell_list, ready) for world in worlds)
    assert differs(occasions(use), *plays)


def workings():
    for item in WORLD.magic_items.values():
        does = item.enchantment
        for use in does.uses if does else ():
            if use.effects or use.spell:
                yield pytest.param(item, use, id=f"{item.id}-{use.id}")
        if does and replace(does, uses=(), users=None, tireless=False, charges=None, forms={}) != Enchantment():
            yield pytest.param(item, None, id=item.id)


@pytest.mark.parametrize(("item", "use"), list(workings()))
def test_each_automated_item_shows(item, use):
    does = replace(item.enchantment, on_wear=()) if use else item.enchantment
    way = use and effective_use(Adventure(WORLD, DUNGEON).book, use)
    caster = "cleric" if does.users == ("divine",) else "magic_user"
    who = CASTER if item.kind in ("wand", "staff") or does.users else FIRST

    def ready(trial, target):
        piece = trial.give(item.id, who)
        piece.spells = ["magic_missile"] * len(piece.spells)
        if piece.spells:
            trial.do(c.GiveItems(who, CASTER, (piece.id,)), c.EquipItem(CASTER, piece.id))
            return [c.Wait()], [c.BattleDeclaration(CASTER, "use_item", "group-1", item_id=piece.id)]
        trial.give("ring_of_delusion", FIRST)
        trial.do(c.ReorderParty((CASTER, FIRST, SECOND, THIRD, FOURTH))) if who == CASTER else None
        trial.do(
            *[c.UnequipItem(who, each) for each in ("sword", "long_bow", "crossbow") if does.forms.keys() & ARMS]
            or [c.Wait()]
        )
        trial.do(c.EquipItem(who, piece.id))
        if use is None:
            shots = [
                c.BattleDeclaration(who, "attack", "group-1", bow, item_id=piece.id) for bow in ("long_bow", "crossbow")
            ]
            return [c.Wait()], [c.BattleDeclaration(who, "hold"), *shots]
        targets = aimed_at(way, target)
        order = c.BattleDeclaration(who, "use_item", item_id=piece.id, spell_mode=use.id, targets=targets)
        return [c.UseItem(who, piece.id, mode=use.id, targets=targets)], [order]

    if use is None:
        hollow = Enchantment(does.forms, charges=does.charges, users=does.users, tireless=does.tireless)
    else:
        hollow = replace(does, uses=(replace(way, id=use.id, effects=NOTHING, feet=way.feet or 240),))
    versions = (replace(item, enchantment=each) for each in (does, hollow))
    worlds = [replace(WORLD, magic_items=WORLD.magic_items | {item.id: each}) for each in versions]
    plays = (lambda occasion, world=world: attempt(world, occasion, caster, ready) for world in worlds)
    assert differs(occasions(way), *plays)


ARMS = {item.id for item in WORLD.equipment.values() if item.kind == "weapon" or item.id == "shield"}


@pytest.mark.parametrize("power", [each for each in WORLD.sword_powers.values() if each.use], ids=lambda each: each.id)
def test_each_automated_power_of_a_sword_shows(power):
    way = effective_use(Adventure(WORLD, DUNGEON).book, power.use)

    def ready(trial, target):
        sword = trial.give("sword_plus_1", FIRST)
        sword.personality = SwordPersonality(7, 1, "neutral", [power.id], "")
        trial.do(c.EquipItem(FIRST, sword.id), c.MoveParty("west"), c.MoveParty("north"))
        trial.state.dungeons.piles[trial.state.square.index] = idol = Goods()
        idol.add_item("idol" if "idol" in trial.state.book.items else "rope", 1)
        order = c.BattleDeclaration(FIRST, "use_item", item_id=sword.id, targets=aimed_at(way, target))
        return [
            c.UseItem(FIRST, sword.id),
            c.MoveParty("west"),
            c.UseItem(FIRST, sword.id),
            *[c.MoveParty("east")] * 2,
        ], [order]

    blank = replace(power, use=replace(way, effects=NOTHING, feet=way.feet or 240))
    worlds = WORLD, replace(WORLD, sword_powers=WORLD.sword_powers | {power.id: blank})
    plays = (lambda occasion, world=world: attempt(world, occasion, "cleric", ready) for world in worlds)
    assert differs(occasions(way), *plays)


def test_what_is_left_to_the_referee_is_little_and_says_why():
    assert [each.id for each in WORLD.monsters.values() if any(a.support == "referee" for a in each.abilities)] == []
    for catalog, most in ((WORLD.spells, 8), (WORLD.magic_items, 12)):
        left = [each for each in catalog.values() if each.support == "referee"]
        assert len(left) <= most
        assert left == [each for each in catalog.values() if each.why_referee]
