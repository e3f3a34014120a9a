"""How fast the party travels out of doors: on foot, mounted or afloat."""

from typing import Final

from tenfoot_engine.game.maps.overland_map import Pace
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.model.items import Transport

_MAX_OF_A_KIND: Final = 100  # more would make no party quicker


def party_pace(state: State) -> Pace:
    book, party = state.book, state.party
    owned = [
        transport
        for member in party.members
        for item_id, count in member.pack.items.items()
        if (transport := book.items[item_id].transport) is not None
        for _ in range(min(count, _MAX_OF_A_KIND))
    ]
    if not owned:
        return Pace(party.speed(), 0, 0)
    ships = max([each.feet for each in owned if each.kind == "ship"], default=0)
    boats = max([each.feet for each in owned if each.kind == "boat"], default=0)
    return Pace(max(_walking(state, owned), _riding(state, owned)), max(boats, ships), ships)


def _riding(state: State, owned: list[Transport]) -> int:
    """0 unless everyone has a mount. They keep to the pace of their pack animals."""
    party, weight = state.party, state.overland().rules.rider_weight
    loads = sorted([member.load for member in party.living()] + [0] * len(party.followers()), reverse=True)
    mounts = sorted([each for each in owned if each.kind == "mount"], key=lambda each: -each.feet)
    if len(mounts) < len(loads):
        return 0
    speeds = [_laden_speed(mounts[place], weight + load) for place, load in enumerate(loads)]
    return min(speeds + [each.feet for each in owned if each.kind == "pack_animal"], default=0)


def _walking(state: State, owned: list[Transport]) -> int:
    """Animals that are led share the party's load. Only detailed encumbrance makes that any quicker."""
    party, book = state.party, state.book
    animals = [each for each in owned if each.load]
    if not (animals and book.detailed_encumbrance):
        return party.speed()
    living = party.living()
    goods = sum([book.weight(member.pack) for member in living])
    rows = book.world.tables.loads
    heaviest = max([member.load - book.weight(member.pack) for member in living], default=0)
    unladen = next((row for row in rows if heaviest <= row.up_to), rows[-1]).speed
    return max(party.speed(), min([unladen] + [_laden_speed(each, goods // len(animals)) for each in animals]))


def _laden_speed(animal: Transport, load: int) -> int:
    return animal.feet if load <= animal.load else animal.feet // 2 if load <= animal.most_load else 0
