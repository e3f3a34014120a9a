"""A game as the story interpreter sees it. Every change is made by a referee's command, which `Result.issued` lists."""

from tenfoot_engine.game import commands
from tenfoot_engine.game.commands import Command
from tenfoot_engine.game.dispatch import meet_waiting_residents, run_command
from tenfoot_engine.game.events.story import CascadeStopped, ConsequenceDropped, TriggerRefused
from tenfoot_engine.game.referee_commands import door_commands
from tenfoot_engine.game.state.dungeon_map import location_of
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.state.story import history_key
from tenfoot_engine.game.story_events import story_events
from tenfoot_engine.game.world.gates import GameCircumstances, pay_costs
from tenfoot_engine.model.dice import Dice, TimeUnit
from tenfoot_engine.model.geometry import Location
from tenfoot_engine.model.monsters import MonsterGroupSpec
from tenfoot_engine.model.story import (
    TOWN,
    Consequence,
    EventKind,
    FlagValue,
    Has,
    Objective,
    Quest,
    Recipient,
    Trigger,
)
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.events import RefusalError
from tenfoot_engine.story.events import StoryEvent
from tenfoot_engine.story.schedule import DeferredConsequence
from tenfoot_engine.story.scripts import Listener
from tenfoot_engine.story.world import DoorChange


class GameWorld(GameCircumstances):
    """The StoryWorld of a game, for the length of one command."""

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.issued: list[Command] = []
        self._source = ""
        self._events_taken = len(state.referee.events)

    def _issue(self, command: Command) -> None:
        try:
            run_command(self.state, command)
        except RefusalError as refusal:
            self.state.referee.tell(ConsequenceDropped(self._source, refusal.reasons[0].code))
        else:
            self.issued.append(command)

    # The cascade

    def take_events(self) -> list[StoryEvent]:
        events = self.state.referee.events
        start, self._events_taken = self._events_taken, len(events)
        return story_events(self.state, events[start:])

    def in_encounter(self) -> bool:
        return self.state.encounter is not None

    def defer(self, source: str, consequence: Consequence) -> None:
        self.state.schedule.add(DeferredConsequence(self.state.referee.round, source, consequence))

    def take_deferred(self) -> list[tuple[str, Consequence]]:
        due = self.state.schedule.take_due(DeferredConsequence, self.state.referee.round)
        return [(each.source, each.consequence) for each in due]

    def meet_residents(self) -> bool:
        waiting = self.state.residents_waiting and self.state.mode == "exploring"
        if waiting:
            meet_waiting_residents(self.state)
        return waiting

    def act_for(self, source: str) -> None:
        self._source = source

    def test_for(self, listener: Listener | None) -> None:
        """Only the solver needs to know why something is read."""

    def report_refusal(self, trigger: Trigger) -> None:
        self.state.referee.tell(TriggerRefused(trigger.refusal))

    def report_cascade_stopped(self, trigger: Trigger) -> None:
        self.state.referee.tell(CascadeStopped(trigger.id))

    # Progress

    def has_fired(self, trigger: Trigger) -> bool:
        return trigger.id in self.state.story.fired

    def mark_fired(self, trigger: Trigger) -> None:
        self._issue(commands.MarkTriggerFired(trigger.id, trigger.notes, source=self._source))

    def stage(self, quest: Quest) -> int:
        return self.state.story.stage_index(quest)

    def begin_stage(self, quest: Quest, index: int) -> None:
        if index == 0:
            self._issue(commands.ActivateQuest(quest.id, source=self._source))
        elif index < len(quest.stages):
            self._issue(commands.AdvanceQuest(quest.id, source=self._source))
        else:
            self._issue(commands.CompleteQuest(quest.id, source=self._source))

    def is_known(self, quest: Quest, objective: Objective) -> bool:
        return self.state.story.is_known(quest, objective)

    def reveal(self, quest: Quest, objective: Objective) -> None:
        self._issue(commands.RevealObjective(quest.id, objective.id, source=self._source))

    def is_met(self, quest: Quest, objective: Objective) -> bool:
        return self.state.story.is_met(quest, objective)

    def count_towards(self, quest: Quest, objective: Objective) -> int:
        counts, key = self.state.story.quests[quest.id].counts, objective.id
        counts[key] = counts.get(key, 0) + 1
        return counts[key]

    def mark_met(self, quest: Quest, objective: Objective) -> None:
        self._issue(commands.CompleteObjective(quest.id, objective.id, source=self._source))

    def times(self, kind: EventKind, subject: str) -> int:
        return self.state.story.history.get(history_key(kind, subject), 0)

    def record(self, kind: EventKind, subject: str) -> None:
        self.state.story.history[history_key(kind, subject)] = self.times(kind, subject) + 1

    # Actions

    def roll(self, dice: Dice) -> int:
        return max(0, self.state.referee.stream("story").roll_total(dice))

    def pay(self, costs: list[Has]) -> None:
        pay_costs(self.state, costs)

    def set_flag(self, name: str, value: FlagValue) -> None:
        self._issue(commands.SetFlag(name, value, source=self._source))

    def give_item(self, item_id: str, count: int, who: Recipient, charges: int | None) -> None:
        """What is for the whole party goes to whoever carries least."""
        living = self.state.party.living()
        takers = sorted(living, key=lambda member: member.load)[:1] if who == "party" else living
        for taker, share in _shares(takers, count, who):
            self._issue(commands.GrantItem(taker, item_id, share, charges, source=self._source))

    def give_coins(self, denomination: str, count: int, who: Recipient) -> None:
        for taker, share in _shares(self.state.party.living(), count, who):
            self._issue(commands.GrantCoins(taker, {denomination: share}, source=self._source))

    def award_xp(self, amount: int, who: Recipient) -> None:
        for taker, share in _shares(self.state.party.living(), amount, who):
            self._issue(commands.AwardXP(taker, share, source=self._source))

    def spawn_monsters(self, group: MonsterGroupSpec, distance: int | None) -> None:
        kind = self.state.referee.stream("story").pick(list(group.monsters))
        self._issue(
            commands.SpawnMonsters(
                kind, str(group.count), distance_feet=distance, hit_points=group.hp, source=self._source
            )
        )

    def spawn_npc_party(self, party_id: str, count: Dice | None, distance: int | None) -> None:
        dice = None if count is None else str(count)
        self._issue(commands.SpawnNpcParty(party_id, dice, distance, source=self._source))

    def set_door(self, door_id: str, change: DoorChange) -> None:
        for command in door_commands(self.state.dungeon_map, door_id, change, self._source):
            self._issue(command)

    def move_party(self, place: str | Location) -> None:
        if not self.state.party.wiped_out():
            to = None if place == TOWN else location_of(self.state.dungeon_map.find(place))
            self._issue(commands.PlaceParty(to, arrive=True, source=self._source))

    def pass_time(self, amount: int, unit: TimeUnit) -> None:
        self._issue(commands.AdvanceTime(amount, unit, source=self._source))

    def write_journal(self, text: str) -> None:
        self._issue(commands.AddJournalEntry(text, source=self._source))


def _shares(members: list[Character], amount: int, who: Recipient) -> list[tuple[str, int]]:
    if who == "party":
        # Adding each member's place in the order hands out the remainder too.
        shares = [(members[place].id, (amount + place) // len(members)) for place in range(len(members))]
    else:
        shares = [(member.id, amount) for member in (members if who == "each" else members[:1])]
    return [share for share in shares if share[1] > 0]
