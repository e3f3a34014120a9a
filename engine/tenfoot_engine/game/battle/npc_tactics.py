"""Tactics for NPCs and spellcasting monsters: heal the badly hurt, cast the strongest attack, or else shoot."""

from tenfoot_engine.game.battle.missiles import Shot, plan_shot, take_shot
from tenfoot_engine.game.magic.casting import Casting, cast, declare, range_of, require_voice
from tenfoot_engine.game.magic.item_use import use
from tenfoot_engine.game.magic.targeting import Aim, footprint, in_range, targets_wanted, would_take
from tenfoot_engine.game.state.encounter import Encounter, Group
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.model.spells import Spell
from tenfoot_engine.model.targeting import Use
from tenfoot_engine.rules.attacks import exposure
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.events import RefusalError


def declare_magic(state: State, encounter: Encounter) -> list[Casting]:
    """Choose the foes' magic for the round. Spells are declared before initiative, so they can be disrupted."""
    magic: list[Casting] = []
    if not encounter.intricate:
        return magic
    for group in encounter.fighting():
        for foe in group.foes:
            may_use_magic = foe.able and (bool(foe.memorised) or isinstance(foe, Character))
            if may_use_magic and (casting := _choose(state, group, foe)) is not None:
                magic.append(casting)
                if casting.piece is None:
                    declare(state, casting)
    return magic


def work_magic(state: State, encounter: Encounter, magic: list[Casting]) -> list[Creature]:
    """Resolve the declared magic. Returns the casters, who have now used their action."""
    fighting = encounter.foes_fighting()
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
    """Fire the NPCs' missiles and return the shooters. In melee, only the rear ranks can shoot."""
    able = [npc for npc in group.foes if npc.able]
    shooters: list[Creature] = []
    if group.distance <= state.book.reach:
        able = able[encounter.abreast :]
    for npc in able:
        if not isinstance(npc, Character) or npc in busy or not npc.figures.can_attack:
            continue
        rank = state.party.exposed(encounter.abreast)
        if rank and (shot := _first_shot(state, npc, group)) is not None:
            target = state.referee.stream("monster_action").pick(rank)
            take_shot(state, encounter, shot, target, exposure(state.book, target) if party_retreating else 0)
            shooters.append(npc)
    return shooters


def _first_shot(state: State, npc: Character, group: Group) -> Shot | None:
    for strike in npc.figures.wielded.values():
        item = strike.item
        if item is not None and item.weapon is not None and item.weapon.fires:
            try:
                return plan_shot(state, npc, item, strike.piece, group, ammunition_id=None)
            except RefusalError:
                continue
    return None


def _choose(state: State, group: Group, npc: Creature) -> Casting | None:
    ready, level = _ready(state, npc), npc.level()
    hurt = [ally for ally in group.foes if ally.alive and 2 * ally.hp < ally.max_hp]
    if hurt and (healing := _choose_healing(state, npc, ready, hurt)) is not None:
        return healing
    for spell, mode in ready:
        can_hit = mode.purpose == "attack" and in_range(state, npc, group, range_of(spell, mode, level))
        if can_hit and (aim := _aim(state, group, npc, mode, level)) is not None:
            return Casting(npc, mode, level, aim, spell)
    if group.distance > state.book.reach:
        for spell, mode in ready:
            if mode.purpose == "ward":
                return Casting(npc, mode, level, Aim(list(group.foes) if mode.aim == "friends" else [npc]), spell)
    return None


def _choose_healing(
    state: State, npc: Creature, ready: list[tuple[Spell, Use]], hurt: list[Creature]
) -> Casting | None:
    """A healing spell for the ally with the fewest hit points, or else a potion for the NPC itself."""
    for spell, mode in ready:
        if mode.purpose == "heal":
            return Casting(npc, mode, npc.level(), Aim([min(hurt, key=lambda ally: ally.hp)]), spell)
    if npc in hurt and isinstance(npc, Character):
        for piece in npc.pack.pieces:
            uses = piece.enchantment.uses
            if uses and uses[0].purpose == "heal" and state.book.handling(piece) == "drunk":
                casting = Casting(npc, uses[0], level=1, aim=Aim([npc]))
                casting.piece = piece
                return casting
    return None


def _ready(state: State, npc: Creature) -> list[tuple[Spell, Use]]:
    """Every mode of every memorised spell, highest spell level first."""
    try:
        require_voice(state, npc)
    except RefusalError:
        return []
    spells = [state.book.world.spells[spell_id] for spell_id, _ in npc.memorised]
    spells.sort(key=lambda spell: -spell.level)
    return [(spell, mode) for spell in spells for mode in spell.uses if mode.effects]


def _aim(state: State, group: Group, npc: Creature, mode: Use, level: int) -> Aim | None:
    """Returns None if the spell would affect nobody or would hit an ally."""
    party = state.party.side()
    if mode.aim == "group":
        if mode.span and any(each in group.foes for each in footprint(state, npc, mode, group, party)):
            return None
        return Aim(party, group) if any(each.able and would_take(each, mode, npc) for each in party) else None
    rank = [
        member for member in state.party.exposed(state.current_encounter().abreast) if would_take(member, mode, npc)
    ]
    if mode.aim != "creature" or not rank:
        return None
    target = state.referee.stream("monster_action").pick(rank)
    return Aim([target] * targets_wanted(mode, level), group)
