"""Lists what the players can do right now, by running each candidate through the engine's own validation.

A command that takes any number of items is listed once for each single item.
"""

from collections.abc import Iterator
from itertools import product

from tenfoot_engine.game import commands as c
from tenfoot_engine.game.battle.declarations import Orders, read_order
from tenfoot_engine.game.battlefield.steps import can_target
from tenfoot_engine.game.dispatch import dry_run_command
from tenfoot_engine.game.magic.item_use import item_uses
from tenfoot_engine.game.magic.targeting import required_target_count
from tenfoot_engine.game.overland.wayfinding import next_stops
from tenfoot_engine.game.people.conversation import listed_topics
from tenfoot_engine.game.people.hiring import for_hire
from tenfoot_engine.game.people.presence import people_here
from tenfoot_engine.game.refusals.general import WrongMode
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world.settlements import stock_here, temple_here
from tenfoot_engine.model.geometry import DIRECTION_OFFSETS
from tenfoot_engine.model.spells import DEFAULT_USES
from tenfoot_engine.model.targeting import Use
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.derived_stats import BARE_HANDS
from tenfoot_engine.rules.events import Event, RefusalError
from tenfoot_engine.rules.inventory import ItemInstance
from tenfoot_engine.rules.magic_items import effective_use
from tenfoot_engine.story.conditions import for_party, possible_costs

Action = c.Command | c.BattleDeclaration
Targets = tuple[str, ...]


def possible(state: State) -> list[Action]:
    """The commands that would be accepted, or in battle each member's valid declarations."""
    if state.mode == "battle" and not state.party.able():
        return [c.ResolveBattleRound()]
    return [action for action in candidates(state) if not refusal_reasons(state, action)]


def candidates(state: State) -> list[Action]:
    """Every action that players might try, valid or not."""
    return [*(_declarations(state) if state.mode == "battle" else ()), *_commands(state)]


def refusal_reasons(state: State, action: Action) -> list[Event]:
    """Why an action would be refused. A declaration is checked alone, so falling back still needs everyone to agree."""
    if isinstance(action, c.Command):
        return dry_run_command(state, action)
    try:
        if state.mode != "battle":
            raise RefusalError(WrongMode(state.mode))
        member, encounter = state.party.able_member(action.character_id), state.current_encounter()
        read_order(
            state, Orders(state, encounter, [member]), member, action, member in state.party.able()[: encounter.abreast]
        )
    except RefusalError as refusal:
        return refusal.reasons
    return []


def _commands(state: State) -> Iterator[c.Command]:
    if state.adventure.overland is None:
        yield from map(c.EnterDungeon, state.dungeon_map.entrances)
        yield c.TravelToTown()
    else:
        yield from (*map(c.Travel, next_stops(state)), c.Forage(), c.SearchCountry())
    yield from (c.EngageBattle(), c.Wait(), c.Evade(), c.Evade("treasure"), c.Evade("food"))
    yield from (
        c.GuessRiddle(),
        c.UseStairs(),
        c.BankCoins(),
        c.Rest("turn"),
        c.Rest("night"),
        c.Rest("day"),
    )
    for direction in DIRECTION_OFFSETS:
        for kind in (c.MoveParty, c.OpenDoor, c.CloseDoor, c.WedgeDoor, c.UnwedgeDoor, c.TurnParty):
            yield kind(direction)
    for feature_id in _treasure_ids_here(state):
        yield c.TakeTreasure(feature_id)
    yield from (c.UseFeature(feature.id) for feature in (state.square.features if state.square else ()))
    yield from _people_commands(state)
    order = [member.id for member in state.party.members]
    for member in state.party.members:
        if not member.alive:
            yield from (c.RecruitCharacter(member.id, each) for each in state.book.world.classes)
        yield from _member_commands(state, member)
        yield from _item_commands(state, member)
        yield from _spell_commands(state, member)
        yield c.ReorderParty((member.id, *(other for other in order if other != member.id)))


def _people_commands(state: State) -> Iterator[c.Command]:
    packs = [member.pack for member in state.party.members]
    carried = [each for pack in packs for each in [*pack.items, *[piece.id for piece in pack.pieces]]]
    for person in people_here(state):
        yield from (c.Talk(person.id), c.AttackPerson(person.id))
        yield from (c.Offer(person.id, item_id) for item_id in dict.fromkeys(carried))
        for topic in listed_topics(state, person):
            if person.id == state.people.talking_to:
                yield c.Ask(topic.id)
            for cost in possible_costs(None if topic.gate is None else topic.gate.requires):
                if cost.has in state.book.coins:
                    yield c.Offer(person.id, coins={cost.has: for_party(cost, len(state.party.living())).count})
    for person_id in for_hire(state):
        yield c.HireRetainer(person_id)
    yield from (c.DismissRetainer(each.id) for each in state.party.retainers())


