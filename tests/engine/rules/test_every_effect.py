"""Every automated entry shows its effect in play.

Each is played beside a copy with its mechanics taken out, on the same seeds, in one setting after another. It passes
once the players are told something different, leaving aside the mere naming of a condition.
"""

from dataclasses import dataclass, replace
from functools import cache
from itertools import product

import pytest

from support import FIRST, SECOND, THIRD, compiled, crypt, member
from tenfoot.play.session.narrator import Narrator
from tenfoot.play.session.words import read_words
from tenfoot.simulate.run.tactics import read_tactic
from tenfoot.srd.catalog.load import load_world
from tenfoot_engine.bot.prepared_tactic import PreparedTactic
from tenfoot_engine.bot.runs import simulate_fight
from tenfoot_engine.game import commands as c
from tenfoot_engine.game.game import Game
from tenfoot_engine.game.state.adventure import Adventure
from tenfoot_engine.game.view.possible_actions import refusal_reasons
from tenfoot_engine.model.dice import Chance, Dice
from tenfoot_engine.model.dungeon import RoomMonsters, WanderingMonsters
from tenfoot_engine.model.items import Enchantment
from tenfoot_engine.model.mechanics import Mechanics
from tenfoot_engine.model.monster_index import all_monsters
from tenfoot_engine.model.monsters import MonsterGroupSpec
from tenfoot_engine.model.party import MemberSpec
from tenfoot_engine.model.tables import TableRow
from tenfoot_engine.model.verbs import Conditional
from tenfoot_engine.rules.character_creation import PartyRoller
from tenfoot_engine.rules.inventory import Goods, SwordPersonality
from tenfoot_engine.rules.magic_items import effective_use

WORLD = load_world()
MONSTERS = all_monsters(WORLD)
FOURTH, CASTER = "character-4", "character-5"
UNTELLING = ("effects.condition", "magic.cast.no_effect", "magic.sensed.nothing", "items.identified", "items.used")
NOTHING = (Conditional(()),)
DUNGEON = compiled(
    crypt("""
    map: |
      ####3##
      ####$##
      @.'p1.a2
      ####t##
      ####'
      ####.....
    rooms:
      hall: {at: 1}
      den: {at: 2, treasure: [sword +1, 2 gems, idol, 9000 cp]}
      nook: {at: 3, monsters: 2 orcs, treasure: [potion of healing, 2 gems, 2000 gp]}
    doors: {gate: {at: a, locked: true}}
    traps: {pit: {at: p, fall: 10, chance: 100%}}
    features: {slab: {at: t, trick: true}}
    links: {drop: {at: den, kind: chute, to: hall}}
    rules: {deprivation_penalties: true}
    monsters:
      witch:
        like: medium
        hd: 9
        abilities:
          Hexes:
            does:
              powers:
                - {id: hex, when: round, spell: magic missile}
                - id: dread
                  when: round
                  aim: creature
                  effects: [{save: spells, failed: [{inflict: clumsy}, {inflict: terrified}]}]
    items:
      idol: {worth: 50 gp}
      whistle:
        does:
          uses:
            - {id: white, aim: self, effects: [{summon: [white dragon]}]}
            - {id: black, aim: self, effects: [{summon: [black dragon]}]}
      hexer:
        does:
          uses:
            - {id: hurt, aim: creature, effects: [{damage: 9}, {inflict: clumsy}]}
            - {id: numb, aim: creature, effects: [{inflict: paralysed}]}
            - {id: plague, aim: creature, effects: [{inflict: plagued, lasts: 1 day}]}
            - {id: venom, aim: creature, effects: [{slay: poison}]}
            - {id: stone, aim: creature, effects: [{slay: petrification}]}
            - {id: gloom, aim: creature, effects: [{inflict: magic_darkness}]}
            - {id: night, aim: creature, effects: [{inflict: lasting_darkness}]}
            - {id: glow, aim: creature, effects: [{inflict: magic_light}]}
            - {id: day, aim: creature, effects: [{inflict: lasting_daylight}]}
            - {id: spelled, spell: haste}
            - {id: area, spell: web}
            - {id: mud, aim: group, feet: 60, effects: [{inflict: deep_in_mud}]}
    """)
)
COUNTRY = compiled(
    crypt("""
    map: |
      @WC+1
    rooms:
      den: {at: 1, monsters: [2 wolves], stance: hostile, aware: true, distance: 10}
    terrain: {pool: {at: W, kind: deep water}, scarp: {at: C, kind: cliff}}
    lore: {truth: {text: The den is empty.}}
    """)
)
# Another ability's ruling or the stat block itself carries these out, so they have no mechanics to take away.
RESTATED = """attack_pattern attacks choking clan_chieftain_and_bodyguards craven detach detaching greater guards heads
hoard intermediate leader leaders lesser level_and_alignment orc_chieftain power_level queen removing speed
sticky_tongue suckers weapons"""


