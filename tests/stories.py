"""Small random adventures, drawn from the language's own lists of events, conditions and consequences.

A kind that is added to those lists is drawn at once, and raises KeyError here until it has a way to be written.
Every amount is fixed, so that the best rolls are the only ones.
"""

import json
from typing import get_args

from mazes import ROOMS, WALLS, door_id
from support import document
from tenfoot.language.schema.story import BEFORE_FORMS, CONDITION_FORMS, CONSEQUENCE_FORMS, EVENT_FORMS
from tenfoot_engine.model.story import DoorAction, QuestState, Recipient

PARTY_SIZE = 2
KEYS, FLAGS, MONSTERS = ("red", "blue"), ("up", "lit"), ("mole", "newt")
EFFECT, CHARM, HORN = "glowing", "glow_stone", "horn"
COUNTER, SPELL = "tally", "shield"
MEMBERS = {"class": "dwarf", "alignment": "chaotic", "speaks": "gnoll"}
PEOPLE, TOPICS, LORE, FACTIONS, DEED = (
    ("ada", "bob", "cy"),
    ("tide", "toll"),
    ("omen", "tale"),
    ("moles", "newts"),
    "feat",
)
ARMS = ("then", "else", "passed", "failed")
SOCIAL = (
    "talked", "asked", "died", "joined", "learned", "deed", "standing", "alive", "with", "knows",
    "learn", "join", "dismiss", "betray",
)  # fmt: skip
ASSUMED = ("wearing", "weight", "plunder")  # the solver takes these to go the party's way, so play may differ
OWN_CONTENT = {
    "conditions": {EFFECT: {"name": "Glowing", "does": {"modifiers": {"attack": 1}}}},
    "monsters": {name: {"like": "gnoll", "morale": 12} for name in MONSTERS},
}
GLOW = {"tireless": True, "uses": [{"id": "rub", "aim": "self", "effects": [{"inflict": EFFECT}]}]}


