"""YAML as people type it."""

import pytest

from support import compiled, crypt

SLIPS = {
    "colons": "description: Beware: the floor: it is wet\nhooks: [Rats]\nwandering: {table: [gobiln]}",
    "colon_in_brackets": "town: {name: Beware: Fenwick}",
    "colon_in_a_list": "hooks:\n  - Rumour: the bell rings",
    "colon_on_a_second_line": "description: The sign is old.\n  It reads: keep out",
    "no_space_after_colon": "town:\n  name:Fenwick\n  description: Damp.",
    "no_space_in_brackets": "rooms:\n  hall: {at:1}\n  vault: {at: 2}",
    "hash_in_text": "description: The way to Room #3 is shut",
    "hash_in_brackets": "town: {name: Camp #3}\nhooks: [Rats]",
    "comma_in_a_number": "rooms:\n  hall: {at: 1, treasure: 1,000 gp}\n  vault: {at: 2}",
    "ascending_ac": "monsters: {imp: {like: goblin, ac: 6 [13]}}\nwandering: {table: [imp, gobiln]}",
    "starts_with_a_quote": 'description: "Go back" is written here',
    "starts_with_a_bracket": "description: [Read aloud] It is dark",
    "starts_with_a_star": "description: *Very* dark",
    "starts_with_a_tag": "description: !Danger ahead",
    "apostrophe_in_quotes": "description: 'The sexton's cell'",
    "text_on_the_block_line": "description: > It is dark",
    "unclosed_quote": 'description: "It is dark\nhooks: [Rats]',
    "unclosed_bracket": "town: {name: Fenwick\nhooks: [Rats]",
    "backslash": r'description: "See C:\maps"',
    "uneven_indent": "town:\n    name: Fenwick\n  description: Damp.",
    "rooms_as_a_list": "rooms:\n  - {at: 1}\n  - {at: 2}",
    "map_starts_with_a_space": "map: |\n    .1.\n  @.#+2",
    "map_folded": "map: >\n  @.1.+.2.\n  ########",
    "map_with_a_comment": "map: |\n  @.1.+.2.  # the main way in",
    "map_with_an_ellipsis": "map: |\n  @…1.+…2.",
    "map_with_no_bar": "map:\n  @.1.+.2.",
    "equals_sign": "town:\n  name = Fenwick\n  description: Damp.",
    "conditions_as_a_list": "doors: {d: {at: {x: 1, y: 0, side: east}, requires: [has: rope, has: torch]}}",
    "event_with_no_colon": "triggers: {t: {when: entered hall, do: [journal: Cold, dark and wet]}}",
    "a_number_for_an_id": "triggers: {t: {when: {entered: 2}, do: []}}",
    "hash_in_a_stat_block": "monsters:\n  imp: AC 3, HD 6, #AT 2\nwandering: {table: [imp]}",
    "unknown_anchor": "town: *home",
}


@pytest.mark.parametrize("slip", SLIPS)
def test_a_slip_is_told_in_plain_words(lint, snapshot, slip):
    assert lint(crypt(SLIPS[slip])).out == snapshot


PLAIN = crypt(
    "rooms:\n  hall: {at: 1, stance: hostile, monsters: 2 orcs}\n  vault: {at: 2, stance: hostile, monsters: 2 orcs}"
)


@pytest.mark.parametrize(
    "text",
    [
        PLAIN.replace(" ", "\N{NO-BREAK SPACE}"),
        PLAIN.replace("2 orcs", "2\N{NARROW NO-BREAK SPACE}orcs\N{ZERO WIDTH SPACE}"),
        PLAIN.replace("2 orcs", "“2 Orcs”").replace("hostile", "Hostile").replace("none", "None"),
        PLAIN.replace("hall: {", "hall: &post {").replace(
            "at: 2, stance: hostile, monsters: 2 orcs", "<<: *post, at: 2"
        ),
        PLAIN.replace("at: 1", "at: 001").replace("at: 2", "at: '2'").replace("      1:", "      '1':"),
        PLAIN.replace("name: Test", "name: !!str Test\ndescription:\nhooks: ~\nitems:"),
        PLAIN.replace("\n", " \t\n").replace("| \t", "|"),
        f"%YAML 1.2\n---\n{PLAIN}...\n",
    ],
    ids=["nbsp", "odd-spaces", "case-and-quotes", "merge", "numbers", "empty-fields", "trailing-space", "markers"],
)
def test_a_variant_means_the_same(text):
    assert compiled(text) == compiled(PLAIN)
