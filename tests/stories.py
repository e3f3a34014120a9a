"""Small random adventures, drawn from the language's own lists of events, conditions and consequences.

A kind that is added to those lists is drawn at once, and raises KeyError here until it has a way to be written.
Every amount is fixed, so that the best rolls are the only ones.
"""

from typing import get_args

from mazes import ROOMS, WALLS, door_id
from support import document
from tenfoot.language.schema.story import CONDITION_FORMS, CONSEQUENCE_FORMS, EVENT_FORMS
from tenfoot_engine.model.story import QuestState, Recipient

PARTY_SIZE = 2
KEYS, FLAGS, MONSTERS = ("red", "blue"), ("up", "lit"), ("mole", "newt")
EFFECT, CHARM = "glowing", "glow_stone"
OWN_CONTENT = {
    "conditions": {EFFECT: {"name": "Glowing", "does": {"modifiers": {"attack": 1}}}},
    "monsters": {name: {"like": "zombie"} for name in MONSTERS},
}
GLOW = {"tireless": True, "uses": [{"id": "rub", "aim": "self", "effects": [{"inflict": EFFECT}]}]}


class Story:
    def __init__(self, dice):
        self.dice = dice
        self.walls = [wall for wall in WALLS if dice.random() < 0.85] or WALLS[:1]
        self.quests = ["main", "side"][: dice.randint(1, 2)]

    def maybe(self, chance, make):
        return make() if self.dice.random() < chance else {}

    def room(self):
        return f"r{self.dice.choice(ROOMS)}"

    def item(self):
        return self.dice.choice([*KEYS, *KEYS, CHARM])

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
        }
        return forms[dice.choice([*EVENT_FORMS, "entered", "entered", "used"])]()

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
            "all": lambda: {"all": [self.condition(depth + 1), self.condition(depth + 1)]},
            "any": lambda: {"any": [self.condition(depth + 1), self.condition(depth + 1)]},
            "not": lambda: {"not": self.condition(depth + 1)},
        }
        return forms[dice.choice([*CONDITION_FORMS, "has", "flag"] if depth < 2 else ["has", "flag"])]()

    def consequence(self):
        dice = self.dice
        name = dice.choice([*CONSEQUENCE_FORMS, "set", "set", "set", "give", "spawn", "move_to"])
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
        }
        options = {
            "to": self.flag_value,
            "who": lambda: dice.choice(get_args(Recipient)),
            "distance": lambda: 10,
        }
        value = values[name if form.value == "plain" else form.value]()
        return {name: value} | {each: options[each]() for each in form.options if dice.random() < 0.4}

    def consequences(self):
        return [self.consequence() for _ in range(self.dice.randint(1, 3))]

    def guard(self, chance, field="if"):
        return self.maybe(chance, lambda: {field: self.condition()})

    def gate(self):
        return {"requires": self.condition(), "each_time": self.dice.random() < 0.2}

    def door(self):
        dice = self.dice
        kinds = [{}] * 5 + [self.gate()] * 4 + [{"key": dice.choice(KEYS)}, {"secret": True}]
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
        return {"stages": stages, "wins": name == "main"} | starts

    def contents(self):
        dice = self.dice
        monsters = {"monsters": self.monsters(), "stance": dice.choice(["attacks", "indifferent"])}
        treasure = [self.item() for _ in range(dice.choice([0, 0, 1, 2]))] + [self.money()] * (dice.random() < 0.25)
        return {"treasure": treasure} | self.maybe(0.3, lambda: monsters)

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
        triggers = [
            {"when": self.event(), "do": self.consequences(), "repeat": dice.random() < 0.35} | self.guard(0.3)
            for _ in range(dice.randint(1, 5))
        ]
        keys = {key: self.maybe(0.15, lambda: {"cost": dice.choice(["10 gp", "200 gp"])}) for key in KEYS}
        made = document(
            "\n".join(map("".join, grid)),
            rooms={f"r{room}": {"at": room + 1} | self.contents() for room in ROOMS},
            doors={door_id(wall): {"at": letter} | self.door() for wall, letter in letters.items()},
            links={
                f"c{room}": {"at": "uvwxyz"[room], "kind": "chute", "to": to} | self.maybe(0.3, self.gate)
                for room, to in chutes.items()
            },
            features={f"lever{room}": {"at": f"r{room}"} for room in ROOMS},
            items=keys | {CHARM: {"kind": "miscellaneous", "does": GLOW}},
            triggers={f"t{number}": each for number, each in enumerate(triggers)},
            quests={name: self.quest(name) for name in self.quests},
            party={"levels": 1, "size": PARTY_SIZE},
            **OWN_CONTENT,
        )
        made["dungeons"]["crypt"]["levels"]["1"]["lit"] = True
        return made
