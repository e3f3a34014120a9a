"""Describes the mechanics of an ability, condition or item in the style of a rulebook."""

from collections.abc import Iterable, Iterator, Mapping
from typing import TypeVar

from tenfoot.output.text import notation
from tenfoot.output.text.effects import EffectDescriber
from tenfoot.prose import a_or_an, counted, id_as_words, joined, natural_order, quantity_of, sentences
from tenfoot_engine.model.dice import Dice
from tenfoot_engine.model.items import Enchantment
from tenfoot_engine.model.mechanics import (
    AttackOptions,
    Companions,
    Defence,
    ExtraTreasure,
    Mechanics,
    MoraleOverride,
    OnHitEffect,
    OpponentModifier,
)

Key = TypeVar("Key", bound=str)

_STATS = {
    "attack": "hit",
    "attacks": "the number of attacks",
    "melee_attack": "hit in melee",
    "missile_attack": "hit with missiles",
    "ac": "AC",
    "melee_ac": "AC in melee",
    "magic_saves": "saves versus magic",
    "reactions": "reaction rolls",
    "languages": "the languages known",
    "retainers": "the most retainers",
    "loyalty": "retainers’ loyalty",
}
_ACTIVITIES = {
    "acting": "act",
    "moving": "move",
    "defending": "defend",
    "attacking": "attack",
    "melee": "fight in melee",
    "seeing": "see",
    "speaking": "speak",
    "casting": "cast spells",
    "being_healed": "be healed",
    "retreating": "retreat",
}
_TRAITS = {
    "allied": "fights for the party",
    "blocks_magic": "no spell gets in or out",
    "dark": "smothers the party’s light",
    "daylight": "is as bright as day, and draws wandering monsters",
    "decoy": "the next attack falls on a double",
    "dozing": "is killed by a blade, and woken by any other hurt",
    "fed": "needs no food",
    "flees": "flees",
    "flies": "flies",
    "flighty": "checks morale every round",
    "half_healed": "magic heals only half as much",
    "hasted": "moves and attacks twice as fast",
    "out_of_reach": "cannot be targeted",
    "rebels": "turns on the party",
    "relentless": "always gives chase, and stops for no bait",
    "sees_unseen": "sees the invisible",
    "shelters": "keeps wandering monsters away",
    "slowed": "moves at half speed",
    "stays_put": "never gives chase",
    "turncoat": "attacks its own side",
    "turns_spells": "turns spells back on their caster",
    "turns_undead": "turns undead",
    "unseen": "can be targeted only by those who see the invisible",
    "unseen_at_first": "has no edge in surprising those who see the invisible",
    "utterly_dark": "smothers light and infravision",
    "vanishes": "is gone as soon as it flees",
    "watered": "needs no water",
}
_AFFLICTIONS = {
    "afraid": "fear",
    "asleep": "sleep",
    "blind": "blindness",
    "charmed": "charm",
    "confused": "confusion",
    "curse": "curses",
    "fall": "falls",
    "gassed": "gas",
    "paralysed": "paralysis",
    "poisoned": "poison",
    "terrified": "terror",
}
_ATTACKS = {"missile": "missiles", "blunt": "blunt weapons", "edged": "edged weapons", "swarm": "swarms"}
_ROLL_NAMES = {"attack": "attacks", "defence": "defence", "save": "saves", "morale": "morale checks"}
_INITIATIVE = {
    "first": "always wins initiative",
    "last": "always loses initiative",
    "opening": "wins initiative in the first round",
}
_MORALE_CONDITIONS = {
    "always": "",
    "led": " while led",
    "melee": " in melee",
    "lair": " in its lair",
    "pack": " in a pack of {} or more",
    "scarred": " once it has a wound that it cannot regenerate",
}
_MULTIPLES = {2: "double", 3: "triple"}


def describe_mechanics(describer: EffectDescriber, does: Mechanics) -> str:
    return sentences(*mechanics_clauses(describer, does))


def mechanics_clauses(describer: EffectDescriber, does: Mechanics) -> list[str]:
    """Each clause can stand as a sentence."""
    groups = _stat_changes, protection_clauses, _powers, _senses, _tactics, _class_abilities
    return [clause for group in groups for clause in group(describer, does) if clause]


