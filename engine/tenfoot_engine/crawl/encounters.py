"""Meeting monsters: surprise, distance and reaction, up to the first blow."""

from tenfoot_engine.content.dice import Chance
from tenfoot_engine.content.dungeon import Residents
from tenfoot_engine.content.effects import Stance
from tenfoot_engine.crawl import clock, messages, refusals
from tenfoot_engine.crawl.aftermath import chasing_speed, conclude, escape, run_away, running_speed
from tenfoot_engine.crawl.atlas import Chamber
from tenfoot_engine.crawl.battle import open_battle
from tenfoot_engine.crawl.commands import EngageBattle, Evade, Parley, Wait
from tenfoot_engine.crawl.meeting import Encounter, Group
from tenfoot_engine.crawl.sight import lit
from tenfoot_engine.crawl.spawning import field
from tenfoot_engine.crawl.state import State
from tenfoot_engine.rules.effects import attach
from tenfoot_engine.rules.events import RefusalError
from tenfoot_engine.rules.figures import Figures
from tenfoot_engine.rules.rolls import try_chance
from tenfoot_engine.rules.rulebook import UNLIMITED


def meet_residents(state: State, chamber: Chamber) -> None:
    residents = chamber.room.residents
    if residents is None:
        return
    groups = state.dungeons.residents.get(chamber.id)
    if groups is None:
        # Each room has its own dice, so its numbers do not depend on the way that the party came.
        stream, bands = state.referee.stream(f"residents:{chamber.id}"), residents.bands
        for table_id in residents.tables:
            bands += stream.row(state.book.tables[table_id].rows).bands
        groups = state.dungeons.residents[chamber.id] = field(state, bands, stream)
    if groups:
        meet(state, groups, residents, chamber)


def meet(
    state: State, groups: list[Group], terms: Residents, home: Chamber | None = None, wandering: bool = False
) -> None:
    referee, rules, spot = state.referee, state.book.rules, state.here()
    roomy = spot.chamber is not None and not spot.chamber.room.narrow
    abreast = rules.battle.abreast_in_room if roomy else rules.battle.abreast_in_corridor
    encounter = Encounter(
        groups, home, abreast if state.book.options.formation_width_limit else UNLIMITED, referee.round
    )
    encounter.wandering = wandering
    state.encounter, state.mode = encounter, "encounter"
    kinds = [group.foes[0].figures for group in groups]
    if all(figures.initiative == kinds[0].initiative for figures in kinds):
        encounter.initiative = kinds[0].initiative

    given_away = (state.party.light() > 0 and not spot.lit) or (home is not None and home.id in state.dungeons.alerted)
    theirs = not (terms.aware or given_away) and _surprised(state, "monsters", rules.encounters.surprise)
    ours = not terms.expected and _surprised(state, "party", _ambush_chance(state, kinds))
    encounter.monsters_surprised = theirs and not ours
    party_surprised = ours and not theirs

    distance = terms.distance
    if distance is None:
        distance = referee.stream("encounter").total(rules.encounters.distance)
    for group in groups:
        group.distance = max(distance, state.book.reach)
    surprised = "party" if party_surprised else "monsters" if encounter.monsters_surprised else ""
    referee.tell(messages.ENCOUNTER_STARTED, [foe.kind for group in groups for foe in group.foes], distance, surprised)

    encounter.stance = terms.stance or kinds[0].stance or _react(state, 0)
    referee.tell(messages.STANCE_CHANGED, encounter.stance)
    if encounter.stance == "attacks" or (party_surprised and encounter.stance == "hostile"):
        open_battle(state, encounter, party_surprised)


def _ambush_chance(state: State, kinds: list[Figures]) -> Chance:
    rules = state.book.rules.encounters
    blind = not lit(state) and not all(member.figures.dark_sight for member in state.party.living())
    chance = rules.surprise_in_the_dark if blind else rules.surprise
    for figures in kinds:
        if figures.surprises is not None and figures.surprises.odds > chance.odds:
            chance = figures.surprises
    return chance


def _surprised(state: State, side: str, chance: Chance) -> bool:
    roll = try_chance(chance, state.referee.stream("encounter"))
    state.referee.tell(messages.SURPRISE_ROLLED, side, roll)
    return roll.passed


def _react(state: State, modifier: int) -> Stance:
    roll = state.book.reaction.roll(state.referee.stream("encounter"), modifier)
    state.referee.tell(messages.REACTION_ROLLED, roll)
    rows = state.book.world.tables.reactions
    for row in rows:
        if row.up_to is not None and roll.total <= row.up_to:
            return row.stance
    return rows[-1].stance


def _reconsider(state: State, encounter: Encounter, modifier: int) -> None:
    stance = _react(state, modifier)
    if stance != encounter.stance:
        encounter.stance, encounter.patient = stance, True
        state.referee.tell(messages.STANCE_CHANGED, stance)


def _end_round(state: State, encounter: Encounter) -> None:
    clock.advance(state, 1)
    encounter.monsters_surprised = False
    if encounter.stance == "attacks" or (encounter.stance == "hostile" and not encounter.patient):
        open_battle(state, encounter)


def wait(state: State, command: Wait) -> None:
    encounter = state.meeting()
    if encounter.pursuit is not None:
        _run(state, encounter, encounter.pursuit + 1)
        return
    encounter.patient = False
    if encounter.stance == "uncertain":
        _reconsider(state, encounter, 0)
    _end_round(state, encounter)


def parley(state: State, command: Parley) -> None:
    encounter = state.meeting()
    if encounter.pursuit is not None:
        raise RefusalError(refusals.MID_PURSUIT)
    speaker = state.party.actor(command.character_id)
    encounter.patient = False
    _reconsider(state, encounter, speaker.figures.bonus("reactions"))
    _end_round(state, encounter)


def engage(state: State, command: EngageBattle) -> None:
    open_battle(state, state.meeting())


def evade(state: State, command: Evade) -> None:
    encounter = state.meeting()
    if encounter.pursuit is not None:
        raise RefusalError(refusals.ALREADY_EVADING)
    encounter.monsters_surprised = False
    if encounter.stance in ("attacks", "hostile"):
        run_away(state, encounter)
    else:
        state.referee.tell(messages.EVADED)
        conclude(state, encounter, "parted")


def _run(state: State, encounter: Encounter, rounds: int) -> None:
    """A round of pursuit."""
    encounter.pursuit = rounds
    gained = running_speed(state) - chasing_speed(encounter)
    for group in encounter.fighting():
        group.distance = max(state.book.reach, group.distance + gained)
    gap = min([group.distance for group in encounter.fighting()])
    clock.advance(state, 1)
    rules = state.book.rules.encounters
    if gap <= state.book.reach:
        state.referee.tell(messages.CAUGHT)
        open_battle(state, encounter)
    elif rounds < rules.pursuit_rounds:
        state.referee.tell(messages.PURSUED, gap)
    else:
        state.party.turns_rested = 0
        for member in state.party.living():
            attach(state.referee, member, rules.exhaustion)
        escape(state, encounter)
