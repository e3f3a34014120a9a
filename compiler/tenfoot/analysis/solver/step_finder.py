"""Lists every step that matters to a problem."""

from collections.abc import Iterable, Iterator
from itertools import chain

from tenfoot.analysis.solver import steps
from tenfoot.analysis.solver.facts import MONEY, MONEY_STOWED, fact
from tenfoot.analysis.solver.people_steps import PeopleSteps, set_out
from tenfoot.analysis.solver.steps import Step
from tenfoot.analysis.solver.story_slice import hears_wrong_answer, is_watched
from tenfoot.analysis.solver.story_steps import StorySteps
from tenfoot.analysis.solver.trial_facts import ProblemData
from tenfoot_engine.game.maps.dungeon_map import Doorway, PlacedTrap, Square
from tenfoot_engine.game.maps.overland_map import Leg
from tenfoot_engine.model.dungeon import Room, WanderingMonsters
from tenfoot_engine.model.monsters import MonsterGroupSpec
from tenfoot_engine.model.treasure import ItemLot, Lot
from tenfoot_engine.model.verbs import RunScript, flatten_verbs
from tenfoot_engine.rules.shops import places_selling
from tenfoot_engine.story.conditions import possible_costs


class StepFinder:
    """`door_needs` has, for each door that can bar the way, the facts that must hold before it can be opened."""

    def __init__(self, model: ProblemData, door_needs: dict[int, list[str]]) -> None:
        self._model, self._door_needs = model, door_needs
        self._context, self._story, self._supplies = model.context, model.story, model.supplies
        self._zones, self._map, self._best_case = model.zones, model.context.dungeon_map, model.context.best_case

    def find(self) -> Iterator[Step]:
        yield from chain(self._moves(), self._doors(), self._traps(), self._content_steps(), self._shop())
        yield from chain(self._anywhere(), self._item_effects(), self._rooms(), self._levels())
        yield from StorySteps(self._model, self._one_per_zone).find()
        yield from PeopleSteps(self._model, self._one_per_zone).find()

    def _anywhere(self) -> Iterator[Step]:
        acts: list[tuple[steps.Verb, steps.Act, tuple[str, ...]]] = []
        for effect in self._story.effects:
            acts.append(("gain", steps.gain_effect(effect, effect in self._context.effects.always), (effect,)))
            acts.append(("shed", steps.assign(fact("effect", effect), 0), (effect,)))
        if MONEY_STOWED in self._model.risks.facts:
            acts += [("stow", steps.assign(MONEY_STOWED, 1), ()), ("unstow", steps.assign(MONEY_STOWED, 0), ())]
        for square in (None, *self._one_per_zone(self._map.squares)) if acts else ():
            yield from (Step(verb, square, act, things=things) for verb, act, things in acts)

    def _moves(self) -> Iterator[Step]:
        made: dict[tuple[int, int, Doorway | None], Step] = {}
        for passage in self._zones.passages:
            doorway, start, end = passage.doorway, self._zones.zone(passage.start), self._zones.zone(passage.end)
            act = steps.go(passage.end)
            if doorway and doorway.index in self._door_needs:
                act = steps.through_door(doorway, self._door_needs[doorway.index], passage.end)
            step = Step("go", passage.start, act, doorway and doorway.door, passage.end, doorway=doorway)
            made[start, end, doorway] = step
            if back := made.get((end, start, doorway)):
                step.back, back.back = back, step
            yield step
        yield from self._journeys() if self._context.overland else self._trips()
        for square in self._context.squares_with_contents:
            if link := square.link:
                to = self._zones.find(link.to)
                yield Step("link", square, steps.take_way(square.key, link.gate, to), link, to)

    def _trips(self) -> Iterator[Step]:
        for entrance in self._map.entrances.values():
            yield Step("enter", None, set_out(self._model, steps.go(entrance)), entrance.dungeon, entrance)
        for square in self._map.squares:
            if square.entrance:
                yield Step("leave", square, steps.go(None), square.dungeon)

    def _journeys(self) -> Iterator[Step]:
        """Where time does not count, one way between two stretches of hexes is as good as any other."""
        context, zone, timed = self._context, self._zones.zone, bool(self._story.index.timers)
        made: dict[Leg, Step] = {}
        for leg in {
            each if timed else (zone(each.start), zone(each.end)): each for each in context.areas.legs
        }.values():
            from_place = context.overland is not None and leg.origin in context.overland.place_at
            act = steps.take_way(leg.gate_key(), context.leg_gates.get(leg), leg.end, from_place)
            act = set_out(self._model, act) if leg.start is None else act
            made[leg] = Step("travel", leg.start, act, leg.route or leg, leg.end, leg=leg)
        for leg, step in made.items():
            step.back = made.get(leg.back) if leg.back else None
            yield step

    def _doors(self) -> Iterator[Step]:
        for index, needs in self._door_needs.items():
            doorway = self._map.doorways[index]
            door, found, unlocked = doorway.door, fact("found", doorway.key), fact("unlocked", doorway.key)
            acts: dict[steps.Verb, steps.Act] = {}
            if found in needs:
                acts["find"] = steps.achieve(found, [])
            if unlocked in needs and door.key:
                acts["unlock"] = steps.achieve(unlocked, needs[:-1], door.key)
            if unlocked in needs:
                acts["pick"] = steps.achieve(unlocked, needs[:-1])
            if door.gate and possible_costs(door.gate.requires) and not door.gate.each_time:
                acts["pay"] = steps.open_door(doorway, needs, paying=True)
            if is_watched(self._story, door):
                acts["open"] = steps.open_door(doorway, needs)
            if door.riddle:
                acts["answer"] = steps.answer_door(doorway, door.riddle, right=True)
            if door.riddle and hears_wrong_answer(self._story, door.riddle):
                acts["misanswer"] = steps.answer_door(doorway, door.riddle, right=False)
            for side in self._zones.sides[index].values():
                yield from (Step(verb, side.start, act, door, doorway=doorway) for verb, act in acts.items())

    def _traps(self) -> Iterator[Step]:
        placed: list[tuple[Square, PlacedTrap | None, Doorway | None]] = []
        for square in self._context.squares_with_contents:
            placed += [(square, trap, None) for trap in (square.trap, *(cache.trap for cache in square.caches))]
        placed += [(square, square.room.trap, None) for square in self._map.room_centres.values() if square.room]
        placed += [
            (each.start, each.doorway.trap, each.doorway) for each in self._context.areas.passages if each.doorway
        ]
        for square, trap, doorway in placed:
            if trap is None:
                continue
            yield from self._exposures([square], trap.definition, [trap.definition])
            definition = trap.definition
            scripts = [each.script for each in flatten_verbs(definition.effects) if isinstance(each, RunScript)]
            heard = self._story.listens("sprung", trap.owner) or any(self._story.listens("invoked", e) for e in scripts)
            if definition.move_to or heard:
                to, name = self._zones.find(definition.move_to) if definition.move_to else None, fact("sprung", trap.id)
                approach = steps.open_door(doorway, self._door_needs.get(doorway.index, [])) if doorway else None
                act = steps.spring(trap, self._model.risks.facts, approach, to)
                yield Step("spring", square, act, trap.definition, to, (name,), doorway)

    def _content_steps(self) -> Iterator[Step]:
        for square in self._context.squares_with_contents:
            features = {feature.id: feature for feature in square.features}
            for cache in square.caches:
                found = self._best_case.items(cache.lots).items()
                items = {item: count for item, count in found if ("item", item) in self._story.variables}
                # Coins come with the items, and so are in hand before they can be put aside.
                counted = self._supplies.money_wanted or (items and MONEY_STOWED in self._model.risks.facts)
                money = self._best_case.money(cache.lots) if counted else 0
                names = cache.names() if cache.lots and "take" in self._story.index.by_action else None
                if items or money or names:
                    owner = features.get(cache.id) or (square.room and square.room.definition)
                    act = steps.take(items, money, cache.key, names)
                    by_chance = any(count > _certain(item, cache.lots) for item, count in items.items())
                    yield Step("take", square, act, owner, things=(*items,) or (MONEY,), by_chance=by_chance)
            for feature in square.features:
                if feature.id in self._story.gated_features or ("feature", feature.id) in self._story.variables:
                    act = steps.use_feature(feature, self._context.party_size)
                    yield Step("answer" if feature.riddle else "use", square, act, feature)
                if feature.riddle and hears_wrong_answer(self._story, feature.riddle):
                    yield Step(
                        "misanswer", square, steps.use_feature(feature, self._context.party_size, False), feature
                    )

    def _shop(self) -> Iterator[Step]:
        for item in self._supplies.for_sale:
            act = steps.buy(item, self._supplies.price(item), self._story.listens("acquired", item.id))
            for place in places_selling(self._context.module, item.id):
                yield Step("buy", self._zones.find(place), act, item, things=(item.id,))

    def _item_effects(self) -> Iterator[Step]:
        """An item cannot be used in town."""
        squares = self._one_per_zone(self._map.squares) if self._story.effects else []
        for effect in self._story.effects:
            for item in self._context.effects.items(effect):
                if item in self._context.obtainable or any(each.id == item for each in self._supplies.for_sale):
                    act = steps.use_item(item, effect)
                    yield from (Step("activate", square, act, things=(effect, item)) for square in squares)

    def _rooms(self) -> Iterator[Step]:
        for room in self._context.rooms.values():
            yield from self._fights_in(room)
            if not room.residents or not (self._supplies.money_wanted or self._story.effects):
                continue
            groups, squares = (
                self._best_case.groups(room.residents),
                self._one_per_zone(self._context.squares_of(room.id)),
            )
            yield from self._exposures(squares, room, self._monsters(groups))
            parties = len(room.residents.adventurers) + any(
                row.adventurers for row in self._best_case.rows(room.residents)
            )
            if self._supplies.money_wanted and (money := self._best_case.carried_money(groups, parties)):
                act = steps.take({}, money, f"monsters:{room.id}", None)
                yield from (Step("loot", square, act, room, things=(MONEY,)) for square in squares)

    def _fights_in(self, room: Room) -> Iterator[Step]:
        fights = self._model.fights
        own = [each for each in fights.own.get(room.id, ()) if each.matters]
        here = own + [each for home in fights.visitors.get(room.id, ()) for each in fights.own.get(home, ())]
        groups = self._best_case.groups(room.residents) if room.residents else []
        by_chance = any(each.count.lowest < each.count.highest for each in groups) or bool(
            room.residents and room.residents.tables
        )
        things = tuple(dict.fromkeys(foe for each in here for foe in each.foes))
        for square in self._one_per_zone(self._context.squares_of(room.id)) if here else ():
            yield Step(
                "fight", square, steps.fight_residents, room, things=things, by_chance=by_chance and bool(things)
            )
        things = tuple(dict.fromkeys(foe for each in own for foe in each.foes))
        for squares, by_route in (
            ((fights.encounter_squares(room), True), (fights.wanders_on(room), False)) if own else ()
        ):
            for square in self._one_per_zone(each for each in squares if each.scene != room.id):
                yield Step("lure", square, steps.lure(own, by_route), room, things=things)

    def _levels(self) -> Iterator[Step]:
        """Wandering monsters can be met as often as is needed."""
        hunted = {kind for event, kind in self._story.index.by_event if event == "defeated"}
        battles = any(event == "battle" for event, _ in self._story.index.by_event)
        factions = {faction for event, faction in self._story.index.by_event if event == "slew"}
        wanted_at_all = hunted or battles or factions or self._supplies.money_wanted or self._story.effects
        encounter_squares: dict[int, tuple[WanderingMonsters, list[Square]]] = {}
        for square in self._map.squares if wanted_at_all else ():
            if square.wandering is not None and square.wandering.chance.needed:
                encounter_squares.setdefault(id(square.wandering), (square.wandering, []))[1].append(square)
        for wandering, everywhere in encounter_squares.values():
            groups = [group for row in wandering.rows if not row.home for group in row.bands]
            groups += self._best_case.companions(groups, lair=False)
            squares, level = self._one_per_zone(everywhere), everywhere[0].level
            yield from self._exposures(squares, level, self._monsters(groups))
            kinds = sorted(
                {
                    (kind, row.faction if row.faction in factions else "")
                    for row in wandering.rows
                    for group in (() if row.home else (*row.bands, *self._best_case.companions(row.bands, lair=False)))
                    for kind in group.monsters
                }
            )
            wanted_kinds = [each for each in kinds if each[0] in hunted or each[1]]
            for kind, faction in wanted_kinds + [each for each in kinds if battles and each not in wanted_kinds][:1]:
                act = steps.hunt([kind], self._model.weapons.get(kind), faction)
                yield from (Step("hunt", square, act, level, things=(kind,)) for square in squares)
            parties = any(row.adventurers for row in wandering.rows)
            if (wanted := self._supplies.money_wanted) and self._best_case.carried_money(groups, parties):
                yield from (Step("earn", square, steps.earn(wanted), level, things=(MONEY,)) for square in squares)

    def _exposures(self, squares: list[Square], subject: object, sources: Iterable[object]) -> Iterator[Step]:
        """Reaching a trap or a monster that causes an effect."""
        effects = self._context.effects
        for effect in self._story.effects:
            if effect not in effects.always and any(effect in effects.caused_by(each) for each in sources):
                act = steps.achieve(fact("source", effect), [])
                yield from (Step("expose", square, act, subject, things=(effect,)) for square in squares)

    def _monsters(self, groups: list[MonsterGroupSpec]) -> list[object]:
        return [self._best_case.monsters[kind] for group in groups for kind in group.monsters]

    def _one_per_zone(self, squares: Iterable[Square]) -> list[Square]:
        first: dict[int, Square] = {}
        for square in squares:
            first.setdefault(self._zones.zone(square), square)
        return list(first.values())


def _certain(item_id: str, lots: Iterable[Lot]) -> int:
    """How many are there on the worst rolls."""
    return sum(lot.count.lowest for lot in lots if isinstance(lot, ItemLot) and lot.item == item_id and not lot.chance)