def enchantment_clauses(describer: EffectDescriber, does: Enchantment) -> Iterator[str]:
    """Yields clauses, each of which can stand as a sentence."""
    yield f"magic, {does.plus:+}" if does.plus else "magic"
    yield from (f"{bane.plus:+} against {describer.victims(bane.against)}" for bane in does.banes)
    if does.cursed:
        yield "cursed"
    if does.ac is not None:
        yield f"AC becomes {notation.armour_class(does.ac)}"
    if does.types:
        yield f"its blows count as {joined(map(id_as_words, does.types))}"
    if does.damage:
        yield f"a hit does {does.damage} damage, for a charge"
    if does.thrown:
        yield f"{a_or_an(id_as_words(does.thrown.by))} can throw it {does.thrown.feet}’, and it returns"
    if does.worn and (worn := mechanics_clauses(describer, does.worn)):
        yield f"while worn: {'; '.join(worn)}"
    if does.on_wear:
        yield f"on putting it on: {describer.describe(does.on_wear)}"
    if does.on_hit:
        yield f"on a hit: {describer.describe(does.on_hit)}"
    yield from map(describer.use, does.uses)
    if does.spells:
        yield f"holds {quantity_of(does.spells, 'spell')}"
    if does.charges:
        yield f"good for {quantity_of(does.charges, 'use')}"
    if does.recharges:
        yield "taking stairs recharges it"
    if does.on_pickup:
        yield f"it is used up as it is taken: {describer.describe(does.on_pickup)}"
    if does.burst:
        harm = describer.describe(does.burst.effects).replace("per level", "per charge")
        yield f"if thrown, it bursts on all within {does.burst.feet}’: {harm}"
    if does.tireless:
        yield "it has no charges to spend"
    if does.sentient:
        yield "it has a mind of its own"
    if does.users is not None:
        yield f"only for {joined(map(id_as_words, does.users), 'or')} casters" if does.users else "anyone can use it"


def protection_clauses(describer: EffectDescriber, does: Mechanics) -> Iterator[str]:
    if does.immune:
        yield f"immune to {joined(dict.fromkeys(_affliction(describer, each) for each in does.immune))}"
    if does.harmed_only_by:
        yield f"harmed only by {_damage_types(does.harmed_only_by)}"
    yield from map(_defence, does.defences)
    if does.regenerates:
        delay = f", from {does.regenerates.after} after it is first hurt" if does.regenerates.after else ""
        yield f"regains {quantity_of(does.regenerates.heals, 'hit point')} a round{delay}"
    if does.scarred_by:
        yield f"cannot regenerate damage from {_damage_types(does.scarred_by)}"
    if does.returns:
        yield f"rises again {does.returns} after it is slain"
    if does.reforms:
        yield f"is back in its room {does.reforms} after it is slain"
    if tools := [describer.name(each).lower() for each in does.destroyed_with]:
        yield f"is destroyed for good with {joined(tools, 'or')}"
    if does.mends_every != 1:
        yield f"heals naturally only once in {counted(does.mends_every, 'day')} of rest"


def _stat_changes(describer: EffectDescriber, does: Mechanics) -> Iterator[str]:
    yield _bonuses(does.modifiers)
    yield _bonuses(does.adds)
    yield _bonuses(does.save_bonuses, "saves versus ")
    yield ", ".join(_minimum_stat(figure, value) for figure, value in does.at_least.items())
    for edge, contests in (("advantage", does.advantage), ("disadvantage", does.disadvantage)):
        if contests:
            yield f"{edge} on {joined(_ROLL_NAMES[each] for each in contests)}"
    yield joined(f"{name.upper()} becomes {score}" for name, score in does.scores.items())
    yield joined(f"loses {points} {name.upper()}" for name, points in does.saps.items())
    if does.levels:
        yield f"counts as {counted(abs(does.levels), 'level')} {'higher' if does.levels > 0 else 'lower'}"
    yield ", ".join(f"{chance} chance to {id_as_words(skill)}" for skill, chance in does.skills.items())
    if does.damage_times != 1:
        yield f"deals {_multiplied(does.damage_times)}"
    if does.empowers:
        yield f"weapons do {does.empowers} more damage, and count as magic"
    yield from (_versus(describer, each) for each in does.versus)
    if does.prevents:
        yield f"cannot {joined((_ACTIVITIES[each] for each in does.prevents), 'or')}"
    yield from (_TRAITS[each] for each in does.traits)
    if does.tags:
        yield f"counts as {joined(map(id_as_words, does.tags))}"
    if form := does.form:
        borrowed = ["attacks", "movement", *["AC"] * (not form.own_ac), *["abilities"] * form.abilities]
        yield f"has the {joined(borrowed)} of {quantity_of(Dice.fixed(1), natural_order(describer.name(form.monster)))}"
    if does.alignment:
        yield f"becomes {does.alignment}"