@cache
def words():
    return read_words()


def party(caster):
    kit = ("sword", "chainmail", "long_bow", "arrows", "crossbow", "crossbow_bolts", "oil", "tinder_box", "wolfsbane")
    return (
        replace(member("fighter", 9, 200, (*kit, "mirror"), str=16), alignment="neutral"),
        member("halfling", 1, 30, ("club", "leather")),
        member("dwarf", 6, 150, ("silver_dagger",)),
        member("thief", 3, 150, ("dagger",)),
        member(caster, 14, 150, ("torch", "tinder_box")),
    )


class Trial:
    """A game that takes refusals in its stride, and keeps what its players are told."""

    def __init__(self, adventure, seed, caster="magic_user"):
        self.game = Game.new(adventure, PartyRoller(adventure.book, party(caster)).roll(seed), seed)
        self.state, self.told = self.game.state, []
        self.narrator = Narrator(self.state, words())
        self.do(c.EnterDungeon("crypt"))

    def do(self, *commands):
        for command in commands:
            result = self.game.execute(command)
            for event in result.events + result.rejections:
                if not (event.secret or event.code.startswith(UNTELLING)):
                    self.told.append((self.narrator.text(event), self.narrator.arithmetic(event)))
        return result.accepted

    def give(self, item_id, who):
        self.do(c.GrantItem(who, item_id))
        return self.state.party.member(who).pack.pieces[-1]

    def teach(self, spell_id, reverse=False):
        self.state.party.member(CASTER).memorised += ((spell_id, reverse), (spell_id, False))

    def round(self, *given, strike=True):
        """Whoever has no order that will do attacks with the first thing that serves, or else holds."""
        if self.state.mode == "encounter":
            self.do(c.EngageBattle())
        if self.state.mode != "battle":
            return False
        group = (self.state.encounter.nearest_group() or self.state.encounter.groups[0]).id
        orders = []
        for each in self.state.party.able():
            choices = [order for order in given if order.character_id == each.id]
            weapons = [each.stats.best_melee_weapon, *reversed(each.stats.weapon_strikes)] if strike else []
            choices += [c.BattleDeclaration(each.id, "attack", group, weapon) for weapon in weapons]
            allowed = (order for order in choices if not refusal_reasons(self.state, order))
            orders.append(next(allowed, c.BattleDeclaration(each.id, "hold")))
        assert self.do(c.ResolveBattleRound(tuple(orders)))
        return any(order in given for order in orders)

    def fight(self, rounds, *given, strike=True):
        for _ in range(rounds):
            self.round(*given, strike=strike)


def with_level(module, **changes):
    dungeon = module.dungeons[0]
    return replace(module, dungeons=(replace(dungeon, levels=(replace(dungeon.levels[0], **changes),)),))


def differs(settings, whole, hollow):
    return any(whole(setting) != hollow(setting) for setting in settings)


# Monsters


@dataclass(frozen=True)
class Meeting:
    count: int = 1
    feet: int = 5
    how: str = "fight"
    first: str = ""  # a spell, a wand or a whistle
    lair: bool = False
    seed: int = 0


MAGIC = "fire_ball lightning_bolt sleep charm_monster hold_monster cloudkill silence_15_radius wand_of_cold white black"
MEETINGS = [
    Meeting(),
    Meeting(3, how="hold"),
    Meeting(2, 60, "ambush"),
    Meeting(4, 10, "magic arms"),
    Meeting(50, lair=True, how="magic arms"),
    Meeting(lair=True, how="magic arms"),
    Meeting(25, 30, "hold"),
    Meeting(how="wander"),
    Meeting(how="evade"),
    Meeting(2, how="ambush"),
    Meeting(2, 20, "hold"),
    Meeting(6, how="oil"),
    Meeting(how="wolfsbane"),
    Meeting(3, how="unseen"),
    Meeting(how="daylight"),
    Meeting(how="aloft"),
    Meeting(how="subdue"),
    Meeting(how="stakes"),
    *(Meeting(2, 20, "magic arms", first) for first in MAGIC.split()),
]


