"""A game as the story interpreter sees it. A change that a referee could make is made by that command."""

from tenfoot_engine.game import commands
from tenfoot_engine.game.battle.end import end_in_wipe
from tenfoot_engine.game.commands import Command
from tenfoot_engine.game.commands.base import ENDED
from tenfoot_engine.game.dispatch import meet_waiting_residents, run_command, settle_world
from tenfoot_engine.game.encounter.doubles import meet_doubles
from tenfoot_engine.game.events.exploring import AbilityChecked, ChanceRolled
from tenfoot_engine.game.events.story import CascadeStopped, ConsequenceDropped, TriggerRefused
from tenfoot_engine.game.explore.treasure import move_room_treasure
from tenfoot_engine.game.maps.dungeon_map import location_of
from tenfoot_engine.game.people.followers import turn_on_party
from tenfoot_engine.game.referee_commands import door_commands
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.state.signal import StorySignal
from tenfoot_engine.game.state.story import history_key
from tenfoot_engine.game.story_events import take_story_events
from tenfoot_engine.game.world import marching, perception
from tenfoot_engine.game.world.allies import recruit_allies
from tenfoot_engine.game.world.gates import GameCircumstances, pay_costs
from tenfoot_engine.game.world.retainers import check_loyalty
from tenfoot_engine.game.world.timers import start_timer
from tenfoot_engine.game.world.traps import disarm_for_good
from tenfoot_engine.model.builtin_flags import builtin_flag
from tenfoot_engine.model.dice import Chance, Dice, Duration
from tenfoot_engine.model.geometry import Location
from tenfoot_engine.model.monsters import MonsterGroupSpec
from tenfoot_engine.model.story import (
    TOWN,
    AddAllies,
    ApplyEffect,
    Consequence,
    EventKind,
    EventPattern,
    FlagValue,
    Has,
    MoveTreasure,
    Objective,
    PlaceMonsters,
    Quest,
    Recipient,
    RolledBranch,
    Trigger,
)
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.effect_sources import EffectSource
from tenfoot_engine.rules.effects import apply_effects
from tenfoot_engine.rules.events import RefusalError
from tenfoot_engine.rules.rolls import PreparedCheck, roll_chance
from tenfoot_engine.story.events import StoryEvent
from tenfoot_engine.story.interpreter import Cascade
from tenfoot_engine.story.schedule import DeferredConsequence
from tenfoot_engine.story.scripts import Listener
from tenfoot_engine.story.world import DoorChange


