"""Why the party cannot travel, or be served where it is."""

from typing import Literal

from tenfoot_engine.model.overland import Amenity
from tenfoot_engine.model.struct import event
from tenfoot_engine.rules.events import Refusal


@event("travel.way.none")
class NoWayThere(Refusal):
    obstacle: Literal["none_known", "water", "already_there"]


@event("travel.route.gate_refused")
class RouteGateRefused(Refusal):
    text: str


@event("travel.march.must_rest")
class MustRest(Refusal): ...


@event("travel.not_outdoors")
class NotOutdoors(Refusal): ...


@event("town.service.none")
class NoSuchService(Refusal):
    service: Amenity
