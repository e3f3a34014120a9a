"""Parses the referee's `ref ...` commands."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from tenfoot.play.console.matching import require_match
from tenfoot.play.console.parse import InputError, not_found_error
from tenfoot.play.session.playthrough import Playthrough
from tenfoot.srd.catalog.names import item_names, monster_names
from tenfoot.syntax.names import NameIndex
from tenfoot_engine.game import commands as c
from tenfoot_engine.game.maps.dungeon_map import NO_DOOR, location_of
from tenfoot_engine.game.referee_commands import door_commands
from tenfoot_engine.model.dice import Duration
from tenfoot_engine.model.geometry import DIRECTION_OFFSETS, Location
from tenfoot_engine.model.story import TOWN
from tenfoot_engine.story.consequences import DOOR_CHANGES

T = TypeVar("T")
_Parser = Callable[..., list[c.Command]]  # called with the game and the pattern's named groups

_COUNT = r"(?:(?P<count>\d*d\d+(?:[-+]\d+)?|\d{1,9}) )?"
_TO = r"(?: to (?P<member>.+))?"
_AT = r"(?: at (?P<feet>\d{1,9})(?: ?feet|')?)?"


@dataclass(frozen=True)
class RefereeVerb:
    usage: str
    pattern: str
    parse: _Parser


REFEREE_VERBS: dict[str, RefereeVerb] = {}  # by the word after `ref`


def _referee_verb(usage: str, pattern: str) -> Callable[[_Parser], _Parser]:
    def register(read: _Parser) -> _Parser:
        REFEREE_VERBS[usage.split()[0]] = RefereeVerb(f"ref {usage}", pattern, read)
        return read

    return register


def parse_referee_command(game: Playthrough, text: str) -> list[c.Command]:
    word, _, rest = " ".join(text.split()).partition(" ")
    form = REFEREE_VERBS.get(word.lower())
    if form is None:
        raise InputError(
            "\n  ".join(["The referee can:", "ref view", *(each.usage for each in REFEREE_VERBS.values())])
        )
    found = re.fullmatch(form.pattern, rest, re.IGNORECASE)
    if not found:
        raise InputError(f"Write it like `{form.usage}`.")
    return form.parse(game, **found.groupdict())


def _find(names: NameIndex[T], text: str, noun: str) -> T:
    found = names.find(text)
    if found is None:
        raise not_found_error(noun, text, names.suggest(text))
    return found


def _members(game: Playthrough, member: str | None) -> list[str]:
    party = game.state.party
    if member is None:
        return [each.id for each in party.living() or party.members]
    return [require_match(member, "member", {each.id: each.name for each in party.members})]


@_referee_verb("give [3] ITEM [to MEMBER]", rf"(?:(?P<count>\d{{1,9}}) )?(?P<thing>.+?){_TO}")
def _give(game: Playthrough, count: str | None, thing: str, member: str | None) -> list[c.Command]:
    book, taker, names = game.state.book, _members(game, member)[0], NameIndex[str]()
    if thing.lower() in book.coins:
        return [c.GrantCoins(taker, {thing.lower(): int(count or 1)})]
    for own in (*game.adventure_version.module.items, *game.adventure_version.module.magic_items):
        names.add(own.id, own.id, own.name)
    return [c.GrantItem(taker, _find(item_names(book.world, names), thing, "item"), int(count or 1))]


@_referee_verb("xp 500 [to MEMBER]", rf"(?P<amount>\d{{1,9}}){_TO}")
def _xp(game: Playthrough, amount: str, member: str | None) -> list[c.Command]:
    return [c.AwardXP(each, int(amount)) for each in _members(game, member)]


@_referee_verb("identify [ITEM]", r"(?P<thing>.*)")
def _identify(game: Playthrough, thing: str) -> list[c.Command]:
    owners = {piece: each.id for each in game.state.party.members for piece in each.pack.pieces if not piece.identified}
    labels = {piece.id: game.state.book.label(piece) for piece in owners}
    wanted = require_match(thing, "unidentified item", labels) if thing else None
    return [c.IdentifyItem(owner, piece.id) for piece, owner in owners.items() if wanted in (None, piece.id)]


@_referee_verb("spawn [2d4] MONSTER [at 30]", rf"{_COUNT}(?P<thing>.+?){_AT}")
def _spawn(game: Playthrough, count: str | None, thing: str, feet: str | None) -> list[c.Command]:
    book, parties = game.state.book, NameIndex[str]()
    distance = None if feet is None else int(feet)
    for party in book.world.npc_parties.values():
        parties.add(party.id, party.id, party.name)
    if party_id := parties.find(thing):
        return [c.SpawnNpcParty(party_id, count, distance)]
    monsters = monster_names([*game.adventure_version.module.monsters, *book.monsters.values()])
    return [c.SpawnMonsters(_find(monsters, thing, "monster")[0], count, distance_feet=distance)]


@_referee_verb("heal [MEMBER]", r"(?P<member>.*)")
def _heal(game: Playthrough, member: str) -> list[c.Command]:
    return list(map(c.MakeWhole, _members(game, member) if member else [each.id for each in game.state.party.members]))


@_referee_verb("goto ROOM | town | X,Y", r"(?:(?P<x>\d{1,6}) ?, ?(?P<y>\d{1,6})|(?P<room>.+))")
def _goto(game: Playthrough, x: str | None, y: str | None, room: str | None) -> list[c.Command]:
    dungeon_map, square = game.state.dungeon_map, game.state.square
    if room is None:
        square = square or next(iter(dungeon_map.entrances.values()))
        return [c.PlaceParty(Location(square.dungeon.id, square.level.number, (int(x or 0), int(y or 0))), arrive=True)]
    rooms = {key: centre.room.definition for key, centre in dungeon_map.room_centres.items() if centre.room}
    labelled = [key for key, each in rooms.items() if each.label == room]
    names = {TOWN: TOWN} | {key: each.name for key, each in rooms.items()}
    chosen = labelled[0] if labelled else require_match(room, "room", names)
    return [c.PlaceParty(None if chosen == TOWN else location_of(dungeon_map.find(chosen)), arrive=True)]


@_referee_verb(
    "door DOOR | SIDE open | close | unlock | lock | reveal | hide",
    r"(?P<door>.+) (?P<action>open|close|unlock|lock|reveal|hide)",
)
def _door(game: Playthrough, door: str, action: str) -> list[c.Command]:
    state = game.state
    if (side := door.lower()) in DIRECTION_OFFSETS:
        way = state.square.way(side) if state.square else None
        if way is None or way.door == NO_DOOR:
            raise InputError(f"There is no door to the {side}.")
        door_id = state.dungeon_map.doorways[way.door].door.id
    else:
        door_id = require_match(
            door, "door", {each.door.id: each.door.name or each.door.id for each in state.dungeon_map.doorways}
        )
    return door_commands(state.dungeon_map, door_id, DOOR_CHANGES[action.lower()], "referee")


@_referee_verb("wait 3 turns", r"(?P<span>\d{1,9} ?(?:round|turn|day)s?)")
def _wait(game: Playthrough, span: str) -> list[c.Command]:
    duration = Duration.parse(span)
    return [c.AdvanceTime(duration.amount.lowest, duration.unit)]


@_referee_verb("set FLAG [VALUE]", r"(?P<flag>\S+)(?: (?P<value>.+))?")
def _set(game: Playthrough, flag: str, value: str | None) -> list[c.Command]:
    text = value or "true"
    if re.fullmatch(r"-?[0-9]{1,18}", text):
        return [c.SetFlag(flag, int(text))]
    return [c.SetFlag(flag, {"true": True, "false": False}.get(text.lower(), text))]


@_referee_verb("quest QUEST start | advance | complete | fail", r"(?P<quest>.+) (?P<step>start|advance|complete|fail)")
def _quest(game: Playthrough, quest: str, step: str) -> list[c.Command]:
    quest_id = require_match(quest, "quest", {each.id: each.name for each in game.adventure_version.module.quests})
    steps = {"start": c.ActivateQuest, "advance": c.AdvanceQuest, "complete": c.CompleteQuest, "fail": c.FailQuest}
    return [steps[step.lower()](quest_id)]


@_referee_verb("end ENDING", r"(?P<ending>.+)")
def _end(game: Playthrough, ending: str) -> list[c.Command]:
    endings = {each.id: each.name for each in game.adventure_version.module.endings}
    return [c.EndAdventure(require_match(ending, "ending", endings))]


@_referee_verb("terrain TERRAIN to KIND", r"(?P<terrain>.+) to (?P<kind>.+)")
def _terrain(game: Playthrough, terrain: str, kind: str) -> list[c.Command]:
    placed = {key: each.name or key for key, each in game.state.dungeon_map.terrain.items()}
    kinds = {key: each.name for key, each in game.state.adventure.terrain_kinds.items()}
    return [c.SetTerrain(require_match(terrain, "terrain", placed), require_match(kind, "kind of terrain", kinds))]


@_referee_verb("objective OBJECTIVE reveal | complete", r"(?P<objective>.+) (?P<step>reveal|complete)")
def _objective(game: Playthrough, objective: str, step: str) -> list[c.Command]:
    story = game.state.story
    quests = sorted(game.adventure_version.module.quests, key=lambda quest: story.state_of(quest) == "active")
    owned = {each.id: (quest, each) for quest in quests for stage in quest.stages for each in stage.objectives}
    quest, found = owned[require_match(objective, "objective", {key: each.name for key, (_, each) in owned.items()})]
    return [(c.RevealObjective if step.lower() == "reveal" else c.CompleteObjective)(quest.id, found.id)]


def _register_text_verb(usage: str, command: Callable[[str], c.Command], pattern: str = ".+") -> None:
    """Register a `ref` command whose text is passed unchanged as the only argument."""
    _referee_verb(usage, f"(?P<text>{pattern})")(lambda _game, text: [command(text)])


_register_text_verb("fired TRIGGER", c.MarkTriggerFired, r"\S+")
_register_text_verb("roll 2d6", c.RollDice)
_register_text_verb("journal TEXT", c.AddJournalEntry)
_register_text_verb("note TEXT", c.RecordNote)
