"""What happens by the clock: the timetable, each alarm's order of battle, and each patrol's round."""

from dataclasses import replace

from tenfoot.output.book.consequences import steps
from tenfoot.output.book.parts import Bullet, Section, Table, paragraphs
from tenfoot.output.text.adventure import EnglishRenderer
from tenfoot.output.text.cross_references import is_on_timetable
from tenfoot.prose import capitalised, joined, mid_sentence, sentences
from tenfoot_engine.game.maps.dungeon_map import DungeonMap
from tenfoot_engine.game.maps.monster_routes import MonsterRoutes
from tenfoot_engine.model.dungeon import Alarm, Patrol, Room
from tenfoot_engine.model.story import InPlace, Requirement, Timer
from tenfoot_engine.rules.arithmetic import divide_up

_ADVENTURERS_SPEED = 20  # feet a round, in metal armour


def timetable(english: EnglishRenderer) -> list[Section]:
    rows: list[tuple[Timer, Bullet]] = []
    for trigger in english.module.triggers:
        if trigger.when.timer and is_on_timetable(trigger.when):
            place = [InPlace(trigger.when.within)] if trigger.when.within else []
            bullet = steps(english, trigger.do, lead=_provided(english, *place, trigger.provided))
            name = trigger.name if trigger.origin == "trigger" else ""
            notes = [Bullet("Referee", each) for each in paragraphs(trigger.notes)]
            rows.append((trigger.when.timer, replace(bullet, label=name, children=[*bullet.children, *notes])))
    for quest in english.module.quests:
        for when, provided, verb in (
            (quest.starts, quest.provided, "begins"),
            (quest.fails, quest.fails_provided, "fails"),
        ):
            if when and when.timer and is_on_timetable(when):
                rows.append(
                    (
                        when.timer,
                        Bullet(
                            "",
                            sentences(
                                f"{_provided(english, provided)} the quest {english.quest(quest.id)} {verb}".strip()
                            ),
                        ),
                    )
                )
    rows.sort(
        key=lambda row: (
            not row[0].repeats,
            row[0].delay.amount.mean * english.rulebook.to_rounds(1, row[0].delay.unit),
        )
    )
    bullets = [
        replace(
            bullet,
            label=f"{'Every' if timer.repeats else 'After'} {english.duration(timer.delay)}",
            text=sentences(bullet.label, bullet.text),
        )
        for timer, bullet in rows
    ]
    note = "Count from the start of the adventure."
    return [Section("Timetable", prose=[note], bullets=bullets, anchor="timetable")] if rows else []


def movements(english: EnglishRenderer) -> list[Section]:
    keyed = [(room, room.residents) for _, room in english.places.rooms.values() if room.residents]
    if not any(each.alarm or each.patrol for _, each in keyed):
        return []
    dungeon_map = DungeonMap(english.module.dungeons)
    rows = [row for room, each in keyed if each.alarm for row in _arrivals(english, dungeon_map, room, each.alarm)]
    note = (
        "If the alarm is raised, help comes at the end of the round shown, counting from the start of the battle, "
        "unless its way is barred. The room that it leaves is empty."
    )
    table = Table(("Alarm in", "Round", "Help"), rows)
    alarms = (
        [Section("Order of battle", prose=[note], table=table, anchor="alarms")]
        if any(e.alarm for _, e in keyed)
        else []
    )
    return alarms + [_round(english, room, each.patrol) for room, each in keyed if each.patrol]


def _provided(english: EnglishRenderer, *conditions: Requirement | None) -> str:
    text = joined(english.requirement(each) for each in conditions if each)
    return f"if {text}," if text else ""


def _arrivals(english: EnglishRenderer, dungeon_map: DungeonMap, room: Room, alarm: Alarm) -> list[tuple[str, ...]]:
    centres, book, arrivals = dungeon_map.room_centres, english.rulebook, []
    for called in (english.places.rooms[each][1] for each in dict.fromkeys(alarm.calls)):
        route = MonsterRoutes(dungeon_map).route(centres[called.id], centres[room.id], lambda _: True, lambda _: True)
        if called.residents and route:
            kinds = [kind for band in called.residents.bands for kind in band.monsters]
            speed = min(
                (book.base_stats(book.monsters[kind]).combat_speed for kind in kinds), default=_ADVENTURERS_SPEED
            )
            if speed:
                arrivals.append((alarm.after + divide_up((len(route) - 1) * book.square_feet, speed), called))
    place = english.places.place
    return [
        (capitalised(place(room.id)), str(when), f"{english.residents(called.residents)}, from {place(called.id)}")
        for when, called in sorted(arrivals, key=lambda each: each[0])
        if called.residents
    ]


def _round(english: EnglishRenderer, room: Room, patrol: Patrol) -> Section:
    first = patrol.through.index(room.id) if room.id in patrol.through else None
    order = (room.id, *patrol.through) if first is None else (*patrol.through[first:], *patrol.through[:first])
    spans = [(n * patrol.every + 1, (n + 1) * patrol.every) for n in range(len(order))]
    rows = [
        (str(low) if low == high else f"{low}–{high}", capitalised(english.places.place(each)))
        for (low, high), each in zip(spans, order, strict=True)
    ]
    note = f"The round then starts again from {english.places.place(order[first is None])}."
    return Section(
        f"Patrol: {mid_sentence(room.name)}",
        prose=[note],
        table=Table(("Turn", "Where"), rows),
        anchor=f"patrol-{room.id}",
    )
