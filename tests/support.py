"""Small adventures and parties, for tests to play through `Game.execute`."""

import json
import re
import textwrap
from pathlib import Path

import pytest

from tenfoot.language.load import draft_from_source, require_valid_module
from tenfoot.play.session.narrator import Narrator
from tenfoot.play.session.words import read_words
from tenfoot.project.open import read_draft
from tenfoot.srd.catalog.load import load_world
from tenfoot.syntax.findings import Source
from tenfoot_engine.game import commands
from tenfoot_engine.game.encounter.start import start_encounter
from tenfoot_engine.game.game import Game
from tenfoot_engine.game.state.adventure import Adventure
from tenfoot_engine.game.world.spawning import spawn_groups
from tenfoot_engine.model.dice import Dice
from tenfoot_engine.model.dungeon import RoomMonsters
from tenfoot_engine.model.monsters import MonsterGroupSpec
from tenfoot_engine.model.party import MemberSpec
from tenfoot_engine.rules.character_creation import PartyRoller
from tenfoot_engine.rules.conditions import add_condition

ROOT = Path(__file__).resolve().parents[1]
SAMPLE = ROOT / "adventures" / "drowned-bell.yaml"
CINDER_STAIR = ROOT / "adventures" / "cinder-stair"
BEES = ROOT / "adventures" / "nobody-told-the-bees"
TINKER = ROOT / "adventures" / "tinkers-descent"
FENLAND = ROOT / "tests" / "data" / "fenland"
EVERYTHING = ROOT / "tests" / "data" / "everything"
SHARED = ROOT.parent / "shared"
needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="the shared data is not beside this checkout")

FUNHOUSE = ROOT / "tests" / "data" / "funhouse.yaml"
LIVING = ROOT / "tests" / "data" / "living.yaml"
PEOPLE = ROOT / "tests" / "data" / "people.yaml"
THIRTY_ROOMS = ROOT / "tests" / "data" / "thirty-rooms.yaml"
GALLERY = ROOT / "tests" / "data" / "gallery.yaml"
OVERLAND = ROOT / "tests" / "data" / "overland.yaml"
FOREIGN = sorted(path for kind in ("osrlib-adventures", "watabou") for path in (SHARED / "data" / kind).glob("*.json"))

FIRST, SECOND, THIRD = "character-1", "character-2", "character-3"
LEVEL_FIELDS = ("rooms", "doors", "links", "traps", "features", "wandering", "terrain", "restock")
DIRECTIONS = {"n": "north", "e": "east", "s": "south", "w": "west"}


def member(class_id="fighter", level=1, hp=8, equip=("sword", "torch", "tinder_box"), spells=(), **scores):
    return MemberSpec(
        class_id, level, None, dict.fromkeys(load_world().attributes, 10) | scores, hp, tuple(equip), tuple(spells)
    )


def hero(**changes):
    """Someone whom no small fight can kill."""
    return member(**{"level": 9, "hp": 900} | changes)


def document(drawing, **fields):
    """An adventure of one level, with no wandering monsters unless they are asked for."""
    level = {"map": drawing, "wandering": "none"} | {key: fields.pop(key) for key in LEVEL_FIELDS if key in fields}
    return {"format": 1, "name": "Test", "dungeons": {"crypt": {"levels": {"1": level}}}} | fields


def crypt(fields):
    """Two rooms and a door, with the given YAML in place of what it names."""
    parts = {"map": "map: |\n  @.1.+.2.\n", "wandering": "wandering: none\n"}
    parts["rooms"] = "rooms:\n  hall: {at: 1}\n  vault: {at: 2}\n"
    for part in filter(None, re.split(r"(?m)^(?=\w)", textwrap.dedent(fields).strip("\n") + "\n")):
        parts[part.partition(":")[0]] = part
    level = "".join(parts.pop(key) for key in ("map", *LEVEL_FIELDS) if key in parts)
    opening = "format: 1\nname: Test\ndungeons:\n  crypt:\n    levels:\n      1:\n"
    return opening + textwrap.indent(level, " " * 8) + "".join(parts.values())


def compiled(text):
    return require_valid_module(draft_from_source(Source("test.yaml", text.split("\n")), load_world()))


def module_at(path):
    return require_valid_module(read_draft(path, load_world()))


def adventure(written):
    return Adventure(load_world(), compiled(json.dumps(written)))


