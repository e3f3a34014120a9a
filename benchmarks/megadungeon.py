"""A stocked and wired adventure of any size, for timing."""

import json
import random
import string

ROOMS_IN_A_ROW = 10
ROOMS_ON_A_LEVEL = 100
MONSTERS = ("2d4 goblins", "1d6 giant rats", "3 skeletons", "1d4 orcs", "1 gelatinous cube")
_CONTENTS = ("monsters:", "treasure:", "trap:")


def drawing(numbers: range, *, first: bool, last: bool) -> list[str]:
    """Rows of rooms, five squares by three. A lever in the first room opens the door A, which leads to the second."""
    rows = ["#" * (6 * ROOMS_IN_A_ROW + 1)]
    for start in range(0, len(numbers), ROOMS_IN_A_ROW):
        row = numbers[start : start + ROOMS_IN_A_ROW]
        floor = "#" + ".....#" * len(row)
        rows += [floor, "#" + "+".join(f"{number:.<5}" for number in row) + "#", floor, "#+".ljust(len(floor), "#")]
    rows[1] = ("#@L" if first else "#<L") + rows[1][3:]
    rows[2] = rows[2].replace("+", "A", 1)
    rows[-1] = rows[0]
    rows[-2] = rows[-2][:-2] + (".#" if last else ">#")
    return rows


def megadungeon(rooms: int) -> str:
    lines = ["format: 1", "name: Megadungeon", "dungeons:", "  deep:", "    levels:"]
    levels = range(1, rooms // ROOMS_ON_A_LEVEL + 1)
    for level in levels:
        numbers = range((level - 1) * ROOMS_ON_A_LEVEL + 1, level * ROOMS_ON_A_LEVEL + 1)
        lines += [f"      {level}:", "        map: |"]
        lines += [" " * 10 + row for row in drawing(numbers, first=level == 1, last=level == levels[-1])]
        lines += [
            f"        doors: {{grate_{level}: {{at: A, requires: {{flag: raised_{level}}}}}}}",
            f"        features: {{lever_{level}: {{at: L}}}}",
            "        rooms:",
        ]
        for number in numbers:
            lines += [
                f"          room_{number}:",
                f"            at: {number}",
                f"            name: Room {number}",
                "            description: Dust lies thick on the flagstones, and something has walked through it.",
                f"            monsters: {MONSTERS[number % len(MONSTERS)]}",
                f"            treasure: [{number} sp, 2 gems worth 50 gp, potion of healing]",
                *["            trap: {damage: 1d6, save: breath}"] * (number % 5 == 0),
            ]
    lines += ["triggers:", *(f"  pull_{n}: {{when: {{used: lever_{n}}}, do: [set: raised_{n}]}}" for n in levels)]
    lines += ["quests:", f"  descent: {{objectives: {{bottom: {{when: {{entered: room_{rooms}}}}}}}, wins: true}}"]
    return "\n".join(lines) + "\n"


def puzzle_box(rooms: int) -> str:
    """Each level has 4 single-use keys and 30 levers, a third of which turn off again. Each opens a door further on."""
    dice, levels, triggers, items = random.Random(1), {}, {}, {}
    for level in range(1, rooms // ROOMS_ON_A_LEVEL + 1):
        numbers = range((level - 1) * ROOMS_ON_A_LEVEL + 1, level * ROOMS_ON_A_LEVEL + 1)
        rows = drawing(numbers, first=level == 1, last=numbers[-1] == rooms)
        pieces = "\n".join(rows).replace("A", "+").replace("L", ".").split("+")
        glyphs, doors, features = ["+"] * (len(pieces) - 1), {}, {}
        for count, place in enumerate(dice.sample(range(len(glyphs)), 34)):
            name, glyphs[place] = f"{level}_{count}", string.ascii_letters[count]
            feature = features[f"lever_{name}"] = {"at": f"room_{dice.choice(numbers[: place + 1])}"}
            requires = {"flag": f"raised_{name}"}
            pull = {"when": {"used": f"lever_{name}"}, "do": [{"set": f"raised_{name}"}]}
            if count < 4:
                feature["treasure"], items[f"key_{name}"] = f"key_{name}", {}
                requires = {"has": f"key_{name}", "consume": True}
            elif count % 3:
                triggers[f"pull_{name}"] = pull
            else:
                triggers[f"pull_{name}"] = pull | {"if": {"not": requires}, "repeat": True}
                triggers[f"push_{name}"] = pull | {
                    "if": requires,
                    "do": [{"set": f"raised_{name}", "to": False}],
                    "repeat": True,
                }
            doors[f"grate_{name}"] = {"at": glyphs[place], "requires": requires}
        drawn = "".join(piece + glyph for piece, glyph in zip(pieces, [*glyphs, ""], strict=True))
        keyed = {
            f"room_{n}": {"at": n, "monsters": MONSTERS[n % len(MONSTERS)], "treasure": f"{n} sp"} for n in numbers
        }
        levels[level] = {"map": drawn, "rooms": keyed, "doors": doors, "features": features}
    stages = [{"objectives": {name: {"when": {"entered": name}}}} for name in (f"room_{rooms}", "town")]
    quests = {"descent": {"stages": stages, "wins": True}}
    parts = {"dungeons": {"deep": {"levels": levels}}, "items": items, "triggers": triggers, "quests": quests}
    return json.dumps({"format": 1, "name": "Puzzle box"} | parts, indent=1)


def empty_halls(rooms: int) -> str:
    """The megadungeon with nothing in it to send a party home, so that a delve is all exploring."""
    lines = [line for line in megadungeon(rooms).splitlines() if not line.lstrip().startswith(_CONTENTS)]
    return (
        "\n".join(lines).replace("        map: |", "        lit: true\n        wandering: none\n        map: |") + "\n"
    )


def crowd(rooms: int) -> str:
    """The megadungeon with a person in each room. One of each person's 10 topics needs what the last one taught."""
    people, lore = {}, {}
    for number in range(1, rooms + 1):
        topics = {f"topic_{each}": {"says": f"Answer {each}."} for each in range(8)}
        topics["topic_0"]["topics"] = {"more": {"says": "More.", "do": [{"learn": f"fact_{number}"}]}}
        topics["gossip"] = {"says": "So you have heard.", "if": {"knows": f"fact_{max(1, number - 1)}"}}
        people[f"person_{number}"] = {"at": f"room_{number}", "stance": "friendly", "topics": topics}
        lore[f"fact_{number}"] = {"text": f"Fact {number}."}
    return f"{megadungeon(rooms)}people: {json.dumps(people, indent=1)}\nlore: {json.dumps(lore, indent=1)}\n".replace(
        "\n}", "\n }"
    )
