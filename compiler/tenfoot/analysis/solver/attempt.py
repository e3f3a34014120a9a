"""The solver's StoryWorld: applies one step to a set of facts, and runs the triggers and quests that it sets off."""

from collections.abc import Iterable

from tenfoot.analysis.solver.context import SolverContext
from tenfoot.analysis.solver.delays import restock_key
from tenfoot.analysis.solver.facts import LOST, Facts, fact, objective_fact
from tenfoot.analysis.solver.rolls import branch_odds, branches_of
from tenfoot.analysis.solver.story_slice import kills_everyone
from tenfoot.analysis.solver.trial_facts import ProblemData
from tenfoot.analysis.solver.trial_fights import TrialFights
from tenfoot_engine.game.maps.dungeon_map import Square, places_left
from tenfoot_engine.model.dice import Dice, Duration
from tenfoot_engine.model.dungeon import Feature, Room
from tenfoot_engine.model.geometry import Location
from tenfoot_engine.model.monsters import MonsterGroupSpec
from tenfoot_engine.model.story import (
    TOWN,
    ActionKind,
    ApplyEffect,
    Consequence,
    EmbeddedScript,
    EventKind,
    EventPattern,
    Objective,
    Quest,
    Recipient,
    RolledBranch,
    Trigger,
)
from tenfoot_engine.model.verbs import Inflict, RunScript, Summon, Verb
from tenfoot_engine.story.events import StoryEvent
from tenfoot_engine.story.interception import intercepting_trigger
from tenfoot_engine.story.interpreter import Cascade
from tenfoot_engine.story.scripts import Script
from tenfoot_engine.story.world import FAILED, DoorChange

_MAX_FIGHTS = 50  # in a row, each spawned by the last