class Session:
    """A game, with everything that it has reported so far."""

    def __init__(self, prepared, party=None, seed=1):
        self.party = PartyRoller(prepared.book, tuple(party or [hero()])).roll(seed)
        self.game = Game.new(prepared, self.party, seed)
        self.view = self.game.party_view
        self.events = []
        self.narrator = Narrator(self.game.state, read_words())

    def do(self, command):
        """Gives the codes of its events."""
        result = self.game.execute(command)
        assert result.accepted, result.rejections
        assert not any("{" in self.narrator.text(event) for event in result.events)
        self.events += result.events
        return [event.code for event in result.events]

    def refusal(self, command):
        result = self.game.execute(command)
        assert not result.accepted
        assert self.narrator.text(result.rejections[0])
        return result.rejections[0].code

    def then(self, *commands_):
        for command in commands_:
            self.do(command)
        return self

    def give(self, item_id, who=FIRST):
        """Gives the id that commands know it by."""
        self.do(commands.GrantItem(who, item_id))
        pieces = self.game.state.party.member(who).pack.pieces
        return pieces[-1].id if pieces and pieces[-1].kind == item_id else item_id

    def afflict(self, condition, who=FIRST):
        state = self.game.state
        add_condition(state.referee, self.foes[who] if isinstance(who, int) else state.party.member(who), condition)
        if state.encounter:
            state.encounter.needs_full_rules = True
        return self

    def meet(self, monster, count=1, feet=5, stance="hostile"):
        """An encounter with hostile monsters, in which nobody is surprised."""
        state = self.game.state
        groups = spawn_groups(
            state, (MonsterGroupSpec((monster,), Dice.fixed(count)),), state.referee.stream("encounter"), "usual"
        )
        start_encounter(state, groups, RoomMonsters((), stance, aware=True, expected=True, distance=feet, usual=True))
        self.foes = list(groups[0].foes)
        return self

    def battle(self, monster, count=1, feet=5):
        return self.meet(monster, count, feet).then(commands.EngageBattle())

    def round(self, action, who=FIRST, **fields):
        """One member's declaration, with the rest holding."""
        if action == "attack" or (action == "use_item" and not fields.get("item_id", "item").startswith("item")):
            fields.setdefault("target_group_id", "group-1")
        own = commands.BattleDeclaration(who, action, **fields)
        able = [each.id for each in self.party if each.can_act]
        return commands.ResolveBattleRound(
            tuple(own if each == who else commands.BattleDeclaration(each, "hold") for each in able)
        )

    def enter(self):
        self.do(commands.EnterDungeon("crypt"))
        return self

    def light(self):
        while not self.view.lit():
            self.do(commands.LightSource(FIRST, "torch"))
        return self

    def walk(self, steps):
        """`e` is a step east, and `E` opens the door on that side."""
        for step in steps:
            self.do((commands.OpenDoor if step.isupper() else commands.MoveParty)(DIRECTIONS[step.lower()]))
        return self

    def orders(self, action, abreast=3, group="group-1", **fields):
        able = [member for member in self.party if member.can_act]
        return commands.ResolveBattleRound(
            tuple(
                commands.BattleDeclaration(each.id, action, group, each.stats.best_melee_weapon, **fields)
                if place < abreast or action == "move"
                else commands.BattleDeclaration(each.id, "hold")
                for place, each in enumerate(able)
            )
        )

    def fight(self):
        if self.view.mode() == "encounter":
            self.do(commands.EngageBattle())
        while self.view.mode() == "battle":
            foes = self.view.nearest_opponents()
            if foes is None or foes.distance > 5:
                self.do(self.orders("hold"))
            else:
                self.do(self.orders("attack", self.view.abreast(), foes.id))
        return self

    def told(self, code):
        """The facts of each event whose code starts so."""
        return [event.facts for event in self.events if event.code.startswith(code)]

    @property
    def objectives(self):
        return [each.objective.name for each in self.view.story_view().objectives()]

    @property
    def journal(self):
        return [text for _, text in self.game.state.story.journal]

    @property
    def square(self):
        return self.game.state.square.x, self.game.state.square.y

    @property
    def turn(self):
        return self.game.state.referee.round // 60


def in_town(party=None, **fields):
    return Session(adventure(document("@", **fields)), party)


def play(drawing, party=None, seed=1, **fields):
    return Session(adventure(document(drawing, **fields)), party, seed).enter()


def plays(count, drawing, party=None, **fields):
    """The same adventure on each of many seeds."""
    prepared = adventure(document(drawing, **fields))
    return [Session(prepared, party, seed).enter() for seed in range(count)]


def share(flags):
    flags = list(flags)
    return sum(map(bool, flags)) / len(flags)
