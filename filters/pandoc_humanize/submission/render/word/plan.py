"""What the build tells the filter that pandoc runs, and what the filter tells it back."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from pandoc_humanize.model.people.printed import Line, Look, Run
from pandoc_humanize.support.errors import HumanizeError

VARIABLE = "HUMANIZE_WORD_PLAN"  # names the file that holds the plan


@dataclass
class Plan:
    kind: str  # "markdown", "myst" or "latex"
    scratch: str = ""
    folders: list[str] = field(default_factory=list)  # where figures and bibliographies are looked for
    with_byline: bool = True
    is_letter: bool = False
    is_draft: bool = False  # a missing figure, bibliography or style is a problem, and no error
    ignores_own_style: bool = False  # its citation style is missing
    numbers_sections: bool = False
    title: str = ""
    authors: list[str] = field(default_factory=list)
    byline: list[Any] = field(default_factory=list)  # its lines and notes as the reader has them, in `as_data`'s form
    keywords: list[str] = field(default_factory=list)
    typed_byline: str = ""  # the names and addresses that the text itself has
    pages: dict[str, str] = field(default_factory=dict)  # the titles of a MyST project's files, by their labels
    bibliography: list[str] = field(default_factory=list)  # for a document that names none
    # The filter adds to these.
    needed: list[str] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    unchecked: list[str] = field(default_factory=list)

    def save(self, path: Path) -> None:
        path.write_text(json.dumps(asdict(self)), "utf-8")

    @staticmethod
    def load(path: Path) -> "Plan":
        return Plan(**json.loads(path.read_text("utf-8")))

    def find(self, name: str) -> Path | None:
        paths = (Path(folder) / name for folder in self.folders)
        return next((path for path in paths if len(name) < 255 and path.is_file()), None)

    def lacks(self, message: str) -> None:
        if not self.is_draft:
            raise HumanizeError(message)
        self.problems.append(message)

    def cannot_show(self, markup: str) -> None:
        self.problems.append(f"Word cannot show `{shortened(markup)}`, so it would be lost; write it in plainer markup")


def as_data(line: Iterable[Run]) -> list[Any]:
    return [(run.text, run.look.value, as_data(run.note)) for run in line]


def as_line(data: list[Any]) -> Line:
    return [Run(text, Look(look), tuple(as_line(note))) for text, look, note in data]


def shortened(markup: str) -> str:
    text = " ".join(markup.split())
    return text if len(text) <= 70 else text[:69] + "…"
