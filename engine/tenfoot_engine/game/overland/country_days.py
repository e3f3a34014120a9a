"""Days spent in one place out of doors: hunting and gathering, and searching for what is hidden."""

from typing import Final

from tenfoot_engine.game.commands.player import Forage, SearchCountry
from tenfoot_engine.game.commands.referee import SetFlag
from tenfoot_engine.game.encounter.meeting import attack_if_cornered
from tenfoot_engine.game.encounter.start import start_encounter
from tenfoot_engine.game.events.overland import CountrySearched, FoodForaged, HuntEnded
from tenfoot_engine.game.explore.wandering import end_day_in_camp
from tenfoot_engine.game.maps.overland_map import index_of
from tenfoot_engine.game.refusals.overland import NotOutdoors
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.story_commands import set_flag
from tenfoot_engine.game.world.outdoors import is_known_place, spend_outdoors
from tenfoot_engine.game.world.spawning import spawn_groups
from tenfoot_engine.model.builtin_flags import builtin_flag
from tenfoot_engine.model.dungeon import RoomMonsters
from tenfoot_engine.model.tables import TableRow
from tenfoot_engine.rules.creatures import MonsterInstance
from tenfoot_engine.rules.dice_streams import DiceStream
from tenfoot_engine.rules.events import RefusalError
from tenfoot_engine.rules.inventory import Goods
from tenfoot_engine.rules.rolls import roll_chance

_GAME: Final = RoomMonsters(bands=(), expected=True)


def gather_food(state: State) -> None:
    """Each day's food goes to whoever has least."""
    book, rules, stream = state.book, state.overland().rules, state.referee.stream("foraging")
    food, living = book.cheapest.get("food"), state.party.living()
    if food is None or not living or not roll_chance(rules.forage, stream).passed:
        return
    count = stream.roll_total(rules.foraged)
    for _ in range(count):
        member = min(living, key=lambda each: each.pack.count(food.id))
        member.pack.add_item(food.id, 1)
        member.update_load(book)
    state.referee.emit(FoodForaged(count))


def forage(state: State, command: Forage) -> None:
    ground = state.here().ground
    if ground is None:
        raise RefusalError(NotOutdoors())
    state.end_validation()
    if attack_if_cornered(state):
        return
    overland, stream = state.overland(), state.referee.stream("foraging")
    gather_food(state)
    if not spend_outdoors(state, overland.turns_in_day):
        return
    found = bool(ground.game) and roll_chance(overland.rules.hunt, stream).passed
    state.referee.emit(HuntEnded(found))
    end_day_in_camp(state)
    if found and state.mode == "exploring":
        _meet_game(state, stream.pick_row(ground.game), stream)


def _meet_game(state: State, row: TableRow, stream: DiceStream) -> None:
    """The meat is what each animal drops."""
    groups, food = spawn_groups(state, row.bands, stream, "spawned"), state.book.cheapest.get("food")
    for animal in [foe for group in groups for foe in group.foes]:
        if food is not None and isinstance(animal, MonsterInstance):
            animal.loot = Goods()
            animal.loot.add_item(food.id, max(1, animal.hit_dice().count) * state.overland().rules.meat_per_hit_die)
    start_encounter(state, groups, _GAME, wandering=True)


def search_country(state: State, command: SearchCountry) -> None:
    overland, here = state.adventure.overland, index_of(state.square)
    if overland is None or here not in overland.legs:
        raise RefusalError(NotOutdoors())
    state.end_validation()
    if (state.cornered and attack_if_cornered(state)) or not spend_outdoors(state, overland.turns_in_day):
        return
    stream, chances = state.referee.stream("country"), overland.definition.hidden
    unknown = [place for place in overland.hidden_near(here) if not is_known_place(state, place)]
    found = [place for place in unknown if roll_chance(chances[place], stream).passed]
    for place in found:
        set_flag(state, SetFlag(builtin_flag("found", place), True))
    if not found:
        state.referee.emit(CountrySearched())
    end_day_in_camp(state)
