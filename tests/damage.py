"""Ways to damage a file, for the property tests and the stress run."""

JUNK = ["", "[]", "{}", "[[]]", "~", "0", "-1", "true", "x", "[x, {}]", "{x: y}", "1d0", "é", "town", "''", "²"]
JUNK += ["999999", "{x: 1, y: 0}", "A", "1", *"'\"#:&*!|>[]{},\t\n"]


def damaged(text, where, how, junk):
    """Junk in place of a value, a character or a line; or a line said twice."""
    at = where % len(text)
    start, end = text.rfind("\n", 0, at) + 1, at + len(text[at:].partition("\n")[0])
    if how == "value" and (at := text.find(": ", at) + 2) > 1:
        return text[:at] + junk + text[min(found for mark in ",}\n" if (found := (text + mark).find(mark, at)) >= 0) :]
    if how == "line":
        return text[:start] + text[end:]
    return text[:end] + "\n" + text[start:] if how == "twice" else text[:at] + junk + text[at + 1 :]