def _powers(describer: EffectDescriber, does: Mechanics) -> Iterator[str]:
    yield from (f"{_hit_condition(each)}: {describer.describe(each.effects)}" for each in does.on_hit)
    yield from map(describer.use, does.powers)
    occasions = {
        "each round": does.each_round,
        "after a battle": does.after_battle,
        "when it ends": does.on_end,
        "for whoever enters": does.on_enter,
        "on taking stairs": does.on_stairs,
        "when it is subdued": does.on_subdued,
        "for the worst hurt of those who win its room": does.lair_prize,
        "each round, for whoever it holds": does.holds.each_round if does.holds else (),
    }
    yield from (f"{when}: {describer.describe(effects)}" for when, effects in occasions.items() if effects)


def _senses(describer: EffectDescriber, does: Mechanics) -> Iterator[str]:
    if does.light:
        yield f"lights a {does.light}’ radius"
    if does.flame:
        yield "can kindle another light"
    if does.dark_sight:
        yield f"sees {does.dark_sight}’ in the dark"
    if does.senses:
        yield describer.describe(does.senses)
    if does.carries:
        yield f"carries {does.carries:,} coins of weight without feeling it"


def _tactics(describer: EffectDescriber, does: Mechanics) -> Iterator[str]:
    yield from (_attack_details(describer, each) for each in does.attacks)
    if does.hp_per_attack:
        yield f"makes one attack for every {counted(does.hp_per_attack, 'hit point')} that it has left"
    if does.reach:
        yield f"closes and strikes in one round from {does.reach}’"
    if does.long_reach:
        yield f"strikes from {does.long_reach}’"
    if does.surprises:
        yield f"surprises on {does.surprises}" if does.surprises.probability else "never surprises"
    if does.surprised:
        yield f"is surprised on {does.surprised}" if does.surprised.probability else "is never surprised"
    if does.initiative:
        yield _INITIATIVE[does.initiative]
    if does.stance:
        yield _stance(does.stance)
    if does.nerve:
        yield _morale_override(does.nerve)
    yield from (f"comes with {_companions(describer, each)}" for each in does.company)
    if does.spoils:
        yield _extra_treasure(does.spoils)


def _class_abilities(_: EffectDescriber, does: Mechanics) -> Iterator[str]:
    if spells := does.repertoire:
        slots = joined(f"{count} of level {level}" for level, count in enumerate(spells.slots, 1) if count)
        odds = f", on a {spells.chance} chance" if spells.chance else ""
        yield f"has random {id_as_words(spells.tradition)} spells{odds}: {slots}"
    if does.casts:
        yield f"casts {id_as_words(does.casts)} spells"
    if scrolls := does.scrolls:
        tradition = id_as_words(scrolls.tradition)
        yield f"reads {tradition} scrolls from level {scrolls.from_level}, with a {scrolls.fumble} chance of error"
    if stab := does.back_stab:
        yield f"{stab.to_hit:+} to hit and {_multiplied(stab.times)} against a surprised foe"


def _bonuses(modifiers: Mapping[Key, int], kind: str = "") -> str:
    """Such as `-1 to hit and damage, +2 to AC`."""
    alike: dict[int, list[str]] = {}
    for stat, bonus in modifiers.items():
        alike.setdefault(bonus, []).append(_STATS.get(stat) or id_as_words(stat))
    return ", ".join(f"{bonus:+} to {kind}{joined(stats)}" for bonus, stats in alike.items())


def _minimum_stat(figure: str, value: int) -> str:
    if figure == "speed":
        return f"moves at least {value}’ a turn"
    if figure == "thac0":
        return f"THAC0 {notation.thac0(value)} or better"
    return f"AC {notation.armour_class(value)} or better" + (" against missiles" if figure == "missile_ac" else "")


def _multiplied(times: int) -> str:
    return f"{_MULTIPLES[times]} damage" if times in _MULTIPLES else f"{times} times the damage"


def _stance(stance: str) -> str:
    return "attacks on sight" if stance == "attacks" else f"is {stance} on first meeting"


def _affliction(describer: EffectDescriber, what: str) -> str:
    """`what` is a condition, a damage type or a cause of death."""
    if what in _AFFLICTIONS:
        return _AFFLICTIONS[what]
    name = describer.condition_name(what)
    return _damage_types([what]) if name == what else f"being {name.lower()}"


