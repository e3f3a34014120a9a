"""The text of `help`, and each verb's synonyms."""

VERBS = {
    "Getting about": {
        "go": "`go east`, `e 3`, or `go` and a room, feature, stairs, treasure or the entrance",
        "explore": "walk to the nearest thing unseen; at a door, go through it",
        "stairs": "take the stairs, or any other way on, from this square",
        "home": "go back to town from the entrance",
        "enter": "set out from town",
        "face": "turn on the spot",
    },
    "Out of doors": {
        "travel": "to a place, a hex such as `0102`, or `north-east`; add `by` a route, or `forced` for a forced march",
        "camp": "rest for a day; or `camp night`",
        "forage": "spend a day in hunting and gathering",
        "scout": "spend a day in searching this hex, or the routes from here, for a hidden place",
    },
    "Doors": {
        "open": "open a door",
        "close": "shut a door; in battle, advance",
        "force": "shoulder a stuck door",
        "pick": "pick a lock",
        "listen": "listen at a door",
        "wedge": "spike a door",
        "unwedge": "knock a spike out",
    },
    "Finding things": {
        "search": "for secret doors, room traps or construction",
        "inspect": "check treasure for a trap",
        "disarm": "remove a trap from treasure",
        "take": "share out the treasure on this square",
        "use": "a feature, potion, scroll or wand; in battle, also throw a flask",
        "say": "the answer to a riddle, or a password",
        "guess": "at a riddle: the characters try to think of the answer, once a trip",
    },
    "The party": {
        "light": "light a torch, a lantern or spilt oil",
        "douse": "put a light out",
        "equip": "wear or wield",
        "unequip": "put away",
        "give": "`give 2 torches, 50 gp to Thief`",
        "drop": "leave things here",
        "salvage": "take a dead member's things",
        "order": "`order Dwarf, Elf` puts them in front",
        "rest": "for a turn, a night or a day",
        "prepare": "`prepare sleep, 2 web`, after a night's rest; other slots get the usual",
        "learn": "add a spell to a book",
        "cast": "`cast cure light wounds on Fighter`",
    },
    "People": {
        "talk": "`talk to Tallow` opens a conversation; with other monsters, it is `parley`",
        "ask": "about one of the topics listed, by its number or a few of its words",
        "offer": "`offer 50 gp`, `offer mask to Gaffer`: a price, a fee or a gift",
        "hire": "a retainer, on their own terms",
        "dismiss": "a retainer",
    },
    "Monsters": {
        "parley": "roll their reaction again",
        "wait": "see what they do, or keep running",
        "flee": "leave them, or run, perhaps dropping treasure or food",
        "turn": "turn undead",
        "engage": "start a battle",
        "attack": "play a round: strike, shoot or close; or attack a person",
        "shoot": "play a round: those who can, shoot, and the rest stand",
        "cancel": "take back this round's orders",
        "fight": "attack until it is over",
        "hold": "play a round with only the orders given",
        "withdraw": "back off, facing them",
        "retreat": "turn and run",
    },
    "Town": {
        "buy": "`buy 12 torches, rope for Thief`",
        "prices": "what the shops and the temple charge",
        "sell": "a gem or jewellery; by itself, all of them",
        "recruit": "replace a dead member with a first-level character, as in `recruit elf for fighter`",
        "bank": "put all coins in the strongbox, which pays first for everything",
        "temple": "`temple cure light wounds for Elf`",
    },
    "The table": {
        "map": "the level or the country, as seen so far",
        "party": "everyone's sheet, or one member's",
        "look": "what is here, or at one thing",
        "journal": "quests, standings, and what has been heard and done",
        "actions": "all that can be done now",
        "save": "`save FILE`",
        "load": "`load FILE`, perhaps with --accept-drift",
        "ref": "the referee's commands",
        "help": "this list",
        "quit": "stop playing",
    },
}
VERB_HELP = {verb: meaning for group in VERBS.values() for verb, meaning in group.items()}
SYNONYMS = {
    **{word: f"go {word}" for word in ("north", "east", "south", "west", "n", "e", "s", "w")},
    **dict.fromkeys(("move", "walk"), "go"),
    **dict.fromkeys(("up", "down", "climb", "descend"), "stairs"),
    "town": "home",
    "hunt": "forage",
    "march": "travel forced",
    **dict.fromkeys(("pull", "push", "drink", "read", "throw"), "use"),
    "answer": "say",
    **dict.fromkeys(("get", "loot"), "take"),
    **dict.fromkeys(("wear", "wield"), "equip"),
    **dict.fromkeys(("evade", "run", "leave"), "flee"),
    **dict.fromkeys(("hit", "a"), "attack"),
    **dict.fromkeys(("inventory", "inv", "i", "status"), "party"),
    **dict.fromkeys(("examine", "l"), "look"),
    "q": "quit",
    "spike": "wedge",
    "bash": "force",
    "shop": "prices",
    "sleep": "rest night",
    **dict.fromkeys(("speak", "greet"), "talk"),
    "pay": "offer",
    "extinguish": "douse",
    "shut": "close",
    "unlock": "open",
    "quests": "journal",
    "x": "explore",
    "m": "map",
    "?": "help",
}
FOOTER = "Shorten or leave out words as you like. `by NAME` says who does it, and `;` separates commands."


def help_lines() -> list[str]:
    lines = [
        line
        for title, group in VERBS.items()
        for line in (title, *(f"  {verb:9} {meaning}" for verb, meaning in group.items()))
    ]
    return [*lines, FOOTER]
