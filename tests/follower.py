"""Carries out a walkthrough on the engine, as a party that cannot lose a fight and has the best of every roll."""

from unittest import mock

from loaded_dice import PlannedRolls
from support import FIRST, Session, hero
from tenfoot.srd.catalog.load import load_world
from tenfoot_engine.game import commands
from tenfoot_engine.game.dispatch import settle_world
from tenfoot_engine.game.encounter.meeting import meet_residents
from tenfoot_engine.game.encounter.start import start_encounter
from tenfoot_engine.game.explore.traps import spring_trap
from tenfoot_engine.game.explore.turns import spend_turn
from tenfoot_engine.game.maps.dungeon_map import NO_DOOR
from tenfoot_engine.game.maps.overland_map import LegSearch, index_of
from tenfoot_engine.game.overland import travel
from tenfoot_engine.game.referee_commands import door_commands
from tenfoot_engine.game.state.adventure import Adventure
from tenfoot_engine.game.state.game_state import TrapReset
from tenfoot_engine.game.state.residents import MarchingMonsters, PatrolMove, RoomRestock
from tenfoot_engine.game.story_world import run_story
from tenfoot_engine.game.world.groups import own_groups, remove_group, renumbered
from tenfoot_engine.game.world.marching import raise_alarm_if_due
from tenfoot_engine.game.world.outdoors import is_known_place
from tenfoot_engine.model.builtin_flags import builtin_flag
from tenfoot_engine.model.dungeon import Restock, Room, RoomMonsters
from tenfoot_engine.model.mechanics import PEACEFUL
from tenfoot_engine.model.party import Hire
from tenfoot_engine.model.people import person_kind
from tenfoot_engine.rules.damage import kill_creature
from tenfoot_engine.rules.referee import NEVER
from tenfoot_engine.story.schedule import RunningTimer
from tenfoot_engine.story.world import DoorChange


class WonError(Exception):
    """The game is won, perhaps in the middle of a step."""


def follow(solution):
    """Returns whether the walkthrough wins."""
    follower = Follower(solution)
    try:
        with follower.rolls.in_force():
            for result in solution.walkthrough:
                follower.follow(result)
    except WonError:
        return True
    return False


def reset_traps_now(state):
    for task in state.schedule.pending(TrapReset):
        task.due = state.schedule.next_due = 0


