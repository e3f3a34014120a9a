"""The players' view and the referee's."""

from tenfoot_engine.game.battlefield.choice import battlefield_of
from tenfoot_engine.game.commands import MemorizedSpell
from tenfoot_engine.game.magic.item_use import can_read, item_uses
from tenfoot_engine.game.people.conversation import listed_topics
from tenfoot_engine.game.people.hiring import for_hire
from tenfoot_engine.game.people.presence import people_here
from tenfoot_engine.game.state.encounter import Encounter, Group
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.view import records
from tenfoot_engine.game.view.battle_map import grid_view
from tenfoot_engine.game.view.country_map import country_view
from tenfoot_engine.game.view.level_map import place_view
from tenfoot_engine.game.view.records import Label
from tenfoot_engine.game.world.gates import GameCircumstances
from tenfoot_engine.game.world.outdoors import is_known_place
from tenfoot_engine.model.builtin_flags import is_builtin
from tenfoot_engine.model.rules import rolls_against_ac
from tenfoot_engine.model.story import TOWN
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.inventory import Goods, ItemInstance
from tenfoot_engine.rules.languages import languages_of
from tenfoot_engine.story.people import holds_flag, standing_with


def player_view(state: State) -> records.PlayerView:
    return _view(state, reveal_all=False)


def referee_view(state: State) -> records.RefereeView:
    groups = state.encounter.groups if state.encounter else []
    uses_ac = rolls_against_ac(state.book.rules)
    return records.RefereeView(
        game=_view(state, reveal_all=True),
        flags={name: value for name, value in state.story.flags.items() if not is_builtin(name)},
        fired=tuple(sorted(state.story.fired)),
        foes=tuple(
            records.FoeSecrets(foe.id, foe.kind, foe.hp, foe.max_hp, foe.stats.ac if uses_ac else None, group.morale)
            for group in groups
            for foe in group.foes
        ),
        items=tuple(
            records.ItemSecrets(
                id=piece.id,
                owner=member.id,
                kind=piece.kind,
                name=piece.magic.name,
                charges=piece.charges,
                spells=tuple(piece.spells),
                cursed=piece.enchantment.cursed,
            )
            for member in state.party.members
            for piece in member.pack.pieces
            if piece.magic
        ),
    )


def _view(state: State, reveal_all: bool) -> records.PlayerView:
    module = state.adventure.module
    pile = None if state.square is None else state.dungeons.piles.get(state.square.index)
    return records.PlayerView(
        mode=state.mode,
        round=state.referee.round,
        town=Label(TOWN, module.town.name, module.town.description),
        dungeons=tuple(Label(each.id, each.name) for each in module.dungeons if _can_enter(state, each.id)),
        party=tuple(_member(state, member) for member in state.party.members),
        allies=tuple(map(_creature, state.party.allies)),
        strongbox=state.party.strongbox // state.book.standard_coin_value,
        place=None
        if state.square is None
        else place_view(state, None if pile is None else goods_view(state, pile), reveal_all),
        encounter=None if state.encounter is None else _encounter(state, state.encounter, reveal_all),
        quests=_quests(state, reveal_all),
        journal=tuple(records.JournalEntry(*entry) for entry in state.story.journal),
        people=_people(state),
        country=country_view(state, reveal_all),
        conversation=_conversation(state),
        standings=tuple(
            records.StandingView(each.id, each.name, standing)
            for each in module.factions
            if (standing := standing_with(each.id, GameCircumstances(state))) != each.standing or reveal_all
        ),
    )


def _can_enter(state: State, dungeon_id: str) -> bool:
    known = state.adventure.overland is None or is_known_place(state, dungeon_id)
    return known and dungeon_id in state.dungeon_map.entrances


def goods_view(state: State, goods: Goods, owner: Character | None = None) -> records.GoodsView:
    book = state.book
    items = [records.ItemView(item.id, item.name, equipped=True) for item in (owner.equipped if owner else ())]
    items += [records.ItemView(item_id, book.items[item_id].name, count) for item_id, count in goods.items.items()]
    items += [_piece(state, piece, owner) for piece in goods.pieces]
    return records.GoodsView(dict(goods.coins), tuple(items))


