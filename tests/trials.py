"""Games in which to see that an automated entry shows its effect.

Each is played beside a copy with its mechanics taken out, on the same seeds, in one setting after another. It passes
once the players are told something different, leaving aside the mere naming of a condition.
"""

from dataclasses import replace
from functools import cache

from support import compiled, crypt, member
from tenfoot.play.session.narrator import Narrator
from tenfoot.play.session.words import read_words
from tenfoot.srd.catalog.load import load_world
from tenfoot_engine.game import commands as c
from tenfoot_engine.game.game import Game
from tenfoot_engine.game.view.possible_actions import refusal_reasons
from tenfoot_engine.model.monster_index import all_monsters
from tenfoot_engine.model.verbs import Conditional
from tenfoot_engine.rules.character_creation import PartyRoller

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
