"""Words an adventure's own flags, so that a referee need not know that they are flags.

One that records only that something has happened is told as that happening. The rest are for the referee to track.
"""

from collections.abc import Callable
from typing import TypeGuard

from tenfoot.output.text.cross_references import CrossReferences
from tenfoot.output.text.tenses import is_statement, negated, perfect
from tenfoot.prose import capitalised, id_as_words, joined, mid_sentence, number_range
from tenfoot_engine.model.builtin_flags import is_builtin
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.story import AddToFlag, EventPattern, Flag, FlagIs, FlagValue, FlagWithin, SetFlag, Trigger
from tenfoot_engine.story.scripts import Script, consequences_of

_MAX_CAUSES = 3


class FlagText:
    def __init__(self, module: Module, references: CrossReferences, event: Callable[[EventPattern], str]) -> None:
        self._references, self._event = references, event
        self._flags = {each.id: each for each in module.flags if not is_builtin(each.id)}
        self._changes: dict[str, list[tuple[Script, SetFlag | AddToFlag]]] = {}
        for script in module.scripts:
            for does in consequences_of(script):
                if isinstance(does, SetFlag | AddToFlag):
                    flag = does.set if isinstance(does, SetFlag) else does.add
                    self._changes.setdefault(flag, []).append((script, does))

    def tracked(self) -> list[Flag]:
        """Those that the referee has to keep."""
        used = {key: Flag(key) for key in self._changes if not is_builtin(key)} | self._flags
        return [each for each in used.values() if not self.causes(each.id)]

    def is_count(self, flag: Flag) -> bool:
        values = [flag.start, flag.least, flag.most]
        values += [does.to if isinstance(does, SetFlag) else does.by for _, does in self._changes.get(flag.id, ())]
        return any(type(each) is int for each in values)

    def causes(self, flag: str) -> list[str]:
        """What sets it for good, if it has no name and that is all there is to it."""
        declared, changes = self._flags.get(flag, Flag(flag)), self._changes.get(flag, [])
        if declared.name or declared.start or len(changes) > _MAX_CAUSES:
            return []
        events = [self._event(script.when) if _is_plain_record(script, does) else "" for script, does in changes]
        return list(dict.fromkeys(events)) if all(map(perfect, events)) else []

    def words(self, flag: str) -> str:
        return self._flags.get(flag, Flag(flag)).name or id_as_words(flag)

    def state(self, test: FlagIs) -> str:
        if (causes := self.causes(test.flag)) and isinstance(test.value, bool):
            return joined((perfect(each, so=test.value) for each in causes), "or" if test.value else "and")
        see = joined(self._references.places_that_set(test))
        return self._is(test.flag, test.value) + (f" (see {see})" if see else "")

    def within(self, test: FlagWithin) -> str:
        return f"{self.title(test.counter)} is {number_range(test.at_least, test.at_most)}"

    def event(self, pattern: EventPattern) -> str:
        flag = pattern.subjects[0]
        if pattern.at_least is not None:
            return f"{self.title(flag)} reaches {pattern.at_least}"
        if pattern.detail in (None, True) and (causes := self.causes(flag)):
            return joined(causes, "or")
        return f"{self.title(flag)} changes" if pattern.detail is None else self._is(flag, pattern.detail)

    def change(self, does: SetFlag | AddToFlag) -> str:
        """Nothing, if the referee does not track it."""
        if isinstance(does, AddToFlag):
            return f"{f'add {does.by} to' if does.by >= 0 else f'take {-does.by} from'} {self.title(does.add)}"
        if self.causes(does.set):
            return ""
        if not isinstance(does.to, bool):
            return f"set {self.title(does.set)} to {_value(does.to)}"
        if is_statement(self.words(does.set)):
            return f"from now on, {self._is(does.set, does.to)}"
        return f"{'tick' if does.to else 'untick'} {self.title(does.set)}"

    def _is(self, flag: str, value: FlagValue) -> str:
        if not isinstance(value, bool):
            return f"{self.title(flag)} is {_value(value)}"
        if is_statement(words := mid_sentence(self.words(flag))):
            return words if value else negated(words)
        return f"{self.title(flag)} is {'ticked' if value else 'not ticked'}"

    def title(self, flag: str) -> str:
        return f"“{capitalised(self.words(flag))}”"


def _is_plain_record(script: Script, does: SetFlag | AddToFlag) -> TypeGuard[Trigger]:
    """Whether the flag is set whenever the trigger's event happens."""
    if not (isinstance(script, Trigger) and isinstance(does, SetFlag) and does.to is True and does in script.do):
        return False
    return script.provided is None and (script.when.kind != "flag" or is_builtin(script.when.subjects[0]))


def _value(value: FlagValue) -> str:
    return str(value) if isinstance(value, int) else f"“{id_as_words(value)}”"
