"""The compiled module on disk: versioned JSON with a fingerprint of its content."""

import hashlib
import json
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, Field, ValidationError

from tenfoot.syntax.files import is_json_of_kind, read_source
from tenfoot.syntax.findings import ContentError, Finding
from tenfoot.syntax.json_records import adapter, to_plain
from tenfoot_engine.model.module import Module

KIND = "tenfoot-module"
FORMAT = 1
MAX_BYTES = 128 * 2**20


class ModuleFile(BaseModel, defer_build=True):
    """A compiled Tenfoot adventure."""

    kind: Literal["tenfoot-module"]
    format: Literal[1]
    fingerprint: str = Field(description="SHA-256 of `module`, as compact JSON with sorted keys.")
    module: Module


def fingerprint(plain: Any) -> str:
    return hashlib.sha256(json.dumps(plain, sort_keys=True, separators=(",", ":")).encode()).hexdigest()


def render(module: Module) -> str:
    plain = to_plain(Module, module)
    document = {"kind": KIND, "format": FORMAT, "fingerprint": fingerprint(plain), "module": plain}
    return json.dumps(document, separators=(",", ":")) + "\n"


def is_module(path: Path) -> bool:
    return is_json_of_kind(path, KIND)


def read(path: Path) -> Module:
    source = read_source(path, MAX_BYTES)

    def module_error(message: str, remedy: str = "compile it again from its YAML") -> ContentError:
        return ContentError([Finding("bad-module", message, source.span(), remedy)])

    try:
        document = json.loads("\n".join(source.lines))
    except (ValueError, RecursionError):
        raise module_error("this compiled module is cut short or damaged") from None
    if isinstance(version := document.get("format"), int) and version > FORMAT:
        raise module_error(f"this module is in format {version}, and not {FORMAT}", "upgrade Tenfoot")
    if version != FORMAT or document.get("fingerprint") != fingerprint(document.get("module")):
        raise module_error("this module has been changed since it was compiled")
    try:
        return adapter(Module).validate_python(document["module"])
    except ValidationError:
        raise module_error("this module is not one that Tenfoot compiled") from None
