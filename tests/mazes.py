"""Small random dungeons, and a search of every play of them that knows nothing of the solver."""

import json
from collections import Counter
from dataclasses import dataclass, replace

from support import compiled, document
from tenfoot_engine.story.interpreter import MAX_CASCADE_DEPTH

ROOMS = range(6)  # two rows of three
WALLS = [(0, 1), (1, 2), (3, 4), (4, 5), (0, 3), (1, 4), (2, 5)]
TOWN = -1
MOST_BOUGHT = 6
KEYS, FLAGS = ("red", "blue"), ("up", "lit")


def requirement(dice, depth=0):
    key, flag = dice.choice(KEYS), dice.choice(FLAGS)
    forms = [{"has": key}, {"flag": flag}, {"flag": flag}, {"not": {"flag": flag}}]
    if depth == 0:
        forms += [{"has": key, "consume": True}] * 3 + [{"has": key, "count": 2}, {"not": {"has": key}}]
        forms += [{word: [requirement(dice, 1), requirement(dice, 1)]} for word in ("any", "all")]
        forms += [{"any": [requirement(dice, 1), {"has": key, "consume": True}]}]
    return dice.choice(forms)


def gate(dice):
    return {"requires": requirement(dice), "each_time": dice.random() < 0.15}


@dataclass
class Maze:
    doors: dict  # by wall: a gate, or nothing for a plain door
    chutes: dict  # by room: where to, and any gate
    slides: dict  # by room: where its trap leads
    treasure: dict  # by room
    triggers: list
    goal: list  # objectives in order, or none
    sold: list  # the keys that the town sells


def roll_maze(dice):
    doors = {wall: gate(dice) if dice.random() < 0.45 else {} for wall in WALLS if dice.random() < 0.8}
    chutes = {
        room: (dice.choice([each for each in ROOMS if each != room]), gate(dice) if dice.random() < 0.2 else {})
        for room in ROOMS
        if dice.random() < 0.2
    }
    treasure = {}
    for key in dice.choices(KEYS, k=dice.randint(1, 4)):
        treasure.setdefault(dice.choice(ROOMS), []).append(key)
    gated = [door_id(wall) for wall, each in doors.items() if each]
    triggers = [each for room in dice.sample(ROOMS, dice.randint(1, 3)) for each in wiring(dice, room, gated)]
    goal = [objective(dice) for _ in range(dice.choices([0, 1, 2, 3], [2, 3, 3, 1])[0])]
    if goal and dice.random() < 0.4:
        goal.append({"when": {"entered": "town"}})
    slides = {room: (room + dice.randint(1, 5)) % 6 for room in ROOMS if dice.random() < 0.07}
    sold = [dice.choice(KEYS)] if dice.random() < 0.25 else []
    return Maze(doors, chutes, slides, {room: sorted(keys) for room, keys in treasure.items()}, triggers, goal, sold)


def event(dice):
    room = dice.choice(ROOMS[1:])
    others = [{"used": f"lever{room}"}, {"acquired": dice.choice(KEYS)}, {"flag": dice.choice(FLAGS), "is": True}]
    return dice.choice([{"entered": f"r{room}"}] * 3 + others)


def objective(dice):
    return {"when": event(dice)} | ({"if": requirement(dice)} if dice.random() < 0.15 else {})


def wiring(dice, room, gated):
    flag, used, entered = dice.choice(FLAGS), {"used": f"lever{room}"}, {"entered": f"r{room}"}
    on, off, repeat = {"set": flag}, {"set": flag, "to": False}, dice.random() < 0.5
    door = dice.choice(gated) if gated else None
    forms = [[{"when": used, "do": [on], "repeat": repeat}]] * 3 + [
        [{"when": used, "do": [off], "repeat": repeat}],
        [{"when": entered, "do": [dice.choice([on, off])], "repeat": repeat}],
        [{"when": dice.choice([used, entered]), "if": requirement(dice), "do": [on], "repeat": repeat}],
        [{"when": {"acquired": dice.choice(KEYS)}, "do": [dice.choice([on, off])], "repeat": False}],
        [{"when": event(dice), "if": requirement(dice), "do": [dice.choice([on, off])], "repeat": False}],
        [{"when": used, "do": [{"give": dice.choice(KEYS)}], "repeat": False}],
        [{"when": used, "do": [{"move_to": f"r{dice.choice(ROOMS)}"}], "repeat": repeat}],
        [
            {"when": used, "if": {"not": {"flag": flag}}, "do": [on], "repeat": True},
            {"when": used, "if": {"flag": flag}, "do": [off], "repeat": True},
        ],
    ]
    if door:
        forms += [[{"when": when, "do": [{"open": door}], "repeat": repeat}] for when in (used, entered)]
        forms += [
            [
                {"when": used, "do": [{"open": door}], "repeat": repeat},
                {"when": {"entered": f"r{dice.choice(ROOMS)}"}, "do": [{"close": door}], "repeat": False},
            ]
        ]
    return dice.choice(forms)