def _treasure_ids_here(state: State) -> list[str]:
    return [] if state.square is None else list(dict.fromkeys([c.PILE, *(cache.id for cache in state.square.caches)]))


def _member_commands(state: State, member: Character) -> Iterator[c.Command]:
    who = member.id
    yield from (c.Parley(who), c.TurnUndead(who), c.ExtinguishSource(who))
    yield from (c.Search(who, "secret_doors"), c.Search(who, "room_traps"), c.Search(who, "construction"))
    for direction in DIRECTION_OFFSETS:
        yield from (kind(direction, who) for kind in (c.ListenAtDoor, c.ForceDoor, c.PickLock))
    for feature in state.square.features if state.square else ():
        yield c.UseFeature(feature.id, who)
    for feature_id in _treasure_ids_here(state):
        yield from (c.InspectTreasure(who, feature_id), c.RemoveTreasureTrap(who, feature_id))
    for other in state.party.members:
        if other.equipped or not other.pack.empty:
            yield c.SalvageItems(who, other.id)
    yield from (c.PurchaseEquipment(who, (item.id,)) for item in stock_here(state))
    if (temple := temple_here(state)) is not None:
        yield from (c.PurchaseHealing(who, service.id) for service in temple.services)


def _item_commands(state: State, member: Character) -> Iterator[c.Command]:
    who, pack = member.id, member.pack
    carried = [*(item.id for item in member.equipped), *pack.items, *(piece.id for piece in pack.pieces)]
    for item_id in dict.fromkeys(carried):
        yield from (c.EquipItem(who, item_id), c.UnequipItem(who, item_id), c.LightSource(who, item_id))
        yield c.DropItems(who, (item_id,))
        yield from (c.GiveItems(who, other.id, (item_id,)) for other in state.party.members)
    groups = [] if state.encounter is None else [group.id for group in state.encounter.groups]
    for item_id in _throwables(member) if state.mode != "battle" else ():
        yield from (c.Throw(who, item_id, target) for target in groups + _throwing_targets(state, member, item_id))
    if state.square is not None and (pile := state.dungeons.piles.get(state.square.index)):
        yield from (c.LightSource(who, item_id) for item_id in pile.items if item_id not in pack.items)
    for denomination, count in pack.coins.items():
        yield c.DropItems(who, coins={denomination: count})
        yield from (c.GiveItems(who, other.id, coins={denomination: count}) for other in state.party.members)
    for piece in pack.pieces:
        yield c.SellTreasure((piece.id,))
        for spell_id, mode, targets in _item_use_options(state, piece):
            yield c.UseItem(who, piece.id, spell_id=spell_id, mode=mode, targets=targets)


def _spell_commands(state: State, member: Character) -> Iterator[c.Command]:
    tradition = state.book.spell_index.traditions.get(member.kind)
    for spell in state.book.world.spells.values():
        if tradition is not None and spell.spell_list == tradition.spell_list:
            yield c.LearnSpell(member.id, spell.id)
            yield from (c.PrepareSpells(member.id, (c.MemorizedSpell(spell.id, form),)) for form in (False, True))
    for spell_id, mode, reverse, targets in _spell_options(state, member):
        yield c.CastSpell(member.id, spell_id, mode, reverse, targets)


def _declarations(state: State) -> Iterator[c.BattleDeclaration]:
    groups = [group.id for group in state.current_encounter().groups]
    far = [group.id for group in state.current_encounter().groups if group.distance > state.book.reach]
    aims = _aims(state)
    for member in state.party.able():
        who = member.id
        yield from _attacks(member, aims)
        for group_id, named in aims:
            yield c.BattleDeclaration(
                who, "attack", group_id, member.stats.best_melee_weapon, targets=named, subdue=True
            )
        for spell, mode, reverse, targets in _spell_options(state, member):
            yield c.BattleDeclaration(who, "cast", spell_id=spell, spell_mode=mode, reversed=reverse, targets=targets)
        yield from _gear_declarations(state, member, groups)
        for piece in member.pack.pieces:
            yield from _piece_declarations(state, member, piece, groups)
        for item_id in _throwables(member):
            yield from (
                c.BattleDeclaration(who, "throw", group, item_id=item_id, targets=named) for group, named in aims
            )
            for target in _throwing_targets(state, member, item_id):
                yield c.BattleDeclaration(who, "throw", item_id=item_id, targets=(target,))
        for group_id, named in aims:
            if named or group_id in far:
                yield c.BattleDeclaration(who, "move", group_id, move="close", targets=named)
        yield c.BattleDeclaration(who, "move", move="hold_doorway")
        yield c.BattleDeclaration(who, "move", move="fighting_withdrawal")
        yield c.BattleDeclaration(who, "move", move="retreat")
        yield from (c.BattleDeclaration(who, "turn_undead"), c.BattleDeclaration(who, "hold"))


