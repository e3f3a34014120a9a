"""From records to a game. The adventure may have been edited since, and what it no longer has is left out."""

from collections.abc import Container
from dataclasses import fields

from tenfoot_engine.game.game import Game
from tenfoot_engine.game.save import records
from tenfoot_engine.game.state.adventure import Adventure
from tenfoot_engine.game.state.encounter import Encounter, Group, IncomingMonsters
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.model.geometry import Location
from tenfoot_engine.model.story import TOWN, Consequence, MoveTo
from tenfoot_engine.rules.characters import Character, CharacterSheet
from tenfoot_engine.rules.creatures import ActiveCondition, Creature, Death, MonsterInstance
from tenfoot_engine.rules.inventory import Goods, ItemInstance, SwordPersonality
from tenfoot_engine.rules.referee import NEVER

Lost = tuple[str, str]  # the kind of thing, and its id


def restore(adventure: Adventure, saved: records.SavedGame) -> tuple[Game, list[Lost]]:
    restorer = _Restorer(adventure)
    party = [restorer.character(each, each.sheet) for each in saved.party.members if each.sheet]
    game = Game(adventure, party, saved.seed)
    restorer.fill(game.state, saved)
    return game, list(restorer.lost)


def _assign(live: object, saved: object, but: tuple[str, ...] = ()) -> None:
    """Copy a record's fields to the attributes of the same names, keeping the kind of collection that each is."""
    for name in (each.name for each in fields(saved) if each.name not in but):  # type: ignore[arg-type]
        old, new = getattr(live, name), getattr(saved, name)
        setattr(live, name, type(old)(new) if isinstance(old, set | list | dict) else new)


def _or_never(round_number: int | None) -> int:
    return NEVER if round_number is None else round_number


