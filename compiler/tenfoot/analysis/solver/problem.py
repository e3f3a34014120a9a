"""An adventure cut down to what bears on some goals: zones, and the steps that can be taken in each."""

from collections import defaultdict
from collections.abc import Container, Iterator

from tenfoot.analysis.solver import steps
from tenfoot.analysis.solver.attempt import Attempt, Den, Setting
from tenfoot.analysis.solver.best_case import BestCase
from tenfoot.analysis.solver.facts import MONEY, Facts, dues, fact, kind_of, subject_of
from tenfoot.analysis.solver.steps import ANYWHERE, Step
from tenfoot.analysis.solver.story_slice import Plot, Script, Test, consequences, listeners
from tenfoot.analysis.solver.zones import Areas, Zones
from tenfoot_engine.game.state.dungeon_map import Doorway, PlacedTrap, Square
from tenfoot_engine.model.dungeon import Room
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.story import AllOf, ChangeDoor, GiveItem, Has, Quest, Requirement, SpawnMonsters, leaves
from tenfoot_engine.model.world import World

_USUAL_PARTY = 6
_SPARES = 3  # times all that is ever asked for: the most of an endless item that the party will carry


class Site:
    """What all the puzzles of one adventure share."""

    def __init__(self, world: World, module: Module) -> None:
        self.world, self.module = world, module
        self.floor, self.prospects = Areas(module), BestCase(world, module)
        self.atlas = self.floor.dungeon_map
        self.rooms = {room.id: room for each in module.dungeons for level in each.levels for room in level.rooms}
        self._scripts: list[Script] = [*module.triggers, *module.quests]
        self.consequences = [each for script in self._scripts for each in consequences(script)]
        self.furnished = [spot for spot in self.atlas.squares if spot.caches or spot.link or spot.trap]

    def arms(self) -> dict[str, Requirement]:
        """For each monster in a room or a spawn that no bought weapon can harm, what can."""
        bands = [
            band for room in self.rooms.values() if room.residents for band in self.prospects.groups(room.residents)
        ]
        bands += [each.spawn for each in self.consequences if isinstance(each, SpawnMonsters)]
        kinds = [kind for band in bands for kind in band.monsters]
        cues = [cue for script in self._scripts for cue, _ in listeners(script) if cue.kind == "defeated"]
        kinds += [kind for cue in cues for kind in cue.subjects]
        return {kind: arms for kind in kinds if (arms := self.prospects.weapons_needed(kind))}

    def spawning(self, kinds: Container[str]) -> list[Script]:
        spawns = [
            (script, each)
            for script in self._scripts
            for each in consequences(script)
            if isinstance(each, SpawnMonsters)
        ]
        return [script for script, each in spawns if any(kind in kinds for kind in each.spawn.monsters)]