def _damage_types(types: Iterable[str]) -> str:
    return joined((_ATTACKS.get(each) or id_as_words(each) for each in types), "or")


def _defence(defence: Defence) -> str:
    harm = _damage_types(defence.against) or "any attack"
    if defence.unless:
        harm += f" (other than {_damage_types(defence.unless)})"
    taken = {
        "no damage": defence.proof,
        "half damage": defence.halves,
        "double damage": defence.doubles,
        f"{defence.each_die:+} on each die of damage": defence.each_die,
    }
    saves = {f"saves at {defence.saves:+}": defence.saves, "never fails a save": defence.always_saves}
    takes, resists = (joined(text for text, holds in each.items() if holds) for each in (taken, saves))
    if takes:
        return f"takes {takes} from {harm}" + (f", and {resists} against it" if resists else "")
    return f"{resists} against {harm}" if resists else ""


def _versus(describer: EffectDescriber, versus: OpponentModifier) -> str:
    changes = [
        _bonuses(versus.modifiers),
        _stance(versus.stance) if versus.stance else "",
        "they cannot strike in melee until they are struck" if versus.bars else "",
    ]
    return f"against {describer.victims(versus.against)}: {joined(filter(None, changes))}"


def _hit_condition(rider: OnHitEffect) -> str:
    hits = "a hit" if rider.hits == 1 else f"{rider.hits} hits in one round"
    rolls = [
        f"on a natural {rider.from_roll} or more" if rider.from_roll else "",
        f"by {rider.by_margin} or more" if rider.by_margin else "",
    ]
    terms = [id_as_words(rider.name) if rider.name != "any" else "", joined(filter(None, rolls), "or")]
    return f"on {hits} ({', '.join(filter(None, terms))})" if any(terms) else f"on {hits}"


def _attack_details(describer: EffectDescriber, options: AttackOptions) -> str:
    bonus = f"{options.to_hit:+} to hit"
    if options.against:
        bonus += f" {describer.victims(options.against)}"
    if options.after:
        bonus += f" once its {options.after} has hit"
    if options.opening:
        bonus += " the first time"
    terms = [
        options.feet and f"range {options.feet}’",
        options.shoots and f"may be made from afar with {a_or_an(describer.name(options.shoots).lower())}",
        options.chance and f"chosen on a {options.chance} chance",
        options.limit and f"{counted(options.limit.times, 'use')} in {options.limit.per}",
        options.together > 1 and f"it takes {options.together} of them",
        options.to_hit and bonus,
        options.target_ac is not None and f"rolled against AC {notation.armour_class(options.target_ac)}",
        options.charge and f"charges from {options.charge}’ or more",
        options.swoop and "swoops on the surprised",
        options.times != 1 and f"for {_multiplied(options.times)}",
        options.types and f"counts as {joined(map(id_as_words, options.types))}",
    ]
    text = ", ".join(str(each) for each in terms if each)
    return f"{options.name}: {text}" if text else ""


def _morale_override(override: MoraleOverride) -> str:
    figure = "its other morale" if override.morale is None else f"morale {override.morale}"
    return f"has {figure}{_MORALE_CONDITIONS[override.when].format(override.least)}"


def _companions(describer: EffectDescriber, company: Companions) -> str:
    kinds = [quantity_of(company.count, describer.name(each)) for each in company.monsters]
    if company.classes:
        classes = joined(map(id_as_words, company.classes), "or")
        kinds.append(f"{quantity_of(company.count, company.role)} ({classes} of level {company.level})")
    terms = [
        joined(kinds, "or"),
        f"for every {company.per}" if company.per else "",
        f"in a group of {company.among} or more" if company.among > 1 else "",
        "in its lair" if company.lair else "",
        f"on a {company.chance} chance" if company.chance else "",
        f"or else {_companions(describer, company.otherwise)}" if company.otherwise else "",
    ]
    return ", ".join(filter(None, terms))


def _extra_treasure(spoils: ExtraTreasure) -> str:
    name = spoils.name or spoils.valuables
    what = f"{quantity_of(spoils.count, name)} worth" if name else "coins worth"
    each = "" if spoils.count == Dice.fixed(1) else " each"
    where = {"anywhere": "", "wandering": " when wandering", "lair": " in its lair"}[spoils.where]
    odds = f", on a {spoils.chance} chance" if spoils.chance else ""
    return f"has {what} {spoils.worth}{each}{where}{odds}"
