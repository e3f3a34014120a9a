"""Records how a run went for people, factions and retainers. Unlike the party, it may read hidden game state."""

from tenfoot_engine.bot.player import Observer, Player
from tenfoot_engine.game.events.people import FollowerLeft, HiringAnswered, RetainerPaid
from tenfoot_engine.game.game import Game
from tenfoot_engine.game.world.gates import GameCircumstances
from tenfoot_engine.model.people import Person
from tenfoot_engine.rules.events import Event
from tenfoot_engine.rules.rule_events import Died
from tenfoot_engine.story.people import holds_flag, stance_by_standing, standing_with


class RetainerRecorder(Observer):
    def __init__(self, game: Game, player: Player) -> None:
        self.served = len(game.state.party.retainers())
        self.deaths = 0
        self.left = 0
        self.pay = 0  # fees and shares, in standard coins
        player.subscribe(self, (Died, HiringAnswered, FollowerLeft, RetainerPaid))

    def on_event(self, event: Event) -> None:
        if isinstance(event, Died):
            self.deaths += event.target.service is not None
        elif isinstance(event, HiringAnswered):
            self.served += event.result == "accepted"
        elif isinstance(event, FollowerLeft):
            self.left += event.parting != "dismissed"
        elif isinstance(event, RetainerPaid):
            self.pay += event.amount


class PeopleResult:
    def __init__(self, game: Game, retainers: RetainerRecorder | None) -> None:
        state, world = game.state, GameCircumstances(game.state)
        module = state.adventure.module
        met = [each for each in module.people if state.people.recall(each.id).met]
        self.met = [each.id for each in met]
        self.dead = [each.id for each in module.people if holds_flag(world, "dead", each.id)]
        self.dead += [each.id for each in met if each.is_group and world.is_cleared(each.id)]
        self.befriended = [each.id for each in met if each.id not in self.dead and _is_friend(game, each)]
        self.standings = [(each.id, standing_with(each.id, world)) for each in module.factions]
        self.deeds = [each.id for each in module.deeds if holds_flag(world, "deed", each.id)]
        self.retainers: dict[str, int] = {}
        if retainers is not None:
            self.retainers = {"served": retainers.served, "deaths": retainers.deaths}
            self.retainers |= {"left": retainers.left, "pay": retainers.pay}


def _is_friend(game: Game, person: Person) -> bool:
    """They have joined the party; or they have been talked to, and would meet it as a friend."""
    state, world = game.state, GameCircumstances(game.state)
    memory = state.people.recall(person.id)
    if memory.attacked or memory.quit:
        return False
    if holds_flag(world, "moved", person.id):
        return True
    residents = state.dungeons.residents.get(person.at) if person.resident else None
    stance = stance_by_standing(person.faction, world, state.book.rules.factions) or person.stance
    return memory.talked and (stance or (None if residents is None else residents.reaction)) == "friendly"
