"""Records what a conversion guessed or left out."""

from tenfoot.syntax.findings import NO_SPAN, Finding, Span

MAX_PLACES = 8


class ConversionLosses:
    """Reports each message once, with all the places where it applies."""

    def __init__(self) -> None:
        self._noted: dict[str, tuple[Span, dict[str, None]]] = {}

    def note(self, message: str, place: str = "", span: Span = NO_SPAN) -> None:
        places = self._noted.setdefault(message, (span, {}))[1]
        if place:
            places[place] = None

    def lines(self, most_places: int | None = MAX_PLACES) -> list[str]:
        return [
            _format_line(message, list(places), most_places or len(places))
            for message, (_, places) in self._noted.items()
        ]

    def findings(self) -> list[Finding]:
        remedy = "to settle it, `tenfoot import` the file and edit the YAML"
        spans = [span for span, _ in self._noted.values()]
        return [Finding("conversion", *each, remedy, "advice") for each in zip(self.lines(), spans, strict=True)]


def _format_line(message: str, places: list[str], most: int) -> str:
    more = f" and {len(places) - most} more" if len(places) > most else ""
    return " ".join((f"{message} ({', '.join(places[:most])}{more})" if places else message).split())