class _Restorer:
    def __init__(self, adventure: Adventure) -> None:
        self._adventure, self._book, self._atlas = adventure, adventure.book, adventure.dungeon_map
        self.lost: dict[Lost, None] = {}
        self._sources: list[tuple[ActiveCondition, str]] = []  # to be found once everyone is restored

    def fill(self, state: State, saved: records.SavedGame) -> None:
        referee = state.referee
        referee.round, referee.scene, referee.id_counters = saved.round, saved.scene, dict(saved.serials)
        referee.next_expiry = 0  # to be worked out when the clock next moves
        for name, drawn in saved.dice.items():
            referee.stream(name).seek(drawn)
        _assign(state.party, saved.party, but=("members", "allies"))
        state.party.allies = [self._foe(each) for each in saved.party.allies if self._playable(each)]
        state.arrivals = [
            IncomingMonsters(each.monster, each.count, each.due, each.summoned)
            for each in saved.arrivals
            if self._has("monsters", each.monster, self._book.monsters)
        ]
        state.facing, state.turns_unchecked, state.noisy = saved.facing, saved.turns_unchecked, saved.noisy
        state.mode, state.square = saved.mode, self._atlas.square_by_key(saved.square or "")
        state.came_from = self._atlas.square_by_key(saved.came_from or "")
        state.cornered = saved.cornered
        state.residents_waiting = saved.residents_waiting and state.square is not None
        self._dungeons(state, saved.dungeons)
        self._story(state, saved.story)
        if saved.square is not None and state.square is None:
            self.lost["squares", saved.square] = None
            referee.scene = TOWN
            if saved.mode not in ("game_over", "victory"):
                state.mode = "town"
        elif saved.encounter is not None:
            self._encounter(state, saved.encounter)
        everyone = {each.id: each for each in state.all_creatures()}
        for effect, source in self._sources:
            effect.source = everyone.get(source)

    def character(self, saved: records.SavedCreature, sheet: records.SavedSheet) -> Character:
        book = self._book
        live = CharacterSheet(book, book.world.classes[sheet.class_id], sheet.level, sheet.scores)
        bare = live.derive_stats(
            book, equipped=[], worn=[], load=0, borne=[]
        )  # until its kit and conditions are restored
        character = Character(saved.id, saved.name, live, saved.hp, bare)
        _assign(character, sheet, but=("class_id", "level", "scores", "equipped"))
        character.equipped = [book.items[each] for each in sheet.equipped if self._has("items", each, book.items)]
        character.pack = self._goods(saved.goods or records.SavedGoods())
        character.update_load(book)
        self._vitals(character, saved)
        return character

    def _has(self, kind: str, thing: str, *catalogs: Container[str]) -> bool:
        """Whether the adventure still has it. If not, it is noted as lost."""
        found = any(thing in catalog for catalog in catalogs)
        if not found:
            self.lost[kind, thing] = None
        return found

    def _vitals(self, creature: Creature, saved: records.SavedCreature) -> None:
        _assign(
            creature,
            saved,
            but=("effects", "died", "memorised", "goods", "sheet", "drained", "hurt_at", "rises_at", "used"),
        )
        creature.hurt_at, creature.rises_at = _or_never(saved.hurt_at), _or_never(saved.rises_at)
        creature.used = dict(saved.used) or None
        creature.effects = self._effects(saved.effects)
        creature.memorised = tuple((each.spell_id, each.reversed) for each in saved.memorised)
        if death := saved.died:
            creature.death, creature.alive = Death(death.cause, death.manner, death.scene, death.when, death.hp), False
        creature.refresh_stats(self._book)

    def _effects(self, saved: tuple[records.SavedEffect, ...]) -> list[ActiveCondition]:
        return [self._effect(each) for each in saved if self._has("conditions", each.condition, self._book.conditions)]

    def _effect(self, saved: records.SavedEffect) -> ActiveCondition:
        effect = ActiveCondition(self._book.conditions[saved.condition], _or_never(saved.until))
        _assign(effect, saved, but=("condition", "until", "cause", "source"))
        effect.cause = saved.cause or saved.condition
        if saved.source is not None:
            self._sources.append((effect, saved.source))
        return effect

    def _playable(self, saved: records.SavedCreature) -> bool:
        return saved.sheet is not None or self._has("monsters", saved.kind, self._book.monsters)

    def _goods(self, saved: records.SavedGoods) -> Goods:
        book, goods = self._book, Goods()
        goods.coins = dict(saved.coins)
        goods.items = {
            item_id: count for item_id, count in saved.items.items() if self._has("items", item_id, book.items)
        }
        for each in saved.pieces:
            if self._has("items", each.kind, book.items, book.magic_items, book.world.valuables):
                piece = ItemInstance(each.id, each.kind, each.weight, each.worth)
                _assign(piece, each, but=("form", "mind"))
                if mind := each.mind:
                    piece.mind = SwordPersonality(
                        mind.intelligence, mind.ego, mind.alignment, list(mind.powers), mind.purpose
                    )
                piece.magic, piece.form = book.magic_items.get(each.kind), book.items.get(each.form or "")
                goods.pieces.append(piece)
        return goods

    def _foe(self, saved: records.SavedCreature) -> Creature:
        if saved.sheet is not None:
            return self.character(saved, saved.sheet)
        monster = self._book.monsters[saved.kind]
        foe = MonsterInstance(saved.id, monster, saved.hp, self._book.base_stats(monster))
        foe.drained = saved.drained
        foe.loot = None if saved.goods is None else self._goods(saved.goods)
        self._vitals(foe, saved)
        return foe

    def _groups(self, saved: tuple[records.SavedGroup, ...]) -> list[Group]:
        groups = []
        for each in saved:
            if all(map(self._playable, each.foes)):
                group = Group(each.id, each.name, list(map(self._foe, each.foes)), each.morale)
                _assign(group, each, but=("foes", "loot"))
                group.loot = None if each.loot is None else self._goods(each.loot)
                groups.append(group)
        return groups

    def _encounter(self, state: State, saved: records.SavedEncounter) -> None:
        centre = self._atlas.room_centres.get(saved.home or "")
        home = None if centre is None else centre.room
        encounter = Encounter(self._groups(saved.groups), home, saved.abreast, saved.began)
        _assign(encounter, saved, but=("groups", "home"))
        if encounter.home is not None:
            state.dungeons.residents[encounter.home.id] = encounter.groups
        if len(encounter.groups) == len(saved.groups) or encounter.fighting_groups():
            state.encounter = encounter
        else:
            state.mode = "exploring"
            encounter.groups.clear()

    def _dungeons(self, state: State, saved: records.SavedDungeons) -> None:
        dungeons, keyed = state.dungeons, self._atlas.square_by_key
        _assign(
            dungeons, saved, but=("walked", "seen", "doors", "ajar", "piles", "earned", "zones", "residents", "bodies")
        )
        for spot in filter(None, map(keyed, saved.walked)):
            dungeons.walked[spot.index] = True
        for spot in filter(None, map(keyed, saved.walked + saved.seen)):
            dungeons.seen[spot.index] = True
        doorways = {doorway.key: doorway for doorway in self._atlas.doorways}
        for key, door in saved.doors.items():
            if self._has("doors", key, doorways):
                _assign(dungeons.doors[doorways[key].index], door)
        dungeons.ajar = [doorways[key] for key in saved.ajar if key in doorways]
        self.lost |= {("piles", key): None for key in saved.piles if keyed(key) is None}
        piles = {at.index: self._goods(pile) for key, pile in saved.piles.items() if (at := keyed(key))}
        dungeons.piles = {index: pile for index, pile in piles.items() if not pile.empty}
        dungeons.earned = {at.index: value for key, value in saved.earned.items() if (at := keyed(key))}
        dungeons.bodies = {at.index: count for key, count in saved.bodies.items() if (at := keyed(key))}
        dungeons.zones = {at.index: self._effects(zones) for key, zones in saved.zones.items() if (at := keyed(key))}
        for room, groups in saved.residents.items():
            if self._has("rooms", room, self._atlas.room_centres):
                dungeons.residents[room] = self._groups(groups)

    def _story(self, state: State, saved: records.SavedStory) -> None:
        story, quests = state.story, self._adventure.quests
        _assign(story, saved, but=("quests", "deferred", "history"))
        story.history.update(saved.history)  # an item that the save kept no count of is counted as the party holds it
        story.deferred = [each for each in saved.deferred if self._still_possible(each[1])]
        for quest_id, progress in saved.quests.items():
            if not self._has("quests", quest_id, quests):
                continue
            stages = [stage.id for stage in quests[quest_id].stages]
            reached = stages.index(progress.stage) if self._has("stages", progress.stage, stages) else 0
            story.quests[quest_id], story.stages[quest_id] = progress.state, reached
            # An objective that an edit has added to this stage is as plain to see as the rest.
            shown = [each.id for each in quests[quest_id].stages[reached].objectives if not each.hidden]
            story.known |= {(quest_id, objective) for objective in (*progress.known, *shown)}
            story.met |= {(quest_id, objective) for objective in progress.met}
            story.counts |= {(quest_id, objective): count for objective, count in progress.counts.items()}

    def _still_possible(self, consequence: Consequence) -> bool:
        place = consequence.move_to if isinstance(consequence, MoveTo) else TOWN
        if isinstance(place, Location):
            return place.square in self._atlas.levels.get((place.dungeon, place.level), ())
        return place == TOWN or self._has("rooms", place, self._atlas.room_centres)