class Story:
    def __init__(self, dice):
        self.dice = dice
        self.walls = [wall for wall in WALLS if dice.random() < 0.85] or WALLS[:1]
        self.living = dice.random() < 0.75  # the rest keep to keys, flags and doors, and so have more of those
        self.peopled = self.living and dice.random() < 0.6
        self.endings = ["glory", "doom"]
        self.quests = ["main", "side"][: dice.randint(1, 2)]

    def maybe(self, chance, make):
        return make() if self.dice.random() < chance else {}

    def room(self):
        return f"r{self.dice.choice(ROOMS)}"

    def kind(self, every_kind, common):
        social = [each for each in every_kind if each in SOCIAL]
        if self.peopled and self.dice.random() < 0.35:
            return self.dice.choice(social)
        others = [each for each in every_kind if each not in SOCIAL + ASSUMED]
        return self.dice.choice(others if self.living and self.dice.random() < 0.5 else common)

    def asked(self):
        return {"asked": self.dice.choice(TOPICS), "of": self.dice.choice(PEOPLE)}

    def standing(self, bounds):
        return {"standing": self.dice.choice(FACTIONS), self.dice.choice(bounds): self.dice.randint(-1, 2)}

    def place(self):
        return self.dice.choice([self.room()] * 4 + ["town", "crypt"])

    def door_id(self):
        return door_id(self.dice.choice(self.walls))

    def span(self):
        """They are far apart, so that a few turns of walking do not change which runs out first."""
        return f"{self.dice.choice([50, 127, 283, 611])} hours"

    def item(self):
        return self.dice.choice([*KEYS, *KEYS, CHARM, *[HORN] * self.living])

    def money(self):
        return f"{self.dice.choice([20, 200, 300, 500])} gp"

    def keys(self):
        return {"has": self.dice.choice(KEYS), "count": self.dice.choice([1, 1, 2])}

    def monsters(self):
        return f"{self.dice.randint(1, 2)} {self.dice.choice(MONSTERS)}"

    def flag_value(self):
        return self.dice.choice([True, True, True, False, 1, "ajar"])

    def event(self):
        dice = self.dice
        forms = {
            "entered": lambda: dice.choice(
                [{"entered": self.room()}] * 6
                + [{"entered": "town"}, {"entered": "crypt"}, {"entered": "crypt", "level": 1}]
            ),
            "acquired": lambda: {"acquired": self.item()},
            "defeated": lambda: {"defeated": dice.choice(MONSTERS)},
            "used": lambda: {"used": f"lever{dice.choice(ROOMS)}"},
            "flag": lambda: {"flag": dice.choice(FLAGS)} | self.maybe(0.4, lambda: {"is": self.flag_value()}),
            "left": lambda: {"left": self.place()},
            "cleared": lambda: {"cleared": self.room()},
            "opened": lambda: {"opened": self.door_id()},
            "closed": lambda: {"closed": self.door_id()},
            "sprung": lambda: {"sprung": "r5"},
            "battle": lambda: {"battle": dice.choice(["starts", "ends"])},
            "cast": lambda: {"cast": dice.choice([SPELL, "any"])},
            "quest": lambda: {"quest": dice.choice(self.quests), "is": dice.choice(get_args(QuestState)[1:])},
            **{kind: lambda kind=kind: {kind: dice.choice(PEOPLE)} for kind in ("talked", "died", "joined")},
            "asked": self.asked,
            "learned": lambda: {"learned": dice.choice(LORE)},
            "deed": lambda: {"deed": DEED},
            "standing": lambda: self.standing(["at_least"]),
            "after": lambda: {"after": self.span()} | self.maybe(0.6, lambda: {"since": self.event()}),
            "every": lambda: {"every": self.span()} | self.maybe(0.3, lambda: {"since": self.event()}),
        }
        kind = self.kind(EVENT_FORMS, ["entered", "entered", "entered", "acquired", "defeated", "used", "used", "flag"])
        if kind == "flag" and self.living and dice.random() < 0.4:
            return {"flag": COUNTER, "at_least": dice.randint(1, 3)}
        return forms[kind]() | self.maybe(0.1 * self.living, lambda: {"in": self.place()})

    def condition(self, depth=0):
        dice = self.dice
        forms = {
            "has": lambda: (
                dice.choice([{"has": self.money()}, {"has": dice.choice(KEYS), "count": dice.choice([1, 1, 2])}])
                | {"consume": dice.random() < 0.5}
            ),
            "flag": lambda: {"flag": dice.choice(FLAGS)} | self.maybe(0.2, lambda: {"is": self.flag_value()}),
            "effect": lambda: {"effect": EFFECT},
            "quest": lambda: {
                "quest": dice.choice(self.quests),
                "is": dice.choice(get_args(QuestState)),
            },
            **{trait: lambda trait=trait: {trait: MEMBERS[trait]} for trait in MEMBERS},
            "in": lambda: {"in": self.place()},
            "cleared": lambda: {"cleared": self.room()},
            **{kind: lambda kind=kind: {kind: dice.choice(PEOPLE)} for kind in ("alive", "with")},
            "asked": self.asked,
            "knows": lambda: {"knows": dice.choice(LORE)},
            "deed": lambda: {"deed": DEED},
            "standing": lambda: self.standing(["at_least", "at_most"]),
            "all": lambda: {"all": [self.condition(depth + 1), self.condition(depth + 1)]},
            "any": lambda: {"any": [self.condition(depth + 1), self.condition(depth + 1)]},
            "not": lambda: {"not": self.condition(depth + 1)},
        }
        common = ["has", "has", "flag", "flag", "effect", "quest", "all", "any", "not"]
        kind = self.kind(CONDITION_FORMS, common) if depth < 2 else dice.choice(["has", "flag"])
        if kind == "flag" and self.living and dice.random() < 0.4:
            return {"flag": COUNTER, dice.choice(["at_least", "at_least", "at_most"]): dice.randint(1, 3)}
        return forms[kind]()

    def effect(self, depth):
        dice = self.dice
        rows = [{"up_to": top, "effects": self.consequences(depth + 1)} for top in (3, 6)] if depth < 2 else []
        kinds = [{"heal": 1}, {"inflict": EFFECT, "who": "each"}]
        if rows:
            kinds += [{"roll": "1d6", "results": rows}, {"save": "death", "failed": rows[0]["effects"]}]
        return dice.choice(kinds)

    def consequence(self, depth):
        dice = self.dice
        common = ["set"] * 4 + ["give", "give", "spawn", "spawn", "move_to", "move_to", "coins", *get_args(DoorAction)]
        name = self.kind([*CONSEQUENCE_FORMS, "add", "add"], common) if depth < 2 else dice.choice(common)
        if name == "effect":
            return self.effect(depth)
        if name == "spawn" and self.living and dice.random() < 0.5:
            return {"spawn": self.monsters(), "in": self.room()}
        form = CONSEQUENCE_FORMS[name]
        values = {
            "set": lambda: dice.choice(FLAGS),
            "xp": lambda: 10,
            "text": lambda: "So it goes.",
            "items": lambda: dice.choice([self.item(), f"2 {dice.choice(KEYS)}"]),
            "coins": self.money,
            "monsters": lambda: dice.choice([self.monsters(), self.monsters(), "1 basic adventurers"]),
            "door": lambda: door_id(dice.choice(self.walls)),
            "place": lambda: dice.choice([self.room()] * 5 + ["town"]),
            "duration": lambda: "1 turn",
            "add": lambda: COUNTER,
            "item": lambda: dice.choice([dice.choice(KEYS), self.money()]),
            "room": self.room,
            "allies": self.monsters,
            "double": lambda: "user",
            "trap": lambda: "r5",
            "feet": lambda: "60 feet",
            "terrain": lambda: "flood",
            "ending": lambda: dice.choice(self.endings),
            "condition": self.condition,
            "chance": lambda: "2-in-6",
            "attribute": lambda: "str",
            "lore": lambda: dice.choice(LORE),
            "faction": lambda: dice.choice(FACTIONS),
            "person": lambda: dice.choice(PEOPLE[1:]),
        }
        options = {
            "to": self.flag_value,
            "who": lambda: dice.choice(get_args(Recipient)),
            "distance": lambda: 10,
            "by": lambda: dice.choice([1, 2, -1]),
            "modifier": lambda: 2,
            **dict.fromkeys(("then", "else", "passed", "failed"), lambda: self.consequences(depth + 1)),
        }
        needed = {"send": {"to": self.room()}, "terrain": {"becomes": dice.choice(["floor", "rock", "ward", "sigil"])}}
        value = values[name if form.value in ("plain", "flag") else form.value]()
        given = [each for each in form.options if each in options and dice.random() < (0.7 if each in ARMS else 0.4)]
        return {name: value} | {each: options[each]() for each in given} | needed.get(name, {})

    def consequences(self, depth=0):
        return [self.consequence(depth) for _ in range(self.dice.randint(1, 3 - bool(depth)))]

    def free_condition(self):
        return json.loads(json.dumps(self.condition()).replace('"consume": true', '"consume": false'))

    def riddle(self):
        return {"riddle": {"asks": "Who?", "answers": "me"} | self.maybe(0.4, lambda: {"wrong": self.consequences()})}

    def trigger(self):
        dice = self.dice
        if not self.living or dice.random() < 0.8:
            return {"when": self.event(), "do": self.consequences(), "repeat": dice.random() < 0.35} | self.guard(0.3)
        subjects = {"cast": SPELL, "take": self.room(), "open": self.door_id(), "leave": self.room()}
        action = dice.choice([*BEFORE_FORMS])
        before = {action: (subjects | {"use": f"lever{dice.choice(ROOMS)}"}).get(action, "any")}
        if action == "turn" or dice.random() < 0.5:
            return {"before": before, "if": self.free_condition(), "block": "No."}
        return {"before": before, "instead": self.consequences(), "repeat": dice.random() < 0.5} | self.guard(0.5)

    def feature(self, room):
        limit = self.maybe(0.6, lambda: {"limit": self.dice.choice(["once", "once each", "1 day"])})
        does = {"does": self.consequences()} | limit | self.guard(0.25, "requires") | self.maybe(0.15, self.riddle)
        return {"at": f"r{room}"} | self.maybe(0.25 * self.living, lambda: does)

    def habits(self):
        """Monsters that roam have no treasure to guard and no stance, so that the follower can pass them by."""
        roaming = {"stance": None, "treasure": []}
        kinds = [
            {"alarm": {"calls": [self.room(), self.room()]}, "flees_to": self.room()},
            {"restock": {"after": "1 day"} | self.maybe(0.4, lambda: {"treasure": self.item()})},
            {"patrol": {"through": [self.room(), self.room()]}} | roaming,
            {"listens": True} | roaming,
        ]
        return self.maybe(0.5 * self.living, lambda: self.dice.choice(kinds))

    def guard(self, chance, field="if"):
        return self.maybe(chance, lambda: {field: self.condition()})

    def gate(self):
        return {"requires": self.condition(), "each_time": self.dice.random() < 0.2}

    def door(self):
        dice = self.dice
        kinds = [{}] * 5 + [self.gate()] * 4 + [{"key": dice.choice(KEYS)}, {"secret": True}]
        kinds += [self.riddle()] * self.living
        return dice.choice([*kinds, {"sealed": True, "open": dice.random() < 0.5}])

    def objective(self):
        reveal = self.maybe(0.1, lambda: {"reveal": self.event()} | self.guard(0.5, "reveal_if"))
        return {"when": self.event(), "count": self.dice.choice([1] * 7 + [2])} | self.guard(0.2) | reveal

    def stage(self, number):
        dice = self.dice
        objectives = {f"o{number}{n}": self.objective() for n in range(dice.choice([1, 1, 1, 2]))}
        objectives |= self.maybe(0.1, lambda: {f"extra{number}": self.objective() | {"optional": True}})
        rewards = self.maybe(0.3, lambda: {"rewards": self.consequences()})
        return {"objectives": objectives, "completion": dice.choice(["all", "any"])} | rewards

    def quest(self, name):
        starts = self.maybe(0.2, lambda: {"starts": self.event()} | self.guard(0.3))
        stages = [self.stage(number) for number in range(self.dice.choice([1, 1, 2]))]
        fails = self.maybe(0.25 * self.living, lambda: {"fails": self.event()} | self.guard(0.3, "fails_if"))
        return {"stages": stages, "wins": name == "main"} | starts | fails

    def contents(self):
        dice = self.dice
        monsters = {"monsters": self.monsters(), "stance": dice.choice(["attacks", "indifferent"])}
        treasure = [self.item() for _ in range(dice.choice([0, 0, 1, 2]))] + [self.money()] * (dice.random() < 0.25)
        monsters |= self.maybe(0.5 * self.peopled, lambda: {"faction": dice.choice(FACTIONS)})
        return {"treasure": treasure} | self.maybe(0.35, lambda: monsters | self.habits())

    def written(self):
        dice = self.dice
        grid = [["#"] * 11 for _ in range(7)]
        chutes = {room: f"r{(room + dice.randint(1, 5)) % 6}" for room in ROOMS if dice.random() < 0.12}
        for room in ROOMS:
            x, y = room % 3 * 4, room // 3 * 4
            rows = ["..." if room else "@..", f".{room + 1}.", "uvwxyz"[room] + ".." if room in chutes else "..."]
            for row, glyphs in enumerate(rows):
                grid[y + row][x : x + 3] = glyphs
        letters = dict(zip(self.walls, "ABCDEFG", strict=False))
        for (one, other), letter in letters.items():
            grid[1 + (one // 3 + other // 3) * 2][1 + (one % 3 + other % 3) * 2] = letter
        grid[6][10] = "Z"
        triggers = [self.trigger() for _ in range(dice.randint(1, 5))]
        keys = {key: self.maybe(0.15, lambda: {"cost": dice.choice(["10 gp", "200 gp"])}) for key in KEYS}
        made = document(
            "\n".join(map("".join, grid)),
            rooms={f"r{room}": {"at": room + 1} | self.contents() for room in ROOMS},
            doors={door_id(wall): {"at": letter} | self.door() for wall, letter in letters.items()},
            links={
                f"c{room}": {"at": "uvwxyz"[room], "kind": "chute", "to": to} | self.maybe(0.3, self.gate)
                for room, to in chutes.items()
            },
            features={f"lever{room}": self.feature(room) for room in ROOMS},
            items=keys | {CHARM: {"kind": "miscellaneous", "does": GLOW}},
            triggers={f"t{number}": each for number, each in enumerate(triggers)},
            quests={name: self.quest(name) for name in self.quests},
            party={"levels": 1, "size": PARTY_SIZE},
            **OWN_CONTENT,
        )
        level = made["dungeons"]["crypt"]["levels"]["1"]
        level["lit"] = True
        level["terrain"] = {"corner": {"at": "Z"}}
        return self.with_living_parts(made, level) if self.living else made

    def with_living_parts(self, made, level):
        dice = self.dice

        def rarely():
            return self.consequences() if dice.random() < 0.2 else [{"journal": "Hush."}]

        made["terrain"] = {"ward": {"requires": self.free_condition()}, "sigil": {"on_enter": rarely()}}
        level["terrain"]["corner"]["each_turn"] = rarely()
        level["terrain"]["flood"] = {
            "at": f"r{dice.randint(1, 4)}",
            "kind": dice.choice(["floor", "floor", "ward", "rock"]),
        }
        level["rooms"]["r5"]["trap"] = {"damage": 1, "effects": rarely()} | self.maybe(
            0.5, lambda: {"resets": "1 round"}
        )
        uses = [{"id": "blow", "aim": "self", "effects": rarely()}]
        made["items"][HORN] = {"kind": "miscellaneous", "does": {"tireless": True, "uses": uses}}
        made["flags"] = {COUNTER: self.maybe(0.3, lambda: {"start": 1, "min": 0, "max": 3})}
        made["endings"] = {
            name: {"outcome": outcome} | self.maybe(0.15, lambda: {"when": self.event()} | self.guard(0.5))
            for name, outcome in zip(self.endings, ("victory", "defeat"), strict=True)
        }
        return self.with_people(made, level) if self.peopled else made

    def topics(self):
        def topic():
            does = self.maybe(0.35, lambda: {"do": self.consequences()})
            return {"says": "So.", "repeat": self.dice.random() < 0.15} | does | self.guard(0.3)

        first, second = topic(), topic()
        nested = self.dice.random() < 0.4
        return {"tide": first | {"topics": {"toll": second}}} if nested else {"tide": first, "toll": second}

    def person(self, name, rooms):
        """Only the first is ever one of a room's monsters, and that is never a room whose monsters roam."""
        dice = self.dice
        settled = [key for key, room in rooms.items() if not ({"patrol", "listens"} & room.keys())]
        at = dice.choice([*settled, "town"])
        person = {"like": "gnoll", "morale": 12, "at": at, "topics": self.topics()}
        person |= self.maybe(0.1, lambda: {"speaks": "gnoll", "alignment": "chaotic"})
        if name == PEOPLE[0]:
            side = self.maybe(0.5, lambda: {"faction": dice.choice(FACTIONS)})
            return person | side | {"stance": dice.choice(["friendly", "indifferent", "indifferent", "attacks"])}
        roles = [{"hire": {"fee": self.money()}, "hd": 1}, {"captive": at != "town"}, {}]
        return person | {"stance": "friendly"} | dice.choice(roles)

    def with_people(self, made, level):
        dice, secret = self.dice, [key for key, door in level["doors"].items() if door.get("secret")]
        made["people"] = {name: self.person(name, level["rooms"]) for name in PEOPLE}
        made["factions"] = {
            name: {"standing": dice.choice([0, 0, -2, -1, 2])} | self.maybe(0.5, lambda other=other: {"enemies": other})
            for name, other in (FACTIONS, FACTIONS[::-1])
        }
        made["lore"] = {
            name: {"text": "So they say.", "rumour": dice.random() < 0.3}
            | self.maybe(0.5 * bool(secret), lambda: {"reveals": dice.choice(secret)})
            for name in LORE
        }
        made["deeds"] = {DEED: {"when": self.event(), "standing": {dice.choice(FACTIONS): 2}} | self.guard(0.3)}
        return made


class Journey(Story):
    """A story whose dungeon lies across country, among two sites."""

    def place(self):
        return self.dice.choice([super().place(), super().place(), "ford", "cairn", "lane", "wilderness"])

    def route(self, start, end):
        gate = self.maybe(0.35, self.gate)
        return {
            "from": start,
            "to": end,
            "takes": "1 hour",
            "one_way": self.dice.random() < 0.2,
            "wandering": "none",
        } | gate

    def site(self):
        keyed = {key: value for key, value in self.contents().items() if key in ("treasure", "monsters", "stance")}
        return {key: value for key, value in keyed.items() if value} | {"hidden": self.dice.random() < 0.2}

    def written(self):
        dice, made = self.dice, super().written()
        made["sites"] = {"ford": self.site(), "cairn": self.site()}
        made["routes"] = {"lane": self.route("town", "ford"), "track": self.route("ford", "crypt")}
        made["routes"] |= self.maybe(0.4, lambda: {"pass": self.route(*dice.sample(["town", "crypt", "cairn"], 2))})
        made["rules"] = made.get("rules", {}) | {"deprivation_penalties": False}
        if dice.random() < 0.5:
            made["town"] = self.maybe(0.5, lambda: {"sells": "canoe"})
            between = dice.choice(["settled", "river"])
            made["wilderness"] = {
                "scale": 1,
                "wandering": "none",
                "map": f"0101 settled town\n0102 settled cairn\n0103 {between}\n0104 settled crypt",
            }
        return made
