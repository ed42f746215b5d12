"""Write the JSON Schemas in schemas/. With --check, only say whether they are current."""

import json
import sys
from pathlib import Path

from pandoc_humanize.model.kinds import LEVELS, DocumentKind, Role
from pandoc_humanize.reports.json_report import METRICS
from pandoc_humanize.settings import requirements, values
from pandoc_humanize.settings.requirements import REQUIREMENTS
from pandoc_humanize.settings.rules.catalogue import load_catalogue
from pandoc_humanize.settings.rules.options import boolean_or_any, parsers
from pandoc_humanize.settings.schema import (
    FORMAT_VERSION,
    PROFILES,
    SCORE_PARTS,
    SCORE_TIERS,
    SECTION_SETTINGS,
    SETTINGS,
)

SCHEMAS = Path(__file__).parent.parent / "schemas"
TEXT, NUMBER, COUNT, BOOLEAN = ({"type": name} for name in ("string", "number", "integer", "boolean"))
LEVEL = {"enum": [*LEVELS, "off", False]}


def array(items):
    return {"type": "array", "items": items}


def mapping(items):
    return {"type": "object", "additionalProperties": items}


def closed(properties):
    return {"type": "object", "properties": properties, "additionalProperties": False}


def record(**properties):
    """Later releases may add keys, so others are allowed."""
    return {"type": "object", "properties": properties, "required": list(properties)}


def nullable(schema):
    return {"anyOf": [schema, {"type": "null"}]}


TEXTS = nullable({"anyOf": [TEXT, array(TEXT)]})
BY_PARSER = {
    values.text: TEXT,
    values.required_version: TEXT,
    values.texts: TEXTS,
    values.names: TEXTS,
    values.boolean: BOOLEAN,
    values.database: {"anyOf": [BOOLEAN, TEXT]},
    boolean_or_any: {"enum": [True, False, "any"]},
    values.groups: array(array(TEXT)),
    values.number: NUMBER | {"minimum": 0},
    values.limit: {"anyOf": [NUMBER | {"minimum": 0}, {"enum": ["off", False, None]}]},
}


def of(parser):
    return {"enum": list(parser.choices)} if hasattr(parser, "choices") else BY_PARSER[parser]


def requirement(parser):
    off = {"enum": ["off", "none", False]}
    whole = {"anyOf": [COUNT | {"minimum": 0}, off]}
    by_parser = {
        requirements.most: whole,
        requirements.most_by_heading: {"anyOf": [mapping(whole), off]},
        requirements.line_spacing: {"anyOf": [NUMBER | {"minimum": 1, "maximum": 3}, off]},
        requirements.phrase: {"anyOf": [TEXT, NUMBER, off]},
        requirements.phrases: {"anyOf": [TEXT, array(TEXT), off]},
    }
    if hasattr(parser, "members"):
        value = {"anyOf": [TEXT, array({"enum": list(parser.members)}), off]}
    else:
        value = by_parser.get(parser) or {"anyOf": [of(parser), off]}
    return {"anyOf": [value, closed({"value": value, "advisory": BOOLEAN, "source": TEXTS, "date": TEXT})]}


def settings():
    special = {"level": LEVEL, "levels": mapping(LEVEL), "except": TEXTS}
    rules = {
        rule.id: {"anyOf": [LEVEL, closed({name: special.get(name) or of(p) for name, p in parsers(rule).items()})]}
        for rule in load_catalogue().rules.values()
    }
    author = closed({"name": TEXT, "affiliation": TEXTS, "email": TEXT, "orcid": TEXT, "corresponding": BOOLEAN})
    structured = {
        "authors": {"anyOf": [{"const": values.NOBODY}, array({"anyOf": [TEXT, author | {"required": ["name"]}]})]},
        "version": {"const": FORMAT_VERSION},
        "patterns": {"enum": ["gate", "advise", "off", True, False]},
        "sections": closed(dict.fromkeys(Role, closed({key: of(p) for key, (p, _) in SECTION_SETTINGS.items()}))),
        "section-titles": closed(dict.fromkeys(Role, TEXTS)),
        "rules": mapping({"anyOf": [LEVEL, {"type": "object"}]}) | {"properties": rules},
        "score": closed(
            {"weights": closed(dict.fromkeys(SCORE_PARTS, NUMBER)), "words": closed(dict.fromkeys(SCORE_TIERS, TEXTS))}
        ),
        "journal-requirements": closed({key: requirement(kind.parser) for key, kind in REQUIREMENTS.items()}),
        "latex-macros": mapping(TEXT),
        "latex-environments": mapping(TEXT),
    }
    described = {
        key: (structured.get(key) or of(setting.metadata["parser"])) | {"description": setting.metadata["meaning"]}
        for key, setting in SETTINGS.items()
    }
    return {"title": "humanize.yaml", **closed(described)}


