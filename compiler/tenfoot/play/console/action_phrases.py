"""Phrases each action as a player would type it. Completion, matching and replay all use the same phrase."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, fields
from typing import Any, Literal

from tenfoot.play.session.json_codec import COMMAND_TYPE_KEY, command_json
from tenfoot.play.session.narrator import Narrator
from tenfoot_engine.game import commands as c
from tenfoot_engine.game.maps.dungeon_map import NO_DOOR
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.view.possible_actions import Action
from tenfoot_engine.model.geometry import Direction
from tenfoot_engine.model.mechanics import PEACEFUL
from tenfoot_engine.model.spells import Spell
from tenfoot_engine.rules.creatures import Creature

VERBS: dict[type, str] = {
    c.EnterDungeon: "enter",
    c.PurchaseEquipment: "buy",
    c.SellTreasure: "sell",
    c.BankCoins: "bank",
    c.PurchaseHealing: "temple",
    c.RecruitCharacter: "recruit",
    c.ReorderParty: "order",
    c.EquipItem: "equip",
    c.UnequipItem: "unequip",
    c.LightSource: "light",
    c.ExtinguishSource: "douse",
    c.GiveItems: "give",
    c.SalvageItems: "salvage",
    c.Rest: "rest",
    c.PrepareSpells: "prepare",
    c.LearnSpell: "learn",
    c.CastSpell: "cast",
    c.MoveParty: "go",
    c.TurnParty: "face",
    c.UseStairs: "stairs",
    c.TravelToTown: "home",
    c.Travel: "travel",
    c.Forage: "forage",
    c.SearchCountry: "scout",
    c.OpenDoor: "open",
    c.CloseDoor: "close",
    c.WedgeDoor: "wedge",
    c.UnwedgeDoor: "unwedge",
    c.ListenAtDoor: "listen",
    c.ForceDoor: "force",
    c.PickLock: "pick",
    c.Search: "search",
    c.InspectTreasure: "inspect",
    c.RemoveTreasureTrap: "disarm",
    c.TakeTreasure: "take",
    c.UseFeature: "use",
    c.Say: "say",
    c.Talk: "talk",
    c.Ask: "ask",
    c.Offer: "offer",
    c.HireRetainer: "hire",
    c.DismissRetainer: "dismiss",
    c.AttackPerson: "attack",
    c.GuessRiddle: "guess",
    c.DropItems: "drop",
    c.UseItem: "use",
    c.Throw: "throw",
    c.Wait: "wait",
    c.Parley: "parley",
    c.Evade: "flee",
    c.TurnUndead: "turn",
    c.EngageBattle: "engage",
}
_BATTLE_VERBS = {
    "use_item": "use",
    "turn_undead": "turn",
    "fighting_withdrawal": "withdraw",
    "hold_doorway": "doorway",
    "to": "go",
}


@dataclass(frozen=True)
class PhrasePart:
    """A phrase's argument. `actor` and `usual` parts get a default if omitted, but the player picks `asked` ones."""

    text: str
    role: Literal["actor", "usual", "asked"] = "asked"
    joiner: str = ""  # the word before it


@dataclass(frozen=True)
class Phrase:
    verb: str
    parts: tuple[PhrasePart, ...]

    def to_text(self, actor: bool = True) -> str:
        parts = [f"{part.joiner} {part.text}" for part in self.parts if part.text and (actor or part.role != "actor")]
        return " ".join(" ".join([self.verb, *parts]).split())


def verb_of(action: Action) -> str:
    if isinstance(action, c.BattleDeclaration):
        word = action.move if action.action == "move" and action.move else action.action
        return "subdue" if action.subdue else _BATTLE_VERBS.get(word, word)
    return VERBS[type(action)]


def in_peaceful_encounter(state: State) -> bool:
    """Whether the party is in an encounter with monsters that would let it walk away."""
    encounter = state.encounter
    return state.mode == "encounter" and encounter is not None and encounter.stance in PEACEFUL


