"""Reads files in any common encoding, and writes them atomically."""

import codecs
import os
import shutil
from pathlib import Path, PurePath

from tenfoot.syntax.findings import ContentError, Finding, Source, UsageError

MAX_SOURCE_BYTES = 8 * 2**20
_HEAD_BYTES = 256

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)


def bundled_folder(folder: str) -> Path:
    """`srd`, `overrides` or `schemas`: inside the installed package, or at the top of a checkout."""
    package = Path(__file__).resolve().parents[1]
    installed = package / "bundled" / folder
    return installed if installed.is_dir() else package.parents[1] / folder


def _names_in(folder: Path) -> list[str]:
    try:
        return os.listdir(folder)  # noqa: PTH208 - making a Path of each is most of the time of many includes
    except OSError:
        return []


def find_yaml_file(folder: Path, stem: str) -> Path | None:
    names = [name for name in _names_in(folder) if name.lower() in (f"{stem}.yaml", f"{stem}.yml")]
    return folder / min(names) if names else None


def resolve_ignoring_case(folder: Path, relative: str) -> Path:
    """Resolve a path case-insensitively, so that it names the same file on every system."""
    for part in PurePath(relative).parts:
        names = [name for name in _names_in(folder) if name.casefold() == part.casefold()]
        folder /= part if part in names or not names else min(names)
    return folder


def read_bytes(path: Path, size: int = -1) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(size)
    except OSError as error:
        raise UsageError(f"cannot open {path}: {error.strerror}") from None


def read_head(path: Path) -> str:
    """The start of a file, for detecting its type. Empty for a pipe, which cannot be read twice."""
    return _decode(read_bytes(path, _HEAD_BYTES)) if path.is_file() else ""


def is_json_of_kind(path: Path, kind: str) -> bool:
    """Looks only at each end of the file, where a short field is in any order of keys."""
    if not (head := read_head(path)).lstrip().startswith("{"):
        return False
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - _HEAD_BYTES))
        return f'"{kind}"' in head or f'"{kind}"'.encode() in file.read()


def read_source(path: Path, limit: int = MAX_SOURCE_BYTES) -> Source:
    return source_from_bytes(str(path), read_bytes(path, limit + 1), limit)


def source_from_bytes(name: str, raw: bytes, limit: int = MAX_SOURCE_BYTES) -> Source:
    if len(raw) > limit:
        message = f"this file is over the limit of {limit // 2**20} MB"
        raise ContentError([Finding("too-large", message, Source(name, []).span(), "is it the right file?")])
    source = Source(name, _decode(raw).replace("\r\n", "\n").replace("\r", "\n").split("\n"))
    if encoding_of(raw)[1] == "cp1252":
        _reject_mixed_encodings(source, raw)
    return source


def _reject_mixed_encodings(source: Source, raw: bytes) -> None:
    """Reading it all as Windows-1252 would garble each character that is in UTF-8."""
    text = raw.decode("utf-8", errors="replace")
    if len(text) - len(text.encode("ascii", errors="ignore")) >= 2 * text.count("\ufffd"):
        line = text.count("\n", 0, text.index("\ufffd")) + 1
        message = "this line has a character that is not UTF-8, and the rest of the file is"
        raise ContentError([Finding("syntax", message, source.span(line), "type that character again, and save")])


def encoding_of(raw: bytes) -> tuple[bytes, str]:
    """The byte order mark, if any, and the codec of what follows it."""
    for mark, encoding in _BYTE_ORDER_MARKS:
        if raw.startswith(mark):
            return mark, encoding
    if len(raw) > 1 and (raw[0] == 0) != (raw[1] == 0):
        return b"", "utf-16-le" if raw[0] else "utf-16-be"
    try:
        raw.decode("utf-8")
    except UnicodeDecodeError:
        return b"", "cp1252"
    return b"", "utf-8"


def _decode(raw: bytes) -> str:
    mark, encoding = encoding_of(raw)
    return raw[len(mark) :].decode(encoding, errors="replace")


def is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError as error:
        raise UsageError(f"cannot write {path}: {error.strerror}") from None


def require_overwritable(path: Path, force: bool) -> None:
    if is_folder(path):
        raise UsageError(f"{path} is a folder: name a file")
    if path.is_file() and not force and read_bytes(path, 1):
        raise UsageError(f"{path} exists: choose another name, or add --force")


def write_atomically(path: Path, content: str | bytes) -> None:
    """A file that is there keeps its permissions."""
    temporary = path.parent / f".{path.name}.{os.getpid()}.tmp"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            temporary.write_bytes(content.encode() if isinstance(content, str) else content)
            if path.is_file():
                shutil.copymode(path, temporary)
            temporary.replace(path)
        finally:
            temporary.unlink(missing_ok=True)
    except OSError as error:
        raise UsageError(f"cannot write {path}: {error.strerror}") from None


def stale_files(folder: Path, files: dict[str, str]) -> list[str]:
    """The names of those files that are missing from a folder, or differ there."""
    paths = {name: folder / name for name in files}
    return [name for name, path in paths.items() if not path.is_file() or path.read_bytes() != files[name].encode()]