def report():
    position = {
        "file": nullable(TEXT),
        **dict.fromkeys(("line", "column", "end_line", "end_column", "cell"), nullable(COUNT | {"minimum": 1})),
    }
    level, role = {"enum": list(LEVELS)}, {"enum": list(Role)}
    finding = record(
        rule=TEXT, pattern=nullable(COUNT), level=level, message=TEXT, text=TEXT,
        section=nullable(TEXT), role=nullable(role),
        paragraph=nullable(COUNT), suggestion=nullable(TEXT), fixed=BOOLEAN, baselined=BOOLEAN,
        in_patterns=BOOLEAN, **position,
        related=array(record(text=TEXT, section=TEXT, paragraph=nullable(COUNT), **position)),
    )  # fmt: skip
    by_rule = {
        "counts": mapping(COUNT),
        "rates": mapping(NUMBER),
        "percentiles": mapping(COUNT),
        "score_band": {"enum": ["low", "medium", "high", None]},
        "score_parts": record(**dict.fromkeys(SCORE_PARTS, nullable(COUNT))),
        "score_passages": array(
            record(
                score=COUNT,
                words=COUNT,
                paragraphs=COUNT,
                section=TEXT,
                paragraph=COUNT,
                text=TEXT,
                file=nullable(TEXT),
                line=nullable(COUNT),
            )
        ),
        "score_words": array(record(word=TEXT, tier=TEXT, count=COUNT, rate=NUMBER, published_rate=nullable(NUMBER))),
    }
    gate = record(name=TEXT, value=NUMBER, limit=NUMBER, passed=BOOLEAN)
    shares = array(record(rule=TEXT, count=COUNT, usual=COUNT, share=NUMBER))
    gate["properties"] |= {"advisory": BOOLEAN, "explanation": nullable(TEXT), "shares": shares}  # of `patterns` alone
    document = record(
        path=nullable(TEXT),
        kind={"enum": list(DocumentKind)},
        profile={"enum": list(PROFILES)},
        words=COUNT,
        density=NUMBER,
        passed=BOOLEAN,
        gates=array(gate),
        sections=array(record(title=TEXT, role=role, words=COUNT, counts=mapping(COUNT), percentiles=mapping(COUNT))),
        findings=array(finding),
        impressions=array(record(**finding["properties"], innocent=TEXT)),
        metrics=record(
            **{
                name: by_rule.get(name, nullable(NUMBER)) | {"description": meaning}
                for name, meaning in METRICS.items()
            }
        ),
        priorities=array(
            record(
                rule=TEXT,
                level=level,
                count=COUNT,
                examples=array(TEXT),
                section=nullable(TEXT),
                percentile=nullable(COUNT),
                density=NUMBER,
            )
        ),
        abbreviations=array(record(short=TEXT, long=TEXT)),
        limits=array(record(name=TEXT, value=nullable(COUNT), limit=nullable(COUNT), advisory=BOOLEAN, over_by=COUNT)),
        unread=array(record(reason=TEXT, text=TEXT, **position)),
        notices=array(TEXT),
    )
    whole = record(
        schema={"const": 1}, passed=BOOLEAN, documents=array(document), errors=array(record(path=TEXT, message=TEXT))
    )
    return {"title": "humanize report", **whole}


def main(check: bool) -> str | None:
    for make in (settings, report):
        path = SCHEMAS / f"{make.__name__}.schema.json"
        text = json.dumps({"$schema": "https://json-schema.org/draft/2020-12/schema", **make()}, indent=1) + "\n"
        if check and path.read_text("utf-8") != text:
            return f"{path.name} is out of date; run `make docs`"
        if not check:
            path.write_bytes(text.encode())
    return None


if __name__ == "__main__":
    sys.exit(main("--check" in sys.argv))
