"""Rules about packs. They are reported while a pack is loaded, so they have no check here."""

from tenfoot.analysis.lint.rule import rule_from_text

clash = rule_from_text(
    "clash",
    "error",
    """A pack has something that the SRD or an earlier pack has already, and does not say that it replaces it.

    Entries clash by id or by name. Rules clash only with what another pack has set. A name under `replaces` needs an
    entry to take its place.

    Bad:
        # pack.yaml
        monsters:
          goblin: {like: goblin, morale: 9}
    Good:
        # pack.yaml
        replaces: {monsters: [goblin]}
        monsters:
          goblin: {like: goblin, morale: 9}
    """,
)

lost_entries = rule_from_text(
    "lost-entries",
    "advice",
    """A pack does away with something that earlier entries rest on, and they go too.

    A table loses the rows that name it, and a class the kit. A monster's ability is left to the referee. A spell or a
    magic item that cannot do without it is gone.

    Bad:
        # pack.yaml
        removes: {conditions: [paralysed]}
    Good:
        # pack.yaml
        replaces: {conditions: [paralysed]}
        conditions:
          paralysed: {does: {prevents: [moving]}}
    """,
)

unread_page = rule_from_text(
    "unread-page",
    "warning",
    """Nothing on one of a pack's Markdown pages is understood.

    A stat block needs its Armour Class or Hit Dice, a spell its level line, a class its prime requisite, a price list
    its cost, and a table its die. A README is never read. One table that is passed over is only advice.

    Bad:
        # bog-imp.md
        It has two Hit Dice, and bites.
    Good:
        # bog-imp.md
        AC 7, HD 2, Att 1 × bite (1d4)
    """,
)
