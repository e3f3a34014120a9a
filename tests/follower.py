"""Carries out a walkthrough on the engine, as a party that cannot lose a fight and has the best of every roll."""

from support import FIRST, Session, hero
from tenfoot.srd.catalog.load import load_world
from tenfoot_engine.game import commands
from tenfoot_engine.game.encounter.start import meet_residents
from tenfoot_engine.game.referee_commands import door_commands
from tenfoot_engine.game.state.adventure import Adventure
from tenfoot_engine.game.state.dungeon_map import NO_DOOR
from tenfoot_engine.model.dungeon import Room
from tenfoot_engine.story.world import DoorChange


class WonError(Exception):
    """The game is won, perhaps in the middle of a step."""


def follow(solution):
    """Returns whether the walkthrough wins."""
    follower = Follower(solution)
    try:
        for result in solution.walkthrough:
            follower.follow(result)
    except WonError:
        return True
    return False


class Follower:
    def __init__(self, solution):
        context = solution.context
        party = [hero(equip=["sword", "tinder_box", *["torch"] * 9], str=18)] * context.party_size
        self.session = Session(Adventure(load_world(), context.module), party)
        self.state, self.context = self.session.game.state, context
        self.problem = solution.route.search.problem if solution.route else solution.problem
        for member in self.state.party.members:
            member.pack.coins.clear()
        self.state.party.strongbox = context.purse
        self.stowed, self.loot = None, 0

    def do(self, command):
        self.session.do(command)
        self.settle()

    def follow(self, result):
        step = result.step
        if step.square is not None:
            self.walk(step.square)
        getattr(self, step.verb)(step)

    def settle(self):
        """Fight whatever is met, but leave in peace the monsters that the solver counts on finding later."""
        session, state = self.session, self.state
        while state.encounter is not None:
            home = state.encounter.home
            keyed = home is not None and state.dungeons.residents[home.id].home is not None
            fight = self.problem.model.fights.get(home.id) if keyed else None
            if fight and fight.foes and not fight.forced and state.mode == "encounter":
                session.do(commands.Evade())
            else:
                self.win_fight()
        if state.mode == "victory":
            raise WonError
        state.party.strongbox, self.loot = state.party.strongbox + self.loot, 0
        # The strongbox weighs nothing, and is spent from anywhere.
        for member in state.party.members:
            state.party.strongbox += state.book.coin_value(member.pack)
            member.pack.coins.clear()
            member.update_load(state.book)
        if self.stowed is not None:
            self.stowed, state.party.strongbox = self.stowed + state.party.strongbox, 0
        while state.square is not None and not session.view.lit():
            session.do(commands.LightSource(FIRST, "torch"))

    def win_fight(self):
        session, encounter = self.session, self.state.encounter
        for foe in encounter.foes_fighting():
            foe.hp, foe.memorised = 1, ()
        while self.state.encounter is encounter:
            foes = session.view.nearest_opponents()
            if self.state.mode == "encounter":
                session.do(commands.EngageBattle())
            elif foes is None:
                session.do(session.orders("hold"))
            elif foes.distance > 5:
                session.do(session.orders("move", group=foes.id, move="close"))
            else:
                session.do(session.orders("attack", session.view.abreast(), foes.id))
        if encounter.groups[0].npc_party:
            self.loot += self.context.best_case.carried_money((), npc_parties=1)

    def go(self, step):
        self.walk(step.to, step.doorway)

    def spring(self, step):
        """The trap has sprung as the party walked onto it."""

    def pay(self, step):
        way = next(way for way in step.square.ways if way.door == step.doorway.index)
        self.do(commands.OpenDoor(way.direction))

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

    def link(self, step):
        self.do(commands.UseStairs())

    def buy(self, step):
        self.do(commands.PurchaseEquipment(FIRST, step.things))

    def take(self, step):
        command = commands.TakeTreasure(
            f"room:{step.subject.id}" if isinstance(step.subject, Room) else step.subject.id
        )
        robbed = "encounter.provoked" in self.session.do(command)
        self.settle()
        if robbed:
            self.do(command)

    def use(self, step):
        self.do(commands.UseFeature(step.subject.id))

    def fight(self, step):
        """A player would step out of the room and back in, or attack on first meeting them."""
        meet_residents(self.state)
        self.win_fight()
        self.settle()

    def activate(self, step):
        pieces = [(member, piece) for member in self.state.party.members for piece in member.pack.pieces]
        holder, piece = next(each for each in pieces if each[1].kind == step.things[1])
        self.do(commands.UseItem(holder.id, piece.id))

    def shed(self, step):
        for member in self.state.party.members:
            self.do(commands.MakeWhole(member.id))

    def stow(self, step):
        self.stowed = 0
        self.settle()

    def unstow(self, step):
        self.stowed, self.state.party.strongbox = None, self.stowed

    def walk(self, goal, doorway=None):
        for way in self.route(goal, doorway):
            while way.door != NO_DOOR and not self.state.dungeons.doors[way.door].open:
                if not self.session.game.execute(commands.OpenDoor(way.direction)).accepted:
                    self.do(commands.ForceDoor(way.direction, FIRST))
            self.do(commands.MoveParty(way.direction))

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
