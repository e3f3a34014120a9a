"""Retainers in service: wages, shares, loyalty, and leaving."""

from tenfoot_engine.game.events.people import FollowerLeft, LoyaltyChecked, Parting, RetainerPaid
from tenfoot_engine.game.state.encounter import Encounter
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world.person_flags import record_leaving
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.creatures import Creature, Service
from tenfoot_engine.rules.equipment import unequip_magic_item
from tenfoot_engine.rules.inventory import Goods
from tenfoot_engine.rules.rolls import PreparedCheck


def most_retainers(state: State, employer: Character) -> int:
    return employer.stats.bonus("retainers") or state.book.rules.retainers.usual_limit


def retainer_count(state: State, employer: Character) -> int:
    return len([each for each in state.party.retainers() if each.service and each.service.employer == employer.id])


def employers(state: State, level: int) -> list[Character]:
    """The characters who could take on one of that level, the most persuasive first."""
    able = [each for each in state.party.able() if each.service is None and each.level() >= level]
    free = [each for each in able if retainer_count(state, each) < most_retainers(state, each)]
    return sorted(free, key=lambda each: (-each.stats.bonus("reactions"), -each.stats.bonus("loyalty")))


def enter_service(state: State, service: Service, employer: Character) -> None:
    service.employer, service.paid_day, state.has_retainers = employer.id, today(state), True
    service.loyalty += employer.stats.bonus("loyalty") or state.book.rules.retainers.usual_loyalty


def today(state: State) -> int:
    return state.referee.round // state.book.rounds_in_day


def share_treasure(state: State, value: int) -> None:
    """At the end of a trip. Each living character has a whole share, and each retainer a part of one."""
    services = [each.service for each in state.party.retainers() if each.service is not None]
    characters = len([each for each in state.party.living() if each.service is None])
    shares = 100 * characters + sum([each.terms.share for each in services])
    for service in services:
        service.owed += value * service.terms.share // shares
        service.trip_paid = False


def pay_retainers(state: State, setting_out: bool) -> None:
    """As far as the party's coins go. One who is still owed anything does not set out."""
    book, party = state.book, state.party
    for retainer in party.retainers():
        service = retainer.service
        assert service is not None
        if service.terms.daily:
            fees, service.paid_day = today(state) - service.paid_day, today(state)
        else:
            fees, service.trip_paid = int(setting_out and not service.trip_paid), service.trip_paid or setting_out
        service.owed += fees * service.terms.fee * book.standard_coin_value
        if paid := min(service.owed, party.money(book)) // book.standard_coin_value:
            party.spend(book, paid * book.standard_coin_value, party.members)
            service.owed -= paid * book.standard_coin_value
            state.referee.emit(RetainerPaid(retainer, paid))
        if setting_out and service.owed >= book.standard_coin_value:
            part_with(state, retainer, "unpaid")


def check_loyalty(state: State, parting: Parting) -> None:
    check = PreparedCheck(state.book.rules.retainers.loyalty)
    for retainer in state.party.retainers():
        if retainer.service is not None and retainer.can_act:
            roll = check.attempt(state.referee.stream("loyalty"), retainer.service.loyalty)
            state.referee.emit(LoyaltyChecked(retainer, roll))
            if not roll.passed:
                part_with(state, retainer, parting)


def check_loyalty_in_peril(state: State, encounter: Encounter) -> None:
    """Once in a battle: when a member of the party has died in it."""
    deaths = [each.death for each in state.party.members if each.death is not None]
    if not encounter.loyalty_checked and any(death.when >= encounter.began for death in deaths):
        encounter.loyalty_checked = True
        if encounter.fighting_groups() and not state.party.wiped_out():
            check_loyalty(state, "fled")


def bury_retainers(state: State) -> None:
    """Call in town."""
    for member in [each for each in state.party.members if each.service is not None and not each.alive]:
        _remove(state, member)


def part_with(state: State, follower: Creature, parting: Parting) -> None:
    """They go to town. Only one who was dismissed will serve again."""
    _remove(state, follower)
    state.referee.emit(FollowerLeft(follower, parting))
    follower.service, follower.effects = None, []
    follower.refresh_stats(state.book)
    memory = state.people.memory(follower.person or follower.id)
    memory.body, memory.quit = follower, parting != "dismissed"
    if follower.person:
        record_leaving(state, follower.person)
    elif not memory.quit:
        state.people.applicants.append(follower.id)


def _remove(state: State, follower: Creature) -> None:
    """They hand over their pack, or drop it if they run."""
    party = state.party
    party.members = [each for each in party.members if each is not follower]
    party.allies = [each for each in party.allies if each is not follower]
    if not isinstance(follower, Character):
        return
    for piece in follower.equipped_magic_items():
        unequip_magic_item(state.book, follower, piece)
        piece.stuck = False
    goods, follower.pack = follower.pack, Goods()
    follower.update_load(state.book)
    living = party.living()
    if state.encounter is not None or not living:
        if state.square is not None:
            state.dungeons.drop_party_goods(state.square, goods, state.book.value(goods))
        return
    carrier = min(living, key=lambda each: each.load)
    carrier.pack.add(goods)
    carrier.update_load(state.book)
