import copy
import json

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from support import EVERYTHING, ROOT, SAMPLE
from tenfoot.language.embedded import Embedder
from tenfoot.schemas import MODELS
from tenfoot.syntax.build_records import build
from tenfoot.syntax.schema import load_schema

SCHEMAS = {path.name.partition(".")[0]: json.loads(path.read_bytes()) for path in (ROOT / "schemas").iterdir()}
VALIDATORS = {name: Draft202012Validator(schema) for name, schema in SCHEMAS.items()}


def plain(path):
    """As an editor would read it."""
    return json.loads(json.dumps(yaml.safe_load(path.read_bytes())))


def test_the_emitted_schemas_are_fresh_and_accept_what_they_describe(tenfoot, tmp_path):
    assert tenfoot("schema", "--check", "--out", ROOT / "schemas").code == 0
    tenfoot("new", "fresh")
    tenfoot("compile", EVERYTHING, "-o", "mine.json")
    files = {
        "adventure": [SAMPLE, EVERYTHING / "adventure.yaml", tmp_path / "fresh" / "adventure.yaml"],
        "adventure-part": list((EVERYTHING / "parts").iterdir()),
        "pack": [EVERYTHING / "vermin" / "pack.yaml"],
        "party": [ROOT / "benchmarks" / "party.yaml"],
        "overrides": list((ROOT / "overrides").iterdir()),
        "module": [tmp_path / "mine.json"],
    }
    for name, paths in files.items():
        for path in paths:
            VALIDATORS[name].validate(plain(path))
    for schema in SCHEMAS.values():
        Draft202012Validator.check_schema(schema)


def test_each_catalog_fits_its_part_of_the_schema():
    paths = sorted((ROOT / "compiler" / "tenfoot" / "srd" / "catalog" / "data").glob("*.json"))
    assert len(paths) == len(SCHEMAS["catalog"]["anyOf"])
    for path in paths:
        schema = {"$ref": f"#/$defs/{path.name}", "$defs": SCHEMAS["catalog"]["$defs"]}
        Draft202012Validator(schema).validate(json.loads(path.read_bytes()))


@pytest.mark.parametrize("name", ["adventure", "pack", "party", "overrides"])
def test_every_field_that_people_write_is_described(name):
    shapes = [SCHEMAS[name], *SCHEMAS[name]["$defs"].values()]
    assert [
        key for shape in shapes for key, field in shape.get("properties", {}).items() if "description" not in field
    ] == []


def whole_adventure():
    parts = [plain(EVERYTHING / name) for name in ("parts/galleries.yaml", "parts/story.yaml")]
    document = plain(EVERYTHING / "adventure.yaml") | parts[1]
    document["dungeons"]["galleries"] = parts[0]["dungeons"]["galleries"]
    return document


def slots(data):
    for key in data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ():
        yield data, key
        yield from slots(data[key])


DOCUMENTS = [("adventure", whole_adventure())] * 4
DOCUMENTS += [
    ("pack", plain(EVERYTHING / "vermin" / "pack.yaml")),
    ("party", plain(ROOT / "benchmarks" / "party.yaml")),
]
VALUES = [
    None,
    True,
    False,
    0,
    1,
    2,
    -21,
    13,
    1001,
    10**7,
    0.5,
    "",
    "3",
    "true",
    "none",
    "open",
    [],
    {},
    ["x"],
    [1],
    {"x": 1},
]


@settings(max_examples=400)
@given(
    st.sampled_from(DOCUMENTS),
    st.sampled_from(["replace", "replace", "remove", "add"]),
    st.randoms(use_true_random=True),
)
def test_what_an_editor_accepts_is_accepted_and_can_be_built(named, change, random):
    name, document = named[0], copy.deepcopy(named[1])
    places = list(slots(document))
    (owner, key), (other, other_key) = random.choices(places, k=2)
    value = copy.deepcopy(random.choice([*VALUES, *[other[other_key]] * 8]))
    if change == "remove":
        del owner[key]
    else:
        owner[str(other_key) if change == "add" and isinstance(owner, dict) else key] = value
    accepted = not list(load_schema(name).violations(document))
    # Tenfoot asks for the rest once it has merged the included files.
    assert VALIDATORS[name].is_valid(document) == accepted or ("include" in document and not accepted)
    if accepted:
        problems, rewritten = [], Embedder().rewrite(load_schema(name), document) if name == "adventure" else document
        assert build(MODELS[name], rewritten, problems) or problems