class PhraseBuilder:
    def __init__(self, state: State, narrator: Narrator) -> None:
        self._state, self._narrator = state, narrator

    def command_text(self, command: c.Command) -> str:
        if command == c.Evade() and in_peaceful_encounter(self._state):
            return "leave"
        if isinstance(command, c.ResolveBattleRound):
            return self._round_text(command)
        if isinstance(command, c.RefereeCommand):
            return _referee_command_text(command)
        return self.phrase(command).to_text()

    def phrase(self, action: Action) -> Phrase:
        given = {each.name: getattr(action, each.name) for each in fields(action)}
        parts = list(self._parts(action, given))
        if "character_id" in given:
            actor = self.actor_part(given["character_id"])
            parts.append(PhrasePart(actor.text, "asked", "for") if isinstance(action, c.PurchaseHealing) else actor)
        return Phrase(verb_of(action), tuple(parts))

    def actor_part(self, member_id: str) -> PhrasePart:
        return PhrasePart(self._narrator.creature_name(member_id), "actor", "by")

    def _round_text(self, command: c.ResolveBattleRound) -> str:
        actors: dict[str, list[str]] = {}
        for each in command.declarations:
            if each.action != "hold":
                order = self.phrase(each).to_text(actor=False)
                actors.setdefault(order, []).append(self._narrator.creature_name(each.character_id))
        everyone = len(command.declarations)
        orders = [
            order if len(names) == everyone else f"{order} by {', '.join(names)}" for order, names in actors.items()
        ]
        return "; ".join(orders) or "hold"

    def _parts(self, action: Action, given: dict[str, Any]) -> Iterator[PhrasePart]:
        names = self._narrator
        match action:
            case c.EnterDungeon():
                dungeons = {each.id: each.name for each in self._state.adventure.module.dungeons}
                yield PhrasePart(dungeons.get(action.dungeon_id, action.dungeon_id))
            case c.Travel():
                yield PhrasePart(names.place_name(action.destination))
            case c.ReorderParty():
                before = [each.id for each in self._state.party.members]
                yield PhrasePart(", ".join(map(names.creature_name, _moved_to_front(action.order, before))))
            case c.PrepareSpells():
                yield PhrasePart(
                    ", ".join(names.spell_name(each.spell_id, each.reversed) for each in action.selections)
                )
            case c.RecruitCharacter():
                classes = self._state.book.world.classes
                yield PhrasePart(classes[action.class_id].name if action.class_id in classes else "")
                yield PhrasePart(names.creature_name(action.fallen_id), "asked", "for")
                return
            case c.Say():
                yield PhrasePart(action.words)
            case c.Talk() | c.AttackPerson() | c.HireRetainer():
                yield PhrasePart(names.person_name(action.person_id), joiner="to" * isinstance(action, c.Talk))
                if (fee := given.get("fee")) is not None:
                    yield PhrasePart(f"{fee} {self._state.book.rules.standard_coin}", "usual", "for")
            case c.Ask():
                yield PhrasePart(self._question(action.topic_id))
            case c.Offer():
                coins = ", ".join(f"{count} {name}" for name, count in action.coins.items())
                yield PhrasePart(coins or names.item_name(action.item_id or ""))
                yield PhrasePart(names.person_name(action.person_id), joiner="to")
                return
            case c.DismissRetainer():
                yield PhrasePart(names.creature_name(action.retainer_id))
            case c.Evade():
                yield PhrasePart("" if action.drop == "none" else action.drop, "usual", "dropping")
            case c.BattleDeclaration(action="move", cell=tuple(cell)):
                member = self._state.party.member(action.character_id)
                yield PhrasePart(names.offset(cell[0] - member.x, cell[1] - member.y))
            case c.BattleDeclaration(action="attack"):
                target = next(iter(action.targets), action.target_group_id or "")
                yield PhrasePart(names.creature_name(target), "asked" if action.targets else "usual")
                yield PhrasePart(
                    names.item_name(action.weapon_id) if action.weapon_id else "bare hands", "usual", "with"
                )
                yield PhrasePart(names.item_name(action.item_id or ""), "usual", "using")
                return
        yield from (PhrasePart(given[name]) for name in ("direction", "facing") if name in given)
        if "direction" in given and not isinstance(action, c.MoveParty):
            yield PhrasePart(self._door_name(given["direction"]), "usual")
        if "kind" in given:
            yield PhrasePart(given["kind"].replace("_", " "), "usual")
        if "service" in given:
            yield PhrasePart(given["service"].replace("_", " "))
        if "feature_id" in given:
            yield PhrasePart(
                names.feature_name(given["feature_id"]), "usual" if isinstance(action, c.TakeTreasure) else "asked"
            )
        if things := [*given.get("item_ids", ()), *filter(None, [given.get("item_id")])]:
            counts = Counter(map(names.item_name, things)).items()
            yield PhrasePart(", ".join(name if count == 1 else f"{count} {name}" for name, count in counts))
        if given.get("coins"):
            yield PhrasePart(", ".join(f"{count} {name}" for name, count in given["coins"].items()), "usual")
        yield from self._spell_and_target_parts(given, thrown=verb_of(action) == "throw")
        for name, joiner in (("recipient_id", "to"), ("fallen_id", "from")):
            if given.get(name):
                yield PhrasePart(names.creature_name(given[name]), "asked", joiner)

    def _question(self, topic_id: str) -> str:
        person = self._state.adventure.people.get(self._state.people.talking_to)
        return next((each.ask for each in (person.topics if person else ()) if each.id == topic_id), topic_id)

    def _door_name(self, direction: Direction) -> str:
        state = self._state
        way = state.square.way(direction) if state.square else None
        known = way is not None and way.door != NO_DOOR and state.dungeons.doors[way.door].known
        return state.dungeon_map.doorways[way.door].door.name if way and known else ""

    def _spell_and_target_parts(self, given: dict[str, Any], thrown: bool) -> Iterator[PhrasePart]:
        reverse, mode = bool(given.get("reversed")), given.get("mode") or given.get("spell_mode")
        spell: Spell | None = self._state.book.world.spells.get(given.get("spell_id") or "")
        if spell is not None:
            yield PhrasePart(
                self._narrator.spell_name(spell.id, reverse), "asked", "for" if given.get("item_id") else ""
            )
            uses = spell.reversed.uses if reverse and spell.reversed else spell.uses
            yield PhrasePart("" if mode in (None, uses[0].id) else str(mode).replace("_", " "), "usual", "as")
        elif mode:
            yield PhrasePart(str(mode).replace("_", " "), "asked", "as")
        targets = given.get("targets") or filter(None, [given.get("target_id") or given.get("target_group_id")])
        if aimed := list(dict.fromkeys(targets)):
            # An enemy can be chosen by default, but the player must choose a friend, or a foe on a grid.
            friend = any(member.id in aimed for member in (*self._state.party.members, *self._state.party.allies))
            asked = friend or (self._state.book.on_grid and self._creature(aimed[0]) is not None)
            joiner = "at" if thrown else "on"
            yield PhrasePart(", ".join(map(self._narrator.creature_name, aimed)), "asked" if asked else "usual", joiner)

    def _creature(self, creature_id: str) -> Creature | None:
        return next((each for each in self._state.all_creatures() if each.id == creature_id), None)

    def whereabouts(self, action: Action) -> str:
        """On a grid, where its target stands from the member who acts."""
        if not (self._state.book.on_grid and isinstance(action, c.BattleDeclaration) and action.targets):
            return ""
        actor, target = self._state.party.member(action.character_id), self._creature(action.targets[0])
        return "" if target is None else self._narrator.offset(target.x - actor.x, target.y - actor.y)


def _referee_command_text(command: c.RefereeCommand) -> str:
    arguments = command_json(command)
    name = arguments.pop(COMMAND_TYPE_KEY)
    given = [f"{field}={json.dumps(value, ensure_ascii=False)}" for field, value in arguments.items() if value != ""]
    return " ".join(["ref", name, *given])


def _moved_to_front(order: tuple[str, ...], before: list[str]) -> tuple[str, ...]:
    """The shortest prefix of `order` after which the other members keep their previous order."""
    fewest = (n for n in range(len(order)) if list(order[n:]) == [each for each in before if each not in order[:n]])
    return order[: max(1, next(fewest, len(order)))]


def summarise_phrases(phrases: list[Phrase]) -> str:
    """Merge many phrases of one verb into a line, like `give Rope | Torch to Elf | Thief`."""
    choices: dict[str, dict[str, None]] = {}
    for part in (part for phrase in phrases for part in phrase.parts if part.text and part.role != "actor"):
        choices.setdefault(part.joiner, {})[part.text] = None
    parts = tuple(PhrasePart(" | ".join(texts), joiner=joiner) for joiner, texts in choices.items())
    return Phrase(phrases[0].verb, parts).to_text()
