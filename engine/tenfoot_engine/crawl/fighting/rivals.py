"""How NPCs and monsters with spells fight. They heal the badly hurt, cast their strongest attack, or else shoot."""

from tenfoot_engine.content.spells import Spell
from tenfoot_engine.content.uses import Use
from tenfoot_engine.crawl.fighting.shooting import loose, plan_shot
from tenfoot_engine.crawl.magic.aiming import Aim, footprint, in_range, targets_wanted, would_take
from tenfoot_engine.crawl.magic.casting import Casting, cast, declare, range_of, require_voice
from tenfoot_engine.crawl.magic.devices import use
from tenfoot_engine.crawl.meeting import Encounter, Group
from tenfoot_engine.crawl.state import State
from tenfoot_engine.rules.attacks import exposure
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.events import RefusalError


def plot(state: State, encounter: Encounter) -> list[Casting]:
    """Their magic for the round. Spells are declared before initiative, and so can be disrupted."""
    magic = []
    for group in encounter.fighting() if encounter.intricate else []:
        for foe in group.foes:
            gifted = foe.able and (bool(foe.memorised) or isinstance(foe, Character))
            if gifted and (casting := _choose(state, group, foe)) is not None:
                magic.append(casting)
                if casting.piece is None:
                    declare(state, casting)
    return magic


def carry_out(state: State, encounter: Encounter, magic: list[Casting]) -> list[Creature]:
    """Gives those who have spent their round."""
    fighting = [foe for group in encounter.fighting() for foe in group.foes]
    for casting in magic:
        if casting.caster not in fighting:
            continue
        if casting.piece is None:
            cast(state, casting)
        elif casting.caster.able:
            use(state, casting, casting.piece)
    return [casting.caster for casting in magic]


def volley(
    state: State, encounter: Encounter, group: Group, busy: list[Creature], party_retreating: bool
) -> list[Creature]:
    """Gives those who shot. In a melee, only the ranks behind can."""
    able = [npc for npc in group.foes if npc.able]
    shooters: list[Creature] = []
    for npc in able[encounter.abreast :] if group.distance <= state.book.reach else able:
        if not isinstance(npc, Character) or npc in busy or not npc.figures.can_attack:
            continue
        rank = state.party.exposed(encounter.abreast)
        for strike in npc.figures.wielded.values():
            item = strike.item
            if rank and item is not None and item.weapon is not None and item.weapon.fires:
                try:
                    shot = plan_shot(state, npc, item, strike.piece, group, None)
                except RefusalError:
                    continue
                target = state.referee.stream("monster_action").pick(rank)
                loose(state, encounter, shot, target, exposure(state.book, target) if party_retreating else 0)
                shooters.append(npc)
                break
    return shooters


def _choose(state: State, group: Group, npc: Creature) -> Casting | None:
    ready, level = _ready(state, npc), npc.level()
    hurt = [ally for ally in group.foes if ally.alive and 2 * ally.hp < ally.max_hp]
    for spell, way in ready if hurt else []:
        if way.purpose == "heal":
            return Casting(npc, way, level, Aim([min(hurt, key=lambda ally: ally.hp)]), spell)
    for piece in npc.pack.pieces if npc in hurt and isinstance(npc, Character) else []:
        draught = next(iter(piece.enchantment.uses), None)
        if draught is not None and draught.purpose == "heal" and state.book.handling(piece) == "drunk":
            casting = Casting(npc, draught, 1, Aim([npc]))
            casting.piece = piece
            return casting
    for spell, way in ready:
        wieldy = way.purpose == "attack" and in_range(state, npc, group, range_of(spell, way, level))
        if wieldy and (aim := _aim(state, group, npc, way, level)) is not None:
            return Casting(npc, way, level, aim, spell)
    for spell, way in ready if group.distance > state.book.reach else []:
        if way.purpose == "ward":
            return Casting(npc, way, level, Aim(list(group.foes) if way.aim == "friends" else [npc]), spell)
    return None


def _ready(state: State, npc: Creature) -> list[tuple[Spell, Use]]:
    """Each way to cast what is memorised, the highest spells first."""
    try:
        require_voice(state, npc)
    except RefusalError:
        return []
    spells = sorted(
        [state.book.world.spells[spell_id] for spell_id, _ in npc.memorised], key=lambda spell: -spell.level
    )
    return [(spell, way) for spell in spells for way in spell.uses if way.effects]


def _aim(state: State, group: Group, npc: Creature, way: Use, level: int) -> Aim | None:
    """None if it would be wasted, or would catch a friend."""
    party = state.party.side()
    if way.aim == "group":
        if way.span and any(each in group.foes for each in footprint(state, npc, way, group, party)):
            return None
        return Aim(party, group) if any(each.able and would_take(each, way, npc) for each in party) else None
    rank = [member for member in state.party.exposed(state.meeting().abreast) if would_take(member, way, npc)]
    if way.aim != "creature" or not rank:
        return None
    target = state.referee.stream("monster_action").pick(rank)
    return Aim([target] * targets_wanted(way, level), group)