class GameWorld(GameCircumstances):
    """The StoryWorld of a game, for the length of one command."""

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._source = ""
        self._actor = ""

    def _issue(self, command: Command) -> None:
        try:
            run_command(self.state, command)
        except RefusalError as refusal:
            self.state.referee.emit(ConsequenceDropped(self._source, refusal.reasons[0].code))
        else:
            self.state.issued.append(command)

    # The cascade

    def take_events(self) -> list[StoryEvent]:
        return take_story_events(self.state)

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

    def set_source(self, source: str) -> None:
        self._source = source

    def attribute_reads_to(self, listener: Listener | None) -> None:
        """Only the solver needs to know why something is read."""

    def test_branch(self, testing: bool) -> None:
        """Only the solver needs to know why something is read."""

    def record_consequence(self, consequence: Consequence) -> None:
        """Only the solver records this; a game has its event log."""

    def report_refusal(self, trigger: Trigger) -> None:
        self.state.referee.emit(TriggerRefused(trigger.refusal))

    def report_cascade_stopped(self, trigger: Trigger) -> None:
        self.state.referee.emit(CascadeStopped(trigger.id))

    # Progress

    def has_fired(self, trigger: Trigger) -> bool:
        return trigger.id in self.state.story.fired

    def mark_fired(self, trigger: Trigger) -> None:
        if trigger.origin == "trigger" or not trigger.repeat:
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

    def fail_quest(self, quest: Quest) -> None:
        if self.state.mode not in ENDED:
            self._issue(commands.FailQuest(quest.id, source=self._source))

    def start_timer(self, pattern: EventPattern) -> None:
        start_timer(self.state, pattern, self.state.referee.round)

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
        living = self._members(who)
        takers = sorted(living, key=lambda member: member.load)[:1] if who == "party" else living
        for taker, share in _shares(takers, count, who):
            self._issue(commands.GrantItem(taker, item_id, share, charges, source=self._source))

    def give_coins(self, denomination: str, count: int, who: Recipient) -> None:
        """A sum for the party is for its characters, and not their retainers."""
        members = self._members(who)
        takers = [each for each in members if who != "party" or each.service is None] or members
        for taker, share in _shares(takers, count, who):
            self._issue(commands.GrantCoins(taker, {denomination: share}, source=self._source))

    def award_xp(self, amount: int, who: Recipient) -> None:
        for taker, share in _shares(self._members(who), amount, who):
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

    def spawn_double(self, who: Recipient) -> None:
        if self.state.mode == "exploring" and (originals := self._members(who)):
            meet_doubles(self.state, originals)
            settle_world(self.state)

    def add_allies(self, consequence: AddAllies) -> None:
        if self.state.mode not in ENDED:
            recruit_allies(self.state, consequence)

    def turn_on_party(self, person_id: str) -> None:
        if self.state.mode == "exploring":
            turn_on_party(self.state, self.state.adventure.people[person_id])
            settle_world(self.state)

    def disarm_trap(self, owner: str) -> None:
        disarm_for_good(self.state, owner)

    def move_treasure(self, consequence: MoveTreasure) -> None:
        move_room_treasure(self.state, consequence.plunder, consequence.to)

    def set_door(self, door_id: str, change: DoorChange) -> None:
        for command in door_commands(self.state.dungeon_map, door_id, change, self._source):
            self._issue(command)

    def move_party(self, place: str | Location) -> None:
        if not self.state.party.wiped_out():
            to = None if place == TOWN else location_of(self.state.dungeon_map.find(place))
            self._issue(commands.PlaceParty(to, arrive=True, source=self._source))

    def pass_time(self, delay: Duration) -> None:
        self._issue(commands.AdvanceTime(self.roll(delay.amount), delay.unit, source=self._source))

    def write_journal(self, text: str) -> None:
        self._issue(commands.AddJournalEntry(text, source=self._source))

    def place_monsters(self, consequence: PlaceMonsters) -> None:
        marching.place_monsters(self.state, consequence)

    def send_monsters(self, home: str, to: str) -> None:
        marching.send_monsters(self.state, home, self.state.dungeon_map.room_centres[to], only_by_route=False)
        settle_world(self.state)

    def make_noise(self, feet: int) -> None:
        perception.make_noise(self.state, feet)
        settle_world(self.state)

    def set_terrain(self, terrain_id: str, kind: str) -> None:
        self._issue(commands.SetTerrain(terrain_id, kind, source=self._source))

    def flag_limits(self, name: str) -> tuple[int | None, int | None]:
        flag = self.state.adventure.flags.get(name)
        return (None, None) if flag is None else (flag.least, flag.most)

    def end_game(self, ending_id: str | None) -> None:
        if ending_id is not None or self.state.mode not in ENDED:
            self._issue(commands.EndAdventure(ending_id, source=self._source))

    # Members

    def choose_members(self, who: Recipient) -> list[str]:
        followers = self.state.party.followers() if who == "each" or who == "party" or who == "user" else []
        followers = [each for each in followers if who != "user" or each.id == self._actor]
        return [each.id for each in self._members(who)] + [each.id for each in followers]

    def _members(self, who: Recipient) -> list[Character]:
        """Where nobody has acted, `user` is the first. One who acted and has died is not replaced."""
        living = self.state.party.living()
        if who == "party" or who == "each" or not living:
            return living
        if who == "random":
            return [self.state.referee.stream("story").pick(living)]
        actor = self._acting() if who == "user" else None
        return living[:1] if actor is None else [each for each in living if each is actor]

    def _acting(self) -> Creature | None:
        party = self.state.party
        return next((each for each in [*party.members, *party.allies] if each.id == self._actor), None)

    def set_actor(self, member_id: str) -> str:
        earlier, self._actor = self._actor, member_id
        return earlier

    def passes(self, branch: RolledBranch) -> bool:
        referee, test = self.state.referee, branch.test
        if isinstance(test, Chance):
            roll = roll_chance(test, referee.stream("story"))
            referee.emit(ChanceRolled(roll))
        else:
            member, rules = self._acting(), self.state.book.rules
            if member is None:
                return False
            check, score = rules.exploring.ability_check, member.stats.scores.get(test.attribute)
            score = int(rules.creation.scores.mean) if score is None else score
            roll = PreparedCheck(check).attempt(referee.stream("story"), score, test.modifier)
            referee.emit(AbilityChecked(member, test.attribute, roll.passed, roll))
        return roll.passed

    def apply_effect(self, consequence: ApplyEffect) -> list[str]:
        state, events, target = self.state, self.state.referee.events, self._acting()
        if state.mode in ENDED or target is None:
            return []
        before, name = len(events), self._source.partition(":")[2].partition("/")[0]
        cause = EffectSource(name, state.referee.stream("story"))
        apply_effects(state.referee, (consequence.apply,), target, cause)
        if state.encounter is not None:
            state.encounter.needs_full_rules = True
        settle_world(state)
        if state.party.wiped_out() and state.mode == "town":
            end_in_wipe(state)
        for event in events[before:]:
            event.caused_by = self._source
        own = [each.id for each in consequence.scripts]
        return [each.key for each in events[before:] if isinstance(each, StorySignal) and each.key in own]


def run_story(state: State) -> None:
    """Let triggers and quests answer all that has happened in this command."""
    adventure = state.adventure
    heard = take_story_events(state) if adventure.has_story else []
    if not (adventure.has_story or state.schedule.tasks):  # with no story, only the monsters are waiting
        if state.residents_waiting and state.mode == "exploring":
            meet_waiting_residents(state)
    elif heard or state.residents_waiting or state.schedule.has_due(state.referee.round):
        Cascade(adventure.listeners, GameWorld(state), adventure.goals, adventure.module.quests).settle(heard)
    if state.people.loyalty_due:  # only now, so that the story sees who came home
        state.people.loyalty_due = False
        if state.mode == "town":
            check_loyalty(state, "quit")
            run_story(state)


def hear_rumours(state: State) -> None:
    """For a new game: each character hears one."""
    rumours, stream = state.adventure.rumours, state.referee.stream("rumours")
    heard = [stream.pick(rumours).id for member in state.party.members if member.service is None]
    for lore_id in dict.fromkeys(heard):
        run_command(state, commands.SetFlag(builtin_flag("lore", lore_id), True))
    run_story(state)
    state.issued = []


def run_story_midway(state: State) -> None:
    """Between the turns of a long rest, and before a journey ends."""
    settle_world(state)
    run_story(state)


def _shares(members: list[Character], amount: int, who: Recipient) -> list[tuple[str, int]]:
    if who == "party":
        # Adding each member's place in the order hands out the remainder too.
        shares = [(members[place].id, (amount + place) // len(members)) for place in range(len(members))]
    else:
        shares = [(member.id, amount) for member in members]
    return [share for share in shares if share[1] > 0]