def _piece(state: State, piece: ItemInstance, owner: Character | None) -> records.ItemView:
    modes = tuple(each.id for each in item_uses(state.book, piece)) if piece.identified or piece.worn else ()
    return records.ItemView(
        id=piece.id,
        name=state.book.label(piece),
        equipped=piece.worn,
        worth=piece.worth,
        magic=piece.magic is not None,
        cursed=piece.stuck,
        spells=tuple(piece.spells) if owner and can_read(state, owner, piece) else (),
        modes=modes if len(modes) > 1 or piece.personality else (),
    )


def _creature(creature: Creature) -> records.FoeView:
    return records.FoeView(creature.id, creature.label, _conditions(creature))


def _conditions(creature: Creature) -> tuple[Label, ...]:
    return tuple(dict.fromkeys(Label(effect.condition.id, effect.condition.name) for effect in creature.effects))


def _member(state: State, member: Character) -> records.MemberView:
    stats, uses_ac = member.stats, rolls_against_ac(state.book.rules)
    return records.MemberView(
        id=member.id,
        name=member.name,
        class_id=member.kind,
        level=member.sheet.level,
        xp=member.xp,
        hp=member.hp,
        max_hp=member.max_hp,
        ac=stats.ac + sum(piece.plus for piece in stats.magic_armour if not piece.identified) if uses_ac else None,
        thac0=stats.thac0 if uses_ac else None,
        speed=stats.speed,
        load=member.load,
        scores=dict(stats.scores),
        alignment=member.current_alignment(),
        alive=member.alive,
        able=member.can_act,
        conditions=_conditions(member),
        inventory=goods_view(state, member.pack, member),
        memorized_spells=tuple(MemorizedSpell(*each) for each in member.memorised),
        spell_book=member.spell_book,
        languages=tuple(languages_of(state.book, member, state.referee.seed)),
        employer=None if member.service is None else member.service.employer,
    )


def _people(state: State) -> tuple[records.PersonView, ...]:
    world, terms = GameCircumstances(state), for_hire(state)
    found = [
        records.PersonView(each.id, each.name, each.description, holds_flag(world, "with", each.id), terms.get(each.id))
        for each in people_here(state)
    ]
    for applicant in state.people.applicants:
        body = state.people.recall(applicant).body
        if body is not None and applicant in terms:
            found.append(records.PersonView(applicant, body.name, hire=terms[applicant]))
    return tuple(found)


def _conversation(state: State) -> records.ConversationView | None:
    for person in people_here(state) if state.people.talking_to else []:
        if person.id == state.people.talking_to:
            topics = tuple([Label(each.id, each.ask) for each in listed_topics(state, person)])
            return records.ConversationView(Label(person.id, person.name, person.description), topics)
    return None


def _encounter(state: State, encounter: Encounter, reveal_all: bool) -> records.EncounterView:
    able = tuple(member.id for member in state.party.able())
    immobile = [each for each in state.party.living() if not each.stats.can_move or each.spare_capacity(state.book) < 0]
    return records.EncounterView(
        stance=encounter.stance,
        round=encounter.round,
        pursued=encounter.pursuit is not None,
        groups=tuple(_group(state, group) for group in encounter.groups if not group.gone),
        declarers=able,
        front_rank=tuple(each.id for each in battlefield_of(state).front_rank(state, list(state.party.members))),
        immobile=tuple(member.id for member in immobile),
        reloading=tuple(each for each in able if encounter.reloading.get(each) == encounter.round),
        grid=grid_view(state, reveal_all) if state.book.on_grid and encounter.pursuit is None else None,
    )


def _group(state: State, group: Group) -> records.GroupView:
    seen = [
        foe for foe in group.foes if foe.alive and (not foe.stats.untargetable or state.party.has_trait("sees_unseen"))
    ]
    foes = tuple(map(_creature, seen))
    return records.GroupView(group.id, group.name, group.distance, fleeing=bool(group.fled_in_round), foes=foes)


def _quests(state: State, reveal_all: bool) -> tuple[records.QuestView, ...]:
    story = state.story
    return tuple(
        records.QuestView(
            quest.id,
            quest.name,
            story.state_of(quest),
            tuple(
                records.ObjectiveView(each.id, each.name, story.is_met(quest, each), each.optional)
                for stage in quest.stages
                for each in stage.objectives
                if reveal_all or story.is_known(quest, each)
            ),
        )
        for quest in state.adventure.module.quests
        if reveal_all or story.state_of(quest) != "inactive"
    )