class Follower:
    def __init__(self, solution):
        context = solution.context
        fighter = hero(equip=["sword", "tinder_box", *["torch"] * 9], str=18)
        party = [fighter] * (context.party_size - 1) + [hero(class_id="magic_user", equip=["dagger"], str=18)]
        prepared = Adventure(load_world(), context.module)
        prepared.rumours = []  # the party hears those that the walkthrough says
        self.session = Session(prepared, party)
        self.state, self.context = self.session.game.state, context
        self.problem = solution.walkthrough_problem
        for member in self.state.party.members:
            member.pack.coins.clear()
            member.alignment = "lawful"
        self.state.party.strongbox = context.purse
        self.stowed, self.loot = None, 0
        self.rolls = PlannedRolls(self.state.referee)
        # Monsters that roam come only when the walkthrough says.
        self.state.adventure.listening = set()
        self.state.schedule.tasks = [each for each in self.state.schedule.tasks if not isinstance(each, PatrolMove)]

    def do(self, command):
        self.session.do(command)
        self.settle()

    def act(self, change):
        """Do something that no command does, as one would."""
        state = self.state
        state.referee.events, state.events_heard, state.heard_at = [], 0, state.square
        change(state)
        settle_world(state)
        run_story(state)

    def follow(self, result):
        step = result.step
        self.rolls.plan(result.attempt.rolls)
        if step.square is not None:
            self.walk(step.square)
        getattr(self, {"try": "try_item"}.get(step.verb, step.verb))(step)

    def settle(self):
        """Fight whatever attacks or is spawned, and leave the rest in peace until the walkthrough says."""
        session, state = self.session, self.state
        while state.encounter is not None:
            spawned = state.encounter.home is None or any(group.home == "" for group in state.encounter.groups)
            if state.mode == "encounter" and not spawned and state.encounter.stance in PEACEFUL:
                session.do(commands.Evade())
            else:
                self.win_fight()
        for follower in state.party.followers():
            follower.hp = follower.max_hp = 900
        if state.mode == "victory":
            raise WonError
        for task in state.schedule.pending(RoomRestock):
            task.due = NEVER
        state.party.strongbox, self.loot = state.party.strongbox + self.loot, 0
        # The strongbox weighs nothing, and is spent from anywhere.
        for member in state.party.members:
            state.party.strongbox += state.book.coin_value(member.pack)
            member.pack.coins.clear()
            member.update_load(state.book)
        if self.stowed is not None:
            self.stowed, state.party.strongbox = self.stowed + state.party.strongbox, 0
        while state.square is not None and not session.view.lit():
            self.state.referee.streams["exploration"].high = False
            session.do(commands.LightSource(FIRST, "torch"))
            self.state.referee.streams["exploration"].high = True

    def bring_reinforcements(self, state):
        encounter = state.encounter
        residents = encounter.home and encounter.home.definition.residents
        if residents and residents.alarm and not encounter.alarm_raised and self.rolls.take(residents.alarm):
            encounter.round = residents.alarm.after
            raise_alarm_if_due(state, encounter)
        encounter.alarm_raised = True
        for march in state.schedule.pending(MarchingMonsters):
            march.due = state.schedule.next_due = 0

    def win_fight(self):
        session, encounter = self.session, self.state.encounter
        while encounter is not None and self.state.encounter is encounter:
            if self.state.mode == "encounter":
                session.do(commands.EngageBattle())
                continue
            self.act(self.bring_reinforcements)
            for foe in encounter.foes_fighting():
                foe.hp, foe.memorised = min(1, foe.hp), ()
            foes = session.view.nearest_opponents()
            if foes is None:
                session.do(session.orders("hold"))
            elif foes.distance > 5:
                session.do(session.orders("move", group=foes.id, move="close"))
            else:
                session.do(session.orders("attack", session.view.abreast(), foes.id))
        if encounter is not None and encounter.groups[0].npc_party:
            self.loot += self.context.best_case.carried_money((), npc_parties=1)

    def go(self, step):
        self.walk(step.to, step.doorway)
        self.shut(step.doorway)

    def shut(self, doorway):
        here, ajar = (
            self.state.square,
            [each for each in self.state.dungeons.ajar if doorway and each.index == doorway.index],
        )
        if ajar and here is not ajar[0].threshold():
            self.do(commands.CloseDoor(next(way.direction for way in here.ways if way.door == doorway.index)))

    def spring(self, step):
        """One that is certain to has sprung as the party walked onto it."""
        if step.subject.chance is None:
            self.act(reset_traps_now)
            self.act(lambda state: spring_trap(state, state.here().room.trap, None))
            self.settle()

    def pay(self, step):
        way = next(way for way in step.square.ways if way.door == step.doorway.index)
        self.do(commands.OpenDoor(way.direction))
        self.shut(step.doorway)

    open = pay

    def answer(self, step):
        self.do(commands.Say(step.subject.riddle.answers[0]))

    def talk(self, step):
        self.do(commands.Talk(step.subject.id))

    def ask(self, step):
        self.do(commands.Talk(step.subject.person))
        self.do(commands.Ask(step.subject.id))

    def hear(self, step):
        self.do(commands.SetFlag(builtin_flag("lore", step.subject.id), True))

    def hire(self, step):
        self.state.people.ill_will = -100
        self.do(commands.HireRetainer(step.subject.id))
        for retainer in self.state.party.retainers():
            retainer.service.loyalty, retainer.service.terms = 100, Hire(0, 0)

    def dismiss(self, step):
        self.do(commands.DismissRetainer(person_kind(step.subject.id)))

    def kill(self, step):
        self.do(commands.AttackPerson(step.subject.id))

    def lose(self, step):
        [follower] = [each for each in self.state.party.living_with_allies() if each.person == step.subject.id]
        self.act(lambda state: kill_creature(state.referee, follower, "trap"))
        self.settle()

    def misanswer(self, step):
        self.do(commands.Say("something else"))

    def cast(self, step):
        caster, spell = self.state.party.members[-1], "shield" if step.things[0] == "shield" else "read_magic"
        caster.memorised = ((spell, False),)
        self.do(commands.CastSpell(caster.id, spell))

    def rest(self, step):
        self.do(commands.Rest("turn"))

    def linger(self, step):
        self.act(spend_turn)
        self.settle()

    def bring(self, step):
        fighter, caster = self.state.party.members[0], self.state.party.members[-1]
        if step.subject.trait == "speaks":
            caster.languages = (step.subject.value,)
            return
        member, field, value = {
            "class": (fighter, "kind", "dwarf"),
            "alignment": (fighter, "alignment", "chaotic"),
        }[step.subject.trait]
        setattr(member, field, value)

    def wait(self, step):
        state, schedule = self.state, self.state.schedule
        dues = [task.due for task in schedule.pending(RunningTimer) if task.timer == step.things[0]]
        dues += [
            due
            for key, (_, due) in state.dungeons.feature_uses.items()
            if key.startswith(f"{getattr(step.subject, 'id', '')}:")
        ]
        for task in schedule.pending(RoomRestock):
            if isinstance(step.subject, Room) and task.restock == step.subject.id:
                task.due = schedule.next_due = 0
        self.do(commands.AdvanceTime(max([state.referee.round, *dues]) - state.referee.round, "round"))

    def lure(self, step):
        def meet(state):
            found = own_groups(state, step.subject.id)
            for room, group in found:
                remove_group(state, room, group)
            start_encounter(state, renumbered([group for _, group in found]), RoomMonsters((), "attacks"))

        self.act(meet)
        self.settle()

    def find(self, step):
        self.change_door(step, DoorChange(found=True))

    def pick(self, step):
        self.change_door(step, DoorChange(unlocked=True))

    def unlock(self, step):
        assert self.state.party.count_item(step.subject.key)
        self.pick(step)

    def change_door(self, step, change):
        for command in door_commands(self.state.dungeon_map, step.subject.id, change, "luck"):
            self.do(command)

    def enter(self, step):
        self.do(commands.EnterDungeon(step.subject.id))

    def leave(self, step):
        self.do(commands.TravelToTown())

    def travel(self, step):
        """Setting out on a route and following it are one command, which is stopped between the two."""
        leg = step.leg
        if leg.kind != "set_out":
            self.travel_to(leg.end, leg.route and leg.route.id)
            return
        with mock.patch.object(travel, "_cross", return_value=False):
            self.travel_to(self.state.overland().places[leg.leads_to], leg.route.id)

    def travel_to(self, square, route=None):
        overland = self.state.overland()
        place = overland.place_at.get(index_of(square)) or square.name
        self.find_place(place)
        self.do(commands.Travel(place, route))

    def find_place(self, place):
        if not is_known_place(self.state, place):
            self.do(commands.SetFlag(builtin_flag("found", place), True))

    def link(self, step):
        self.do(commands.UseStairs())

    def buy(self, step):
        self.do(commands.PurchaseEquipment(FIRST, step.things))

    def take(self, step):
        owner = step.subject
        cache = (
            commands.PILE if isinstance(owner, Restock) else f"room:{owner.id}" if isinstance(owner, Room) else owner.id
        )
        command = commands.TakeTreasure(cache)
        robbed = "encounter.provoked" in self.session.do(command)
        self.settle()
        if robbed:
            self.do(command)

    def use(self, step):
        self.do(commands.UseFeature(step.subject.id))

    def fight(self, step):
        """A player would step out of the room and back in, or attack on first meeting them."""
        self.act(meet_residents)
        self.win_fight()
        self.settle()

    def activate(self, step):
        pieces = [(member, piece) for member in self.state.party.members for piece in member.pack.pieces]
        holder, piece = next(each for each in pieces if each[1].kind == step.things[-1])
        self.do(commands.UseItem(holder.id, piece.id))

    try_item = activate

    def shed(self, step):
        for member in self.state.party.members:
            self.do(commands.MakeWhole(member.id))

    def stow(self, step):
        self.stowed = 0
        self.settle()

    def unstow(self, step):
        self.stowed, self.state.party.strongbox = None, self.stowed

    def walk(self, goal, doorway=None):
        """It stops if the story shuts the door again, holds the party back or sends it elsewhere."""
        state = self.state
        if goal.outdoors:
            self.cross_country(goal)
            return
        for way in self.route(goal, doorway):
            start = state.square
            if not state.dungeons.is_open(way):
                stuck = state.dungeon_map.doorways[way.door].door.stuck
                state.referee.streams["exploration"].high = not stuck
                self.do(commands.ForceDoor(way.direction, FIRST) if stuck else commands.OpenDoor(way.direction))
                state.referee.streams["exploration"].high = True
                if state.square is not start or not state.dungeons.is_open(way):
                    return
            state.party.odometer = 0
            self.do(commands.MoveParty(way.direction))
            if state.square is None or state.square.index != way.to:
                return

    def cross_country(self, goal):
        """A leg at a time, so as to take no route and keep to the zones at its two ends."""
        state, zone = self.state, self.problem.zones.zone
        zones = {zone(state.square), zone(goal)}
        search = LegSearch(state.overland(), state.square.index, lambda leg: 1 if zone(leg.end) in zones else None)
        for leg in search.way_to(goal.index):
            self.travel_to(leg.end)

    def route(self, goal, doorway):
        """It keeps to the zones at its two ends, and goes round any trap."""
        state, zone = self.state, self.problem.zones.zone
        zones = {zone(state.square), zone(goal)}
        routes, waiting = {state.square.index: []}, [state.square]
        for square in waiting:
            for way in square.ways:
                door = None if way.door == NO_DOOR else state.dungeon_map.doorways[way.door]
                beyond = state.dungeon_map.squares[way.to]
                in_bounds = zone(beyond) in zones or (door and (beyond.x, beyond.y) in door.door.squares)
                safe = beyond.trap is None or beyond.index == goal.index
                if way.to not in routes and in_bounds and safe and self.may_pass(door, doorway):
                    routes[way.to] = [*routes[square.index], way]
                    waiting.append(beyond)
        return routes[goal.index]

    def may_pass(self, door, meant):
        if meant is not None and door is not None:
            return door.index == meant.index
        return door is None or door.index not in self.problem.door_needs
