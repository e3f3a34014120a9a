"""Save files. A save includes its adventure, so that it can be resumed or replayed without other files."""

import json
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NotRequired

from pydantic import BaseModel, ConfigDict, Field, ValidationError, with_config
from typing_extensions import TypedDict

from tenfoot.language.module_file import MAX_BYTES, fingerprint
from tenfoot.play.session.save_migration import from_format_1
from tenfoot.syntax.files import is_json_of_kind, read_source, write_atomically
from tenfoot.syntax.findings import ContentError, Finding, Source, UsageError
from tenfoot_engine.game.save.saved_game import SavedGame, saved_game_type
from tenfoot_engine.model.module import Module

KIND = "tenfoot-save"
FORMAT = 2


@cache
def _typed_dict(name: str, fields: tuple[tuple[str, Any], ...]) -> Any:
    return with_config(ConfigDict(extra="forbid"))(TypedDict(name, dict(fields)))  # type: ignore[operator]


def _stored_type(struct: type, fields: dict[str, Any], required: tuple[str, ...]) -> Any:
    """A field that is left out has the value that it has in a new game."""
    marked = {name: kind if name in required else NotRequired[kind] for name, kind in fields.items()}
    return _typed_dict(struct.__name__, tuple(marked.items()))


if TYPE_CHECKING:
    StoredGame = SavedGame
else:
    StoredGame = saved_game_type(_stored_type)


class Chapter(BaseModel, defer_build=True):
    """The part of a game that was played on one version of the adventure and of the rules."""

    fingerprint: str = Field(description="SHA-256 of `module`, as in a compiled module.")
    source: str = Field(description="SHA-256 of the adventure's YAML. A new Tenfoot may compile the same text anew.")
    rules: str = Field(description="SHA-256 of Tenfoot's version and catalogs.")
    module: Module
    start: StoredGame
    commands: list[dict[str, Any]] = Field(description="Those that were accepted. See the schema of a command.")
    end: StoredGame


class SaveFile(BaseModel, defer_build=True):
    """A saved Tenfoot game. It stands at the `end` of its last chapter."""

    kind: Literal["tenfoot-save"]
    format: Literal[2]
    checksum: str = Field(description="SHA-256 of `chapters`, as compact JSON with sorted keys.")
    chapters: list[Chapter] = Field(min_length=1)


def is_save(path: Path) -> bool:
    return is_json_of_kind(path, KIND)


def save_error(path: Path, message: str, remedy: str) -> ContentError:
    return ContentError([Finding("bad-save", message, Source(str(path), []).span(), remedy)])


def read(path: Path) -> list[Chapter]:
    try:
        return SaveFile.model_validate(_migrated(_read_document(path))).chapters
    except (ValidationError, LookupError, TypeError, AttributeError):
        raise save_error(path, "this save is not one that Tenfoot wrote", "use another copy") from None


def write(path: Path, chapters: list[Chapter], force: bool = False) -> None:
    """Without `force`, overwrite only a valid save of the same adventure: any other file may be irreplaceable."""
    if not force:
        require_overwritable(path, [chapter.module.name for chapter in chapters])
    plain = [chapter.model_dump(mode="json", exclude_defaults=True) for chapter in chapters]
    document = {"kind": KIND, "format": FORMAT, "checksum": fingerprint(plain), "chapters": plain}
    write_atomically(path, json.dumps(document, separators=(",", ":")) + "\n")


def require_overwritable(path: Path, adventure_names: list[str]) -> None:
    """Raises UsageError unless there is nothing at the path, or a save of one of these adventures."""
    if path.is_dir():
        raise UsageError(f"{path} is a folder: name a file to save to")
    if not (path.is_file() and path.stat().st_size):
        return
    try:
        other = read(path)[-1].module.name
        reason = "" if other in adventure_names else f"it is a game of {other}"
    except ContentError as error:
        reason = str(error)
    if reason:
        raise UsageError(f"{path} was left as it is, since {reason}: choose another name, or add --force")


def _migrated(document: dict[str, Any]) -> dict[str, Any]:
    if document["format"] == 1:
        for chapter in document["chapters"]:
            chapter["start"], chapter["end"] = from_format_1(chapter["start"]), from_format_1(chapter["end"])
    return document | {"format": FORMAT}


def _read_document(path: Path) -> dict[str, Any]:
    text = "\n".join(read_source(path, MAX_BYTES).lines)
    try:
        document = json.loads(text)
    except (ValueError, RecursionError):
        if KIND in text or f'{{"kind":"{KIND}'.startswith(text.strip()):
            raise save_error(path, "this save is cut short or damaged", "use another copy") from None
        document = None
    if not isinstance(document, dict) or document.get("kind") != KIND:
        raise save_error(path, "this is not a saved game", "`save FILE`, in `tenfoot play`, writes one")
    version = document.get("format")
    if isinstance(version, int) and version > FORMAT:
        raise save_error(
            path, f"this save is in format {version}, and the newest known here is {FORMAT}", "upgrade Tenfoot"
        )
    if version not in (1, FORMAT) or document.get("checksum") != fingerprint(document.get("chapters")):
        raise save_error(path, "this save is damaged, or has been edited", "use another copy")
    return document