class Puzzle:
    """With no goal that wins, the party wins by getting home. With `arms`, it must be able to harm what it meets."""

    def __init__(self, site: Site, goals: list[Script], arms: dict[str, Requirement] | None = None) -> None:
        self.site, self._arms = site, arms or {}
        self.wins = [each for each in goals if isinstance(each, Quest) and each.wins]
        self.plot = plot = Plot(
            site.module, goals + site.spawning(self._arms), list(self._tests()), site.world.tables.coins
        )
        self.tangled = plot.tangled
        self.start: Facts = {}
        self._actions = defaultdict[str, set[str]](set)
        for work in site.consequences:
            if isinstance(work, ChangeDoor):
                self._actions[work.door].add(work.action)
        dens = {room.id: den for room in site.rooms.values() if (den := self._den(room))}
        barriers = {each.index: each for each in site.atlas.doorways if self._may_bar(each)}
        self.ground = Zones(
            site.floor, barriers, dens.keys() | {room for kind, room in plot.heeding if kind == "entered"}
        )
        size = site.module.audience.size[1] if site.module.audience else _USUAL_PARTY
        self.setting = Setting(plot, self.ground, size, dens, self._arms, endless=self._endless())
        self.tangled |= {fact("gained", item) for item in self.setting.endless}
        self._fastenings = {index: self._fasten(doorway) for index, doorway in barriers.items()}
        for doorway in site.atlas.doorways:
            self.setting.doorways.setdefault(doorway.door.id, []).append(doorway)
        self.steps = defaultdict[int, list[Step]](list)
        for step in (*self._moves(), *self._door_work(), *self._traps(), *self._items_and_features(), *self._fights()):
            self.steps[self.ground.zone(step.spot)].append(step)
        self.anywhere = list(self._states())
        self.tangle(set())  # for the gates that take what is tangled already

    def tangle(self, facts: set[str]) -> None:
        """Once spending an item is a choice at one gate, it is at all of them."""
        self.tangled |= facts
        gates = [(each.key, each.door.gate) for each in self.site.atlas.doorways]
        for key, gate in gates + [(spot.key, spot.link.gate) for spot in self.site.furnished if spot.link]:
            if gate and any(fact("spent", due.has) in self.tangled for due in dues(gate.requires)):
                self.tangled.add(fact("paid", key))

    def attempt(self, step: Step, facts: Facts, here: Square | None) -> Attempt:
        """`here` is for a step that can be taken anywhere."""
        attempt = Attempt(self.setting, facts, here if step.verb in ANYWHERE else step.spot)
        if step.act(attempt):
            attempt.settle()
        else:
            attempt.barred = True
        return attempt

    def won(self, facts: Facts) -> bool:
        return any(self.completed(quest, facts) for quest in self.wins)

    def completed(self, quest: Quest, facts: Facts) -> bool:
        return facts.get(fact("progress", quest.id), 0) == len(quest.stages) + (quest.starts is not None)

    def harmless(self, attempt: Attempt, facts: Facts) -> bool:
        """Spending is harmless once the party has found enough for every gate that takes the item."""
        for name in attempt.changes:
            if name in self.tangled or attempt.carried or attempt.fleeting:
                return False
            if kind_of(name) == "spent":
                gained = fact("gained", subject_of(name))
                if attempt.changes.get(gained, facts.get(gained, 0)) < self.plot.demand[subject_of(name)]:
                    return False
        return True

    def hinges(self, doorway: Doorway) -> set[str]:
        """The facts on which it depends whether a door can be passed."""
        tests = [leaf for leaf, _ in leaves(doorway.door.gate.requires if doorway.door.gate else None)]
        hinges = {
            fact("open", doorway.door.id),
            *self._fastenings.get(doorway.index, ()),
            *map(self.plot.fact_of, tests),
        }
        return hinges | {fact("spent", each.has) for each in tests if isinstance(each, Has)}

    def _tests(self) -> Iterator[Test]:
        yield from map(Test, self._arms.values())
        if self._arms:  # a truce matters only with monsters that cannot be fought
            yield from (Test(room.residents.peaceful_if) for room in self.site.rooms.values() if room.residents)
        for doorway in self.site.atlas.doorways:
            if gate := doorway.door.gate:
                yield Test(gate.requires, once=not gate.each_time)
            if doorway.door.key:
                yield Test(Has(doorway.door.key))
        for spot in self.site.furnished:
            if spot.link and (gate := spot.link.gate):
                yield Test(gate.requires, once=not gate.each_time)

    def _den(self, room: Room) -> Den | None:
        if room.residents is None:
            return None
        foes, arms = [], []
        for band in self.site.prospects.groups(room.residents):
            foes += self.plot.awaited(band)
            if band in room.residents.bands and all(kind in self._arms for kind in band.monsters):
                arms.append(self._arms[band.monsters[0]])
        if not (foes or arms):
            return None
        hostile = room.residents.stance in ("attacks", "hostile") and room.residents.peaceful_if is None
        return Den(room, tuple(foes), hostile, AllOf(tuple(arms)) if arms else None)

    def _may_bar(self, doorway: Doorway) -> bool:
        door, actions = doorway.door, self._actions[doorway.door.id]
        fastened = door.gate is not None or door.secret or door.locked or "lock" in actions
        return fastened and (not door.open or "close" in actions)

    def _endless(self) -> dict[str, int]:
        """The items that never run out and are wanted again once spent, with the most that is worth carrying."""
        plot, equipment = self.plot, self.site.prospects.equipment
        repeated = [each for each in self.site.module.triggers if each.repeat]
        given = {each.give for trigger in repeated for each in trigger.do if isinstance(each, GiveItem)}
        sold = {item for item in plot.demand if item in equipment and equipment[item].cost is not None}
        times = _SPARES + 2 * plot.repeats  # each may mean paying on the way out, and again on the way in
        return {item: max(plot.most[item], plot.demand[item] * times) for item in sorted((given | sold) & plot.coveted)}

    def _fasten(self, doorway: Doorway) -> list[str]:
        """Sets up a door's facts, and gives those that must hold before it can be opened."""
        door, actions = doorway.door, self._actions[doorway.door.id]
        opened, found, unlocked = fact("open", door.id), fact("found", doorway.key), fact("unlocked", doorway.key)
        fastenings = [found] if door.secret else []
        if door.locked or "lock" in actions:
            fastenings.append(unlocked)
        at_outset = {opened: door.open, found: door.open, unlocked: not door.locked}
        undone_by = {opened: "close", found: "hide", unlocked: "lock"}
        for name in (opened, *fastenings):
            self.setting.fastenings.add(name)
            if at_outset[name]:
                self.start[name] = 1
            if at_outset[name] or (undone_by[name] in actions and name not in self.plot.switches):
                self.tangled.add(name)
        if "open" in actions and door.gate and any(due.has not in self.plot.coins for due in dues(door.gate.requires)):
            self.tangled.add(opened)  # which spares the party the price
        return fastenings

    def _moves(self) -> Iterator[Step]:
        made: dict[tuple[int, int, Doorway | None], Step] = {}
        for passage in self.ground.passages:
            doorway, start, end = passage.doorway, self.ground.zone(passage.start), self.ground.zone(passage.end)
            act = steps.go(passage.end)
            if doorway and doorway.index in self._fastenings:
                act = steps.through_door(doorway, self._fastenings[doorway.index], passage.end)
            step = Step("go", passage.start, act, doorway and doorway.door, passage.end, doorway=doorway)
            made[start, end, doorway] = step
            if back := made.get((end, start, doorway)):
                step.back, back.back = back, step
            yield step
        for entrance in self.site.atlas.entrances.values():
            yield Step("enter", None, steps.go(entrance), entrance.dungeon, entrance)
        for grid in self.site.atlas.levels.values():
            level = next((spot.level for spot in grid.values()), None)
            if level and level.entrance:
                yield Step("leave", grid[level.entrance], steps.go(None), grid[level.entrance].dungeon)
        for spot in self.site.furnished:
            if link := spot.link:
                to = self.ground.find(link.to)
                yield Step("link", spot, steps.take_link(spot, link.gate, to), link, to)

    def _door_work(self) -> Iterator[Step]:
        for index, fastenings in self._fastenings.items():
            doorway = self.site.atlas.doorways[index]
            door, found, unlocked = doorway.door, fact("found", doorway.key), fact("unlocked", doorway.key)
            acts: dict[steps.Verb, steps.Act] = {}
            if found in fastenings:
                acts["find"] = steps.undo_fastening(found, [])
            if unlocked in fastenings and door.key:
                acts["unlock"] = steps.undo_fastening(unlocked, fastenings[:-1], door.key)
            if unlocked in fastenings:
                acts["pick"] = steps.undo_fastening(unlocked, fastenings[:-1])
            if door.gate and dues(door.gate.requires) and not door.gate.each_time:
                acts["pay"] = steps.pay_door(doorway, fastenings, door.gate)
            for side in self.ground.sides[index].values():
                yield from (Step(verb, side.start, act, door, doorway=doorway) for verb, act in acts.items())

    def _traps(self) -> Iterator[Step]:
        placed: list[tuple[Square, PlacedTrap | None, Doorway | None]] = []
        for spot in self.site.furnished:
            placed += [(spot, snare, None) for snare in (spot.trap, *(cache.trap for cache in spot.caches))]
        placed += [(spot, spot.room.trap, None) for spot in self.site.atlas.room_centres.values() if spot.room]
        placed += [(each.start, each.doorway.trap, each.doorway) for each in self.site.floor.passages if each.doorway]
        for spot, snare, doorway in placed:
            if snare and snare.definition.move_to:
                to, name = self.ground.find(snare.definition.move_to), fact("sprung", snare.id)
                reach = steps.open_door(doorway, self._fastenings.get(doorway.index, [])) if doorway else None
                act = steps.spring(name, self.tangled, reach, to)
                yield Step("spring", spot, act, snare.definition, to, (name,), doorway)

    def _items_and_features(self) -> Iterator[Step]:
        plot, prospects = self.plot, self.site.prospects
        wanted = {item for kind, item in plot.topics if kind == "acquired"}
        for spot in self.site.furnished:
            features = {feature.id: feature for feature in spot.features}
            for cache in spot.caches:
                if items := {item: count for item, count in prospects.items(cache.lots).items() if item in wanted}:
                    owner = features.get(cache.id) or (spot.room and spot.room.definition)
                    den = self.setting.dens.get(spot.room.id) if spot.room else None
                    act = steps.acquire(items, fact("emptied", cache.key), den)
                    yield Step("take", spot, act, owner, things=(*items,))
            for feature in spot.features:
                if ("used", feature.id) in plot.heeding:
                    yield Step("use", spot, steps.cause("used", feature.id), feature)
        for item in prospects.equipment.values():
            if item.id in wanted and item.cost is not None:
                yield Step("buy", None, steps.acquire({item.id: item.lot}), item, things=(item.id,))

    def _fights(self) -> Iterator[Step]:
        for den in self.setting.dens.values():
            if den.foes:
                squares = {self.ground.zone(spot): spot for spot in reversed(self._spots_of(den.room))}
                for spot in squares.values():
                    yield Step("fight", spot, steps.fight(den), den.room, things=tuple(dict.fromkeys(den.foes)))
        hunted = {kind for cue, kind in self.plot.heeding if cue == "defeated"}
        for grid in self.site.atlas.levels.values() if hunted else ():
            wandering = next((spot.level.wandering for spot in grid.values()), None)
            if wandering is None or not wandering.chance.needed:
                continue
            bands = [band for row in wandering.rows for band in row.bands]
            bands += self.site.prospects.companions(bands, lair=False)
            for kind in sorted(hunted.intersection(kind for band in bands for kind in band.monsters)):
                act = steps.cause("defeated", kind, self._arms.get(kind))
                for spot in {self.ground.zone(spot): spot for spot in grid.values()}.values():
                    yield Step("hunt", spot, act, spot.level, things=(kind,))

    def _spots_of(self, room: Room) -> list[Square]:
        chamber = self.site.atlas.room_centres[room.id].room
        return chamber.squares if chamber else []

    def _states(self) -> Iterator[Step]:
        """The party can raise money, and come under a condition or out of it, wherever it is."""
        plot = self.plot
        states = {subject for kind, subject in plot.topics if kind == "effect"}
        states |= {MONEY for kind, subject in plot.topics if kind == "acquired" and subject in plot.coins}
        for state in sorted(states):
            yield Step("assume", None, steps.become(fact("able", state), 1), things=(state,))
            yield Step("shed", None, steps.become(fact("able", state), 0), things=(state,))