def door_id(wall):
    return f"d{wall[0]}{wall[1]}"


def written(maze):
    grid = [["#"] * 11 for _ in range(7)]
    for room in ROOMS:
        x, y = room % 3 * 4, room // 3 * 4
        for row, glyphs in enumerate(["..." if room else "@..", f".{room + 1}.", "..."]):
            grid[y + row][x : x + 3] = glyphs
        if room in maze.chutes:
            grid[y + 2][x] = "uvwxyz"[room]
        if room in maze.slides:
            grid[y + 2][x + 2] = "mnopqr"[room]
    letters = dict(zip(maze.doors, "ABCDEFG", strict=False))
    for (one, other), letter in letters.items():
        grid[1 + (one // 3 + other // 3) * 2][1 + (one % 3 + other % 3) * 2] = letter
    stages = [{"objectives": {f"o{n}": each}} for n, each in enumerate(maze.goal)]
    return document(
        "\n".join(map("".join, grid)),
        rooms={f"r{room}": {"at": room + 1, "treasure": maze.treasure.get(room, [])} for room in ROOMS},
        doors={door_id(wall): {"at": letters[wall]} | each for wall, each in maze.doors.items()},
        links={
            f"c{room}": {"at": "uvwxyz"[room], "kind": "chute", "to": f"r{to}"} | each
            for room, (to, each) in maze.chutes.items()
        },
        traps={
            f"s{room}": {"at": "mnopqr"[room], "move_to": f"r{to}", "chance": "6-in-6"}
            for room, to in maze.slides.items()
        },
        features={f"lever{room}": {"at": f"r{room}"} for room in ROOMS},
        items={key: {"cost": "1 gp"} if key in maze.sold else {} for key in KEYS},
        triggers={f"t{n}": each for n, each in enumerate(maze.triggers)},
        quests={"quest": {"stages": stages, "wins": True}} if stages else {},
    )


def module_of(maze):
    return compiled(json.dumps(written(maze)))


@dataclass(frozen=True)
class Play:
    room: int = TOWN
    keys: tuple = ()
    marks: frozenset = frozenset()  # flags that are set, doors held open, gates paid, rooms looted, triggers fired
    stage: int = 0
    history: tuple = ()  # how often each objective's flag has been set, or its key found

    def mark(self, name, on=True):
        return replace(self, marks=self.marks | {name} if on else self.marks - {name})


def holds(test, play):
    if "has" in test:
        return play.keys.count(test["has"]) >= test.get("count", 1)
    if "flag" in test:
        return test["flag"] in play.marks
    if "not" in test:
        return not holds(test["not"], play)
    if "any" in test:
        return any(holds(each, play) for each in test["any"])
    return all(holds(each, play) for each in test["all"])


def cost(test, play):
    if "any" in test:
        return min((cost(each, play) for each in test["any"] if holds(each, play)), key=len)
    return [test["has"]] if test.get("consume") else []


def pay(test, play):
    return replace(play, keys=tuple(sorted((Counter(play.keys) - Counter(cost(test, play))).elements())))


def passing(name, gate, play):
    if not gate or ("open", name) in play.marks or ("paid", name) in play.marks:
        return play
    if not holds(gate["requires"], play):
        return None
    stays_paid = cost(gate["requires"], play) and not gate["each_time"]
    return pay(gate["requires"], play).mark(("paid", name), stays_paid)


def happen(maze, play, first):
    """Gives the play, with the rooms that it entered and the triggers that fired. Some events come together."""
    seen, batches = set(), [(first, 0)]
    for events, depth in batches:
        met = False
        for event in events:
            seen.add(event.get("entered"))
            due = []
            for number, trigger in enumerate(maze.triggers if depth < MAX_CASCADE_DEPTH else ()):
                if answers(trigger, event, play) and ("fired", number) not in play.marks:
                    play = pay(trigger.get("if", {}), play).mark(("fired", number), not trigger["repeat"])
                    due += trigger["do"]
                    seen.add(f"t{number}")
            for consequence in due:
                play, caused = carry_out(consequence, play)
                batches.append((caused, depth + 1))
            if not met and play.stage < len(maze.goal) and answers(maze.goal[play.stage], event, play):
                play, met = pay(maze.goal[play.stage].get("if", {}), play), True
            play = remember(maze, play, event)
        while met:
            play = replace(play, stage=play.stage + 1)
            met = play.stage < len(maze.goal) and already_true(maze, play)
            if met:
                play = pay(maze.goal[play.stage].get("if", {}), play)
    return play, seen


def variable(event):
    return event.get("acquired") or event.get("flag")


def remember(maze, play, event):
    wanted = sum(variable(each["when"]) == variable(event) for each in maze.goal) if variable(event) else 0
    if play.history.count(variable(event)) >= wanted:
        return play
    return replace(play, history=tuple(sorted((*play.history, variable(event)))))


def already_true(maze, play):
    objective = maze.goal[play.stage]
    name = variable(objective["when"])
    used_up = sum(variable(each["when"]) == name for each in maze.goal[: play.stage])
    still_so = name in play.keys or name in play.marks
    return still_so and play.history.count(name) > used_up and holds(objective.get("if", {"all": []}), play)


def answers(listener, event, play):
    return listener["when"] == event and holds(listener.get("if", {"all": []}), play)


def carry_out(consequence, play):
    if flag := consequence.get("set"):
        return play.mark(flag, consequence.get("to", True)), [{"flag": flag, "is": consequence.get("to", True)}]
    if key := consequence.get("give"):
        return replace(play, keys=tuple(sorted((*play.keys, key)))), [{"acquired": key}]
    if room := consequence.get("move_to"):
        return replace(play, room=int(room[1])), [] if room == f"r{play.room}" else [{"entered": room}]
    return play.mark(("open", consequence.get("open") or consequence["close"]), "open" in consequence), []


def moves(maze, play):
    def going(play, room):
        return replace(play, room=room), [{"entered": "town" if room == TOWN else f"r{room}"}]

    if play.room in (TOWN, 0):
        yield going(play, 0 if play.room == TOWN else TOWN)
    for key in maze.sold if play.room == TOWN else ():
        if play.keys.count(key) < MOST_BOUGHT:
            yield replace(play, keys=tuple(sorted((*play.keys, key)))), [{"acquired": key}]
        else:
            yield play, [{"acquired": key}]
    for wall, gate in maze.doors.items():
        if play.room in wall and (opened := passing(door_id(wall), gate, play)):
            yield going(opened, sum(wall) - play.room)
            if ("paid", door_id(wall)) in opened.marks:  # it may pay, and stay where it is
                yield opened, []
    if play.room in maze.chutes:
        to, gate = maze.chutes[play.room]
        if opened := passing(play.room, gate, play):
            yield going(opened, to)
    if play.room in maze.slides and ("sprung", play.room) not in play.marks:
        yield going(play.mark(("sprung", play.room)), maze.slides[play.room])
    if play.room in maze.treasure and ("looted", play.room) not in play.marks:
        found = maze.treasure[play.room]
        richer = replace(play, keys=tuple(sorted((*play.keys, *found))))
        yield richer.mark(("looted", play.room)), [{"acquired": each} for each in found]
    yield play, [{"used": f"lever{play.room}"}]


def brute_force(maze):
    """Whether it can be won, whether it can be lost for good, and the rooms and triggers that no play reaches."""
    sources, waiting, reached = {Play(): set()}, [Play()], set()
    for play in waiting:
        for move in moves(maze, play):
            after, seen = happen(maze, *move)
            reached |= seen
            if after not in sources:
                waiting.append(after)
            sources.setdefault(after, set()).add(play)
    safe = [play for play in sources if (play.stage == len(maze.goal) if maze.goal else play.room == TOWN)]
    seen = set(safe)
    for play in safe:
        safe += sources[play] - seen
        seen |= sources[play]
    everything = {f"r{room}" for room in ROOMS} | {f"t{number}" for number in range(len(maze.triggers))}
    return bool(safe), bool(safe) and len(seen) < len(sources), everything - reached