class Attempt(TrialFights):
    def __init__(
        self, model: ProblemData, facts: Facts, square: Square | None, picks: tuple[int, ...], flees: bool
    ) -> None:
        super().__init__(model, facts, square, picks, flees)
        self.scripts: list[Script] = []  # that fired or ended
        self.done: list[Consequence] = []
        self.rooms: list[str] = []  # entered, if only in passing
        self.carried = False  # the story moved the party
        self.reads_victory = False  # it asked whether the game is won, which `reads` does not record
        self.rounds = 0  # that the story made pass
        self.ajar: str | None = None  # a door that the party has opened, and that is yet to swing shut
        self._events_taken = 0
        self._deferred: list[tuple[str, Consequence]] = []

    def settle(self) -> None:
        """As in a game, the end of each fight starts a new cascade."""
        for _ in range(_MAX_FIGHTS):
            if self._events_taken < len(self.events) or self._deferred or self._meeting:
                Cascade(self._story.index, self, self._model.context.goals).settle(self.take_events())
            if not self.in_encounter():
                break
            self._end_battle()
        else:
            self.barred = self.barred or not self.has_just_won  # the fights never end
        self.gain_money(self._loot)
        self._loot = 0

    # What the party does

    def arrive(self, square: Square | None) -> None:
        before, self.square = self.square, square
        for place in places_left(before, square):
            self.emit("left", place)
        if square is None or before is None or before.room is not square.room:
            self._meeting = False
        if square is None:
            self.emit("entered", TOWN)
            return
        if before is None or before.dungeon is not square.dungeon:
            self.emit("entered", square.dungeon.id)
        if before is None or before.level is not square.level:
            self.emit("entered_level", square.dungeon.id, detail=square.level.number)
        if square.route:
            self.emit("entered", square.route)
        if square.room is not None and (before is None or before.room is not square.room):
            self._enter_room(square.room.id)
        if square.terrain is not None and (before is None or before.terrain is not square.terrain):
            self.emit("stepped_into", self.terrain_kind(square.terrain).id)

    def _enter_room(self, room_id: str) -> None:
        self.rooms.append(room_id)
        self.emit("entered", room_id)
        self._meeting = room_id in self._model.fights.own or room_id in self._model.fights.visitors
        if restock_key(room_id) in self._model.delays and self.is_cleared(room_id):
            self.start_delay(restock_key(room_id))

    def hears_leaving(self, to: Square) -> bool:
        return any(self._story.listens("left", each) for each in places_left(self.square, to))

    def let_door_shut(self) -> None:
        if self.ajar is not None:
            self.emit("closed", self.ajar)
            self.ajar = None

    def is_stopped(self, action: ActionKind, subjects: list[str]) -> bool:
        """Whether a `before` trigger blocks the action, which bars the attempt, or acts in its place."""
        if action not in self._story.index.by_action:
            return False
        triggers = self._story.index.by_action[action]
        self.test_branch(any(each.do for each in triggers))
        trigger = intercepting_trigger(self._story.index, action, subjects, self, self.has_fired)
        self.test_branch(False)
        if trigger is not None:
            self.emit("replaced", trigger.id)
            self.barred |= trigger.before is not None and bool(trigger.before.block)
        return trigger is not None

    def elapse(self, key: str) -> bool:
        delay = self._model.delays[key]
        if not self.get(fact("running", key)):
            return False
        self.put(fact("running", key), int(delay.repeats))
        if isinstance(delay.subject, Room):
            return self.restock(delay.subject)
        if isinstance(delay.subject, Feature):
            self.put(fact("uses", key), 0)
        self.emit("time", key)
        return True

    def follow_effects(self, verbs: Iterable[Verb], scripts: tuple[EmbeddedScript, ...] = ()) -> list[str]:
        """Returns the ids of the scripts that they come to."""
        reached = []
        for verb in verbs:
            if not self._story.matters(verb, scripts):
                continue
            if isinstance(verb, RunScript):
                reached.append(verb.script)
            elif isinstance(verb, Inflict):
                self.put(fact("effect", verb.inflict), 1)
            elif isinstance(verb, Summon) and not self.in_encounter():
                self.spawn_monsters(MonsterGroupSpec(verb.summon, verb.count), None)
            else:
                arms, odds = branches_of(self._model.context, verb)
                reached += self.follow_effects(arms[self.pick(verb, odds)], scripts)
        return reached

    # The cascade

    def take_events(self) -> list[StoryEvent]:
        start, self._events_taken = self._events_taken, len(self.events)
        return self.events[start:]

    def defer(self, source: str, consequence: Consequence) -> None:
        self._deferred.append((source, consequence))

    def take_deferred(self) -> list[tuple[str, Consequence]]:
        waiting, self._deferred = self._deferred, []
        return waiting

    def set_source(self, source: str) -> None:
        """Only a game records who did what."""

    def record_consequence(self, consequence: Consequence) -> None:
        self.done.append(consequence)

    def report_refusal(self, trigger: Trigger) -> None:
        """There are no players to tell."""

    def report_cascade_stopped(self, trigger: Trigger) -> None:
        """There is no referee to tell."""

    # Progress

    def has_fired(self, trigger: Trigger) -> bool:
        return bool(self.get(fact("fired", trigger.id)))

    def mark_fired(self, trigger: Trigger) -> None:
        self.scripts.append(trigger)
        if not trigger.repeat:
            self.put(fact("fired", trigger.id), 1)

    def stage(self, quest: Quest) -> int:
        if quest.fails and self._peek(fact("failed", quest.id)):
            return FAILED
        # A stage that is open from the outset is not waited for.
        waited_for = self._listener is not None and (self._listener.stage or quest.starts)
        return (self.get if waited_for else self._peek)(fact("progress", quest.id)) - (quest.starts is not None)

    def begin_stage(self, quest: Quest, index: int) -> None:
        self.put(fact("progress", quest.id), index + (quest.starts is not None))
        if index == 0:
            self.emit("quest", quest.id, detail="active")
        if index == len(quest.stages):
            self.scripts.append(quest)
            self.has_just_won |= quest.wins and not (self._model.context.can_be_lost and self._peek(LOST))
            self.emit("quest", quest.id, detail="completed")

    def fail_quest(self, quest: Quest) -> None:
        if not self.has_just_won:
            self.put(fact("failed", quest.id), 1)
            self.emit("quest", quest.id, detail="failed")

    def start_timer(self, pattern: EventPattern) -> None:
        self.start_delay(pattern.subjects[0])

    def is_known(self, quest: Quest, objective: Objective) -> bool:
        return not objective.hidden or bool(self.get(objective_fact("known", quest, objective)))

    def reveal(self, quest: Quest, objective: Objective) -> None:
        self.put(objective_fact("known", quest, objective), 1)

    def is_met(self, quest: Quest, objective: Objective) -> bool:
        return self.get(objective_fact("tally", quest, objective)) >= objective.count

    def count_towards(self, quest: Quest, objective: Objective) -> int:
        name = objective_fact("tally", quest, objective)
        self.put(name, tally := self.get(name) + 1)
        return tally

    def mark_met(self, quest: Quest, objective: Objective) -> None:
        """Its tally says that it is met. Whether that ends the stage depends on the other tallies."""
        stage = quest.stages[self.stage(quest)]
        if stage.completion == "all" and not objective.optional:
            others = {objective_fact("tally", quest, each) for each in stage.objectives if not each.optional}
            self.guards |= others - self.changes.keys()

    def times(self, kind: EventKind, subject: str) -> int:
        return self.get(fact("happened", f"{kind}:{subject}"))

    def record(self, kind: EventKind, subject: str) -> None:
        if most := self._story.remembered[kind, subject]:
            self.put(fact("happened", f"{kind}:{subject}"), min(most, self.times(kind, subject) + 1))

    # What a consequence does

    def roll(self, dice: Dice) -> int:
        return max(0, dice.highest)

    def flag_limits(self, name: str) -> tuple[int | None, int | None]:
        flag = self._model.context.flags.get(name)
        return (None, None) if flag is None else (flag.least, flag.most)

    def give_item(self, item_id: str, count: int, who: Recipient, charges: int | None) -> None:
        self.gain_money(self._model.context.best_case.worth(item_id) * count * self._recipients(who))
        for _ in range(self._recipients(who)) if ("item", item_id) in self._story.variables else ():
            self.acquire({item_id: count})

    def give_coins(self, denomination: str, count: int, who: Recipient) -> None:
        self.gain_money(self.coin_value(denomination) * count * self._recipients(who))

    def _recipients(self, who: Recipient) -> int:
        return self._model.context.party_size if who == "each" else 1

    def set_door(self, door_id: str, change: DoorChange) -> None:
        opened, found = fact("open", door_id), change.open or change.found
        if change.open is not None and opened in self._model.door_facts:
            self._note_door_moving(door_id, change.open)
        if found is False and opened in self._model.door_facts:
            found = bool(self.get(opened))  # an open door cannot be hidden
        for doorway in self._model.context.dungeon_map.doorways_by_id.get(door_id, ()):
            changes = {
                opened: change.open,
                fact("unlocked", doorway.key): change.unlocked,
                fact("found", doorway.key): found,
            }
            for name, value in changes.items():
                if value is not None and name in self._model.door_facts:
                    self.put(name, int(value))

    def _note_door_moving(self, door_id: str, opens: bool) -> None:
        kind: EventKind = "opened" if opens else "closed"
        was_ajar, self.ajar = self.ajar == door_id, None if self.ajar == door_id else self.ajar
        if self._story.listens(kind, door_id):
            self.test_branch(True)
            if opens != (was_ajar or bool(self.get(fact("open", door_id)))):
                self.emit(kind, door_id)
            self.test_branch(False)

    def move_party(self, place: str | Location) -> None:
        self.let_door_shut()
        self.carried = True
        self.arrive(self._model.zones.find(place))

    def award_xp(self, amount: int, who: Recipient) -> None:
        """No condition reads XP."""

    def pass_time(self, delay: Duration) -> None:
        self.rounds += self._model.context.to_rounds(delay.amount.lowest, delay.unit)

    def write_journal(self, text: str) -> None:
        """No condition reads the journal."""

    def set_terrain(self, terrain_id: str, kind: str) -> None:
        terrain = self._model.context.dungeon_map.terrain[terrain_id]
        if ("terrain", terrain_id) in self._story.variables and self.terrain_kind(terrain).id != kind:
            self.put(
                fact("terrain", terrain_id), [each.id for each in self._model.context.kinds_of(terrain)].index(kind)
            )
            if self.square is not None and self.square.terrain is terrain:
                self.emit("stepped_into", kind)

    def end_game(self, ending_id: str | None) -> None:
        context = self._model.context
        victory = ending_id is not None and context.endings[ending_id].outcome == "victory"
        if self._peek(LOST) or any(self._peek(fact("ending", each)) for each in context.endings):
            return
        self.reads_victory = True
        if has_won(context.goals, context, self._facts) or (self.has_just_won and not victory):
            return
        if ending_id is not None:
            self.put(fact("ending", ending_id), 1)
        self.put(LOST, int(not victory))
        self.has_just_won = victory

    def choose_members(self, who: Recipient) -> list[str]:
        return [""] * (self._model.context.party_size if who in ("each", "party") else 1)

    def set_actor(self, member_id: str) -> str:
        return ""

    def passes(self, branch: RolledBranch) -> bool:
        return not (self._story.matters(branch) and self.pick(branch, branch_odds(self._model.context, branch)))

    def apply_effect(self, does: ApplyEffect) -> list[str]:
        if kills_everyone(does) and not self.has_just_won:
            self.put(LOST, 1)
        return self.follow_effects([does.apply], does.scripts)


def is_completed(quest: Quest, facts: Facts) -> bool:
    return facts.get(fact("progress", quest.id), 0) == len(quest.stages) + (quest.starts is not None)


def has_won(goals: list[Script], context: SolverContext, facts: Facts) -> bool:
    if facts.get(LOST):
        return False
    quests = any(isinstance(each, Quest) and each.wins and is_completed(each, facts) for each in goals)
    return quests or any(facts.get(fact("ending", each)) for each in context.endings)
