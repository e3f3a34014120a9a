"""Why an action in an encounter or a battle is refused."""

from typing import Literal

from tenfoot_engine.model.struct import event
from tenfoot_engine.rules.events import Refusal


@event("encounter.evade.nothing_to_drop")
class NothingToDrop(Refusal):
    bait: Literal["treasure", "food"]


@event("encounter.turning.mid_pursuit")
class NoTurningInFlight(Refusal): ...


@event("encounter.evade.already_evading")
class AlreadyEvading(Refusal): ...


@event("encounter.parley.mid_pursuit")
class MidPursuit(Refusal): ...


@event("battle.declaration.roster_mismatch")
class RosterMismatch(Refusal):
    expected: list[str]


@event("battle.declaration.unknown_action")
class UnknownAction(Refusal):
    character: str


@event("battle.declaration.missing_spell")
class MissingSpell(Refusal):
    character: str


@event("battle.declaration.item_unusable")
class ItemUnusable(Refusal):
    character: str


@event("battle.declaration.invisible_target")
class UnseenTarget(Refusal):
    target: str


@event("battle.declaration.missing_move")
class MissingMove(Refusal):
    character: str


@event("battle.declaration.unknown_group")
class UnknownGroup(Refusal):
    character: str


@event("battle.declaration.cannot_move")
class FormationStuck(Refusal):
    character: str


@event("battle.declaration.will_not_fall_back")
class WillNotFallBack(Refusal):
    character: str


@event("battle.declaration.formation_split")
class FormationSplit(Refusal):
    move: Literal["fighting_withdrawal", "retreat"]
    chosen_by: list[str]
    others: list[str]


@event("battle.declaration.no_target")
class NoTarget(Refusal):
    character: str


@event("battle.declaration.weapon_not_wielded")
class NotWielded(Refusal):
    character: str


@event("battle.declaration.not_in_front_rank")
class NotInFrontRank(Refusal):
    character: str


@event("combat.attack.out_of_reach")
class OutOfReach(Refusal):
    character: str


@event("combat.attack.out_of_range")
class OutOfRange(Refusal):
    character: str


@event("combat.attack.reload")
class Reloading(Refusal):
    character: str


@event("combat.attack.no_ammunition")
class NoAmmunition(Refusal):
    character: str


@event("combat.attack.attacker_incapacitated")
class CannotAttack(Refusal):
    character: str


@event("combat.attack.attacker_blind")
class AttackerBlind(Refusal):
    character: str


@event("battle.declaration.needs_grid")
class NeedsGrid(Refusal):
    character: str


@event("battle.declaration.no_way_to_cell")
class CellOutOfReach(Refusal):
    character: str


@event("battle.declaration.no_doorway")
class NoDoorway(Refusal):
    character: str


@event("combat.attack.no_line_of_sight")
class NoLineOfSight(Refusal):
    character: str
