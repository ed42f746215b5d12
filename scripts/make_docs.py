"""Write the parts of the manual that come from the code. With --check, only say whether they are current."""

import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from pandoc_humanize.checks.options import COMMON_OPTIONS
from pandoc_humanize.checks.rule_file import examples
from pandoc_humanize.config import resolve
from pandoc_humanize.reports import rule_reference as reference
from pandoc_humanize.result import METRICS
from pandoc_humanize.settings.layers import Layer
from pandoc_humanize.settings.schema import SECTION_SETTINGS, SETTINGS

DOCS = Path(__file__).parent.parent / "docs"
DEFAULT, STRICT = (resolve([Layer("", {"profile": profile})]) for profile in ("default", "strict"))


def table(header: list[str], rows: Iterable[Iterable[str]]) -> Iterator[str]:
    for row in (header, ["---"] * len(header), *rows):
        yield "| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |"


def code(text: str) -> str:
    text = " ".join(text.split())
    return f"`` {text} ``" if "`" in text else f"`{text}`"


def settings() -> Iterator[str]:
    rows = []
    for key, setting in SETTINGS.items():
        default, strict = (getattr(config.settings, setting.name) for config in (DEFAULT, STRICT))
        choices = getattr(setting.metadata["parser"], "choices", ())
        meaning = setting.metadata["meaning"]
        if not all(f"`{choice}`" in meaning for choice in choices):
            meaning += f" One of {', '.join(map(code, choices))}."
        is_plain = default is not None and not isinstance(default, dict) and default != []
        differs = is_plain and strict != default and key != "profile"
        shown = code(reference.shown(default)) if is_plain else ""
        rows.append([code(key), shown, code(reference.shown(strict)) if differs else "", meaning])
    return table(["Setting", "Default", "In `strict`", "Meaning"], rows)


def section_settings() -> Iterator[str]:
    return table(["Key", "Meaning"], ([code(key), meaning] for key, (_, meaning) in SECTION_SETTINGS.items()))


def rule_options() -> Iterator[str]:
    return table(["Option", "Meaning"], ([code(key), meaning] for key, meaning in COMMON_OPTIONS.items()))


def metrics() -> Iterator[str]:
    return table(["Metric", "Meaning"], ([code(key), meaning] for key, meaning in METRICS.items()))


def rules() -> Iterator[str]:
    catalogue = DEFAULT.catalogue.rules.values()
    yield from table(["", "Rule", "Finds"], ([r.code, f"[{r.id}](#{r.id})", r.summary] for r in catalogue))
    for rule in catalogue:
        yield f"\n## {rule.id}\n\n{rule.summary}. {rule.reason}{' **Fixed for you.**' * rule.is_fix}\n"
        entries = {
            "Advice": rule.advice,
            "Before": examples(rule).before and code(examples(rule).before),
            "After": examples(rule).after and code(examples(rule).after),
            "Often fine": rule.innocent,
            "Terms": "; ".join(reference.term_names(rule)),
            "Leaves alone": " · ".join(code(example.text) for example in examples(rule).passed if example.repeat == 1),
            "Runs on": ", ".join(rule.applies_to),
            "Level in `default`": reference.levels(rule.id, DEFAULT),
            "Level in `strict`": reference.levels(rule.id, STRICT),
        }
        yield from (f"- **{label}:** {text}" for label, text in entries.items() if text)
        rows = []
        for name, value in DEFAULT.rules.get(rule.id, rule).options.items():
            strict = STRICT.rules.get(rule.id, rule).options.get(name)
            differs = reference.shown(strict) if strict != value else ""
            rows.append([code(name), reference.shown(value), differs, reference.option_meaning(rule, name)])
        if rows:
            yield ""
            yield from table(["Option", "Default", "In `strict`", "Meaning"], rows)


PARTS = {part.__name__: part for part in (settings, section_settings, rule_options, metrics, rules)}


def main(check: bool) -> str | None:
    for page in sorted(DOCS.glob("*.md")):
        text = page.read_text("utf-8")
        current = re.sub(
            r"(?s)(<!-- generated: (\w+) -->\n).*?(<!-- end -->)",
            lambda match: match[1] + "\n".join(PARTS[match[2]]()) + "\n" + match[3],
            text,
        )
        if current != text:
            if check:
                return f"{page.name} is out of date; run `make docs`"
            page.write_bytes(current.encode())
    return None


if __name__ == "__main__":
    sys.exit(main("--check" in sys.argv))