def _weapons(member: Character) -> list[tuple[str, tuple[str, ...]]]:
    """Each weapon with the ammunition that it fires. The favoured weapon is first, and bare hands are last."""
    wielded = member.stats.weapon_strikes
    order = sorted(wielded, key=lambda each: (each != member.stats.best_melee_weapon, each == BARE_HANDS))
    return [(each, item.weapon.fires if (item := wielded[each].item) and item.weapon else ()) for each in order]


def _aims(state: State) -> list[tuple[str, Targets]]:
    """Each group; or on a grid, each foe with its group."""
    groups = state.current_encounter().groups
    if not state.book.on_grid:
        return [(group.id, ()) for group in groups]
    foes = [(group.id, foe) for group in groups for foe in group.foes if foe.alive]
    return [(group, (foe.id,)) for group, foe in foes if any(can_target(each, foe) for each in state.party.members)]


def _throwables(member: Character) -> list[str]:
    held = [item.id for item in member.equipped if item.weapon]
    return list(dict.fromkeys([*member.pack.items, *held, *(piece.id for piece in member.pack.pieces)]))


def _throwing_targets(state: State, member: Character, item_id: str) -> list[str]:
    """Other than foes: each way from here, and for a potion, each friend."""
    piece = member.pack.find_piece(item_id)
    friends = state.party.living() if piece is not None and state.book.handling(piece) == "drunk" else []
    return [*(way.direction for way in (state.square.ways if state.square else ())), *(each.id for each in friends)]


def _attacks(member: Character, aims: list[tuple[str, Targets]]) -> Iterator[c.BattleDeclaration]:
    for (weapon, fires), (group_id, named) in product(_weapons(member), aims):
        yield c.BattleDeclaration(
            member.id, "attack", group_id, None if weapon == BARE_HANDS else weapon, targets=named
        )
        for item_id in member.pack.items:
            if item_id in fires[1:]:  # the default ammunition need not be named
                yield c.BattleDeclaration(member.id, "attack", group_id, weapon, item_id=item_id, targets=named)


def _gear_declarations(state: State, member: Character, groups: list[str]) -> Iterator[c.BattleDeclaration]:
    for item_id, group_id in product(member.pack.items, groups):
        yield c.BattleDeclaration(member.id, "use_item", group_id, item_id=item_id)
    for item_id in member.pack.items:
        if use := state.book.items[item_id].use:
            for targets in _targets(state, use, level=1):
                yield c.BattleDeclaration(member.id, "use_item", item_id=item_id, targets=targets)


def _piece_declarations(
    state: State, member: Character, piece: ItemInstance, groups: list[str]
) -> Iterator[c.BattleDeclaration]:
    who = member.id
    if piece.base_item and piece.base_item.kind == "ammunition":
        for (weapon, fires), group_id in product(_weapons(member), groups):
            if fires:
                yield c.BattleDeclaration(who, "attack", group_id, weapon, item_id=piece.id)
    for spell, mode, targets in _item_use_options(state, piece):
        yield c.BattleDeclaration(who, "use_item", item_id=piece.id, spell_id=spell, spell_mode=mode, targets=targets)


def _spell_options(state: State, caster: Character) -> Iterator[tuple[str, str, bool, Targets]]:
    for spell_id in dict.fromkeys(spell_id for spell_id, _ in caster.memorised):
        spell = state.book.world.spells[spell_id]
        for reverse, uses in ((False, spell.uses), (True, spell.reversed.uses if spell.reversed else ())):
            for use in uses:
                for targets in _targets(state, use, caster.sheet.level):
                    yield spell_id, use.id, reverse, targets


def _item_use_options(state: State, piece: ItemInstance) -> Iterator[tuple[str | None, str | None, Targets]]:
    if not piece.enchantment.spells:
        uses = item_uses(state.book, piece) or list(DEFAULT_USES)
        named = len(uses) > 1 and (piece.identified or piece.worn)  # otherwise its modes would reveal what it is
        for working in uses if named else uses[:1]:
            aims = _targets(state, effective_use(state.book, working), working.level or 1)
            yield from ((None, working.id if named else None, targets) for targets in aims)
    for spell in (state.book.world.spells[spell_id] for spell_id in dict.fromkeys(piece.spells)):
        for use in spell.uses:
            for targets in _targets(state, use, state.book.spell_index.min_caster_level(spell)):
                yield spell.id, use.id, targets


def _targets(state: State, use: Use, level: int) -> list[Targets]:
    groups = [] if state.encounter is None else state.encounter.groups
    if use.aim == "group":
        return [(group.id,) for group in groups]
    if use.aim in ("door", "wall"):
        return [(direction,) for direction in DIRECTION_OFFSETS]
    if use.aim != "creature":
        return [()]
    foes = [foe.id for group in groups for foe in group.foes]
    friends = [each.id for each in (*state.party.members, *state.party.allies)]
    likeliest_first = foes + friends if use.purpose == "attack" else friends + foes
    return [(each,) * required_target_count(use, level) for each in likeliest_first]