def meet(monster, meeting):
    band, level = MonsterGroupSpec((monster.id,), Dice.fixed(meeting.count)), DUNGEON.dungeons[0].levels[0]
    wary = meeting.how != "ambush"
    residents = RoomMonsters((band,), None, wary, wary, meeting.feet, lair=meeting.lair)
    rooms = (replace(level.rooms[0], residents=None if meeting.how == "wander" else residents),)
    rows = (TableRow(1, (band if meeting.how == "wander" else MonsterGroupSpec(("orc",), Dice.fixed(1)),)),)
    module = with_level(DUNGEON, rooms=rooms, traps=(), lit=True, wandering=WanderingMonsters(Chance(6, 6), 1, rows))
    trial = Trial(Adventure(WORLD, replace(module, monsters=(monster,))), meeting.seed)
    orders = _prepare(trial, meeting)
    trial.do(*[c.MoveParty("east")] * 4)
    if meeting.how == "wander":
        trial.do(c.Search(FIRST, "secret_doors"))
    if meeting.how == "evade":
        trial.do(c.Evade("treasure"), c.Wait(), c.Wait())
    trial.fight(10, *orders, strike=meeting.how not in ("hold", "unseen", "aloft", "wolfsbane"))
    fled_to = trial.state.square.index
    trial.do(c.TakeTreasure("pile"), *[c.AdvanceTime(1, "turn"), c.MoveParty("west")] * 6, c.TravelToTown())
    trial.do(c.Rest("day"), c.AdvanceTime(30, "day"))
    return trial.told, fled_to


def _prepare(trial, meeting):
    """Gives the orders that are to be tried each round."""
    how, first = meeting.how, meeting.first
    if how == "stakes":
        trial.do(c.GrantItem(FIRST, "stakes_and_mallet"))
    if how in ("magic arms", "wander", "stakes", "subdue"):
        for who in (FIRST, THIRD):
            trial.do(c.EquipItem(who, trial.give("sword_plus_3", who).id))
    if spell_id := {"unseen": "invisibility_10_radius", "daylight": "continual_light_c", "aloft": "fly"}.get(how):
        trial.teach(spell_id)
        trial.do(c.CastSpell(CASTER, spell_id, targets=() if how == "unseen" else (FIRST,)))
    if how == "subdue":
        swords = {who: trial.state.party.member(who).stats.best_melee_weapon for who in (FIRST, THIRD)}
        return [c.BattleDeclaration(who, "attack", "group-1", sword, subdue=True) for who, sword in swords.items()]
    if how in ("oil", "wolfsbane"):
        trial.do(c.GrantItem(FIRST, "oil", 9))
        return [c.BattleDeclaration(FIRST, "use_item", "group-1", item_id=how)]
    if first in ("white", "black"):
        trial.do(c.UseItem(CASTER, trial.give("whistle", CASTER).id, mode=first))
    elif first in WORLD.magic_items:
        return [c.BattleDeclaration(CASTER, "use_item", "group-1", item_id=trial.give(first, CASTER).id)]
    elif first:
        trial.teach(first)
        modes = [use.id for use in WORLD.spells[first].uses]
        modes = modes[::-1] if meeting.seed % 2 or first.startswith("silence") else modes
        return [c.BattleDeclaration(CASTER, "cast", "group-1", spell_id=first, spell_mode=mode) for mode in modes]
    return []


def abilities():
    """Each ruling of each page, with the monsters that have it."""
    owners = {}
    for monster in MONSTERS.values():
        for ability in () if monster.leads else monster.abilities:
            if ability.mechanics:
                owners.setdefault((monster.page, ability.id, repr(ability.mechanics)), (ability, []))[1].append(monster)
    return [pytest.param(*each, id=f"{each[1][0].id}-{each[0].id}") for each in owners.values()]


@pytest.mark.parametrize(("ability", "monsters"), abilities())
def test_each_automated_ability_shows(ability, monsters):
    def without(monster):
        return replace(monster, abilities=tuple(each for each in monster.abilities if each.id != ability.id))

    if ability.mechanics == Mechanics():
        assert ability.id in RESTATED.split()
    else:
        chases = [each for each in MEETINGS if each.how == "evade" and "relentless" in ability.mechanics.traits]
        meetings = (replace(each, seed=seed) for tried in (chases, MEETINGS) for seed in range(40) for each in tried)
        assert any(meet(each, meeting) != meet(without(each), meeting) for meeting in meetings for each in monsters[:3])


def test_a_trial_differs_only_for_a_reason():
    assert all(meet(MONSTERS["vampire_7"], each) == meet(replace(MONSTERS["vampire_7"]), each) for each in MEETINGS)


@pytest.mark.parametrize("level", [1, 6])
def test_no_battle_with_any_monster_stalls(level):
    tactic, hall = PreparedTactic(read_tactic("melee")), DUNGEON.dungeons[0].levels[0].rooms[0]
    roster, outcomes = PartyRoller(Adventure(WORLD, DUNGEON).book, (MemberSpec(level=level),) * 5), set()
    for seed, monster_id in enumerate(MONSTERS):
        residents = RoomMonsters((MonsterGroupSpec((monster_id,), Dice.parse("1d3")),), "attacks")
        module = with_level(DUNGEON, rooms=(replace(hall, residents=residents),), entrance=hall.centre)
        outcomes |= {(monster_id, simulate_fight(Adventure(WORLD, module), roster, tactic, seed).outcome)}
    assert {outcome for _, outcome in outcomes} - {"gave_up"} == {"victory", "wipe"}


# Spells and items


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
