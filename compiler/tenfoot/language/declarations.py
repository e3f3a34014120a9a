"""Where in an adventure or a pack each kind of id is declared."""

from collections.abc import Iterator

from tenfoot.syntax.nodes import Node


def declaring_nodes(root: Node) -> Iterator[tuple[str, Node, str]]:
    """Each kind of entry, with a node and its field that lists some. A site is a room."""
    for kind in (
        "dungeon",
        "quest",
        "monster",
        "condition",
        "item",
        "table",
        "ending",
        "person",
        "lore",
        "faction",
        "deed",
        "route",
    ):
        yield kind, root, field_of(kind)
    for dungeon in root.entries("dungeons").values():
        for level in dungeon.entries("levels").values():
            for kind in ("room", "door", "link", "trap", "feature", "terrain"):
                yield kind, level, field_of(kind)
    yield "room", root, "sites"
    yield from (("feature", site, "features") for site in root.entries("sites").values())


def field_of(kind: str) -> str:
    return {"terrain": "terrain", "lore": "lore", "person": "people"}.get(kind, f"{kind}s")


def other_declaring_nodes(root: Node) -> Iterator[tuple[str, Node, str]]:
    """Kind, node and field of each declaration with its own namespace. A kind with a slash is local to its owner."""
    yield from ((kind, root, f"{kind}s") for kind in ("trigger", "flag", "spell", "attribute"))
    yield "class", root, "classes"
    yield "kind of terrain", root, "terrain"
    if "wilderness" in root.keys:
        yield "overland terrain", root / "wilderness", "terrain"
    for speaker, node in speakers(root).items():
        yield from ((f"topic/{speaker}", owner, "topics") for owner in topic_owners(node))
    for quest_id, quest in root.entries("quests").items():
        yield f"stage/{quest_id}", quest, "stages"
        listed = (quest / "stages").value
        stages = listed if isinstance(listed, list) else quest.entries("stages").values()
        yield from ((f"objective/{quest_id}", owner, "objectives") for owner in (quest, *stages))


def speakers(root: Node) -> dict[str, Node]:
    """The people, and the rooms that have topics."""
    keyed = [owner.entries(field) for kind, owner, field in declaring_nodes(root) if kind == "room"]
    return {key: room for rooms in keyed for key, room in rooms.items() if room.entries("topics")} | root.entries(
        "people"
    )


def topic_owners(node: Node) -> Iterator[Node]:
    """A speaker, and each of their topics, which may open others."""
    yield node
    for topic in node.entries("topics").values():
        yield from topic_owners(topic)
