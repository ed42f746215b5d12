"""What blinding needs to know of a paragraph, or of one line of it, in any format."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import Enum, auto

TYPED_HEADING = 9  # the level of one that is only set in bold
_RAISED = str.maketrans("0123456789abcdefghijklmnop-−+,", "⁰¹²³⁴⁵⁶⁷⁸⁹ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖ⁻⁻⁺˒")


class Kind(Enum):
    TEXT = auto()
    TITLE = auto()
    AUTHOR = auto()  # by its style
    ABSTRACT = auto()
    CELL = auto()
    CAPTION = auto()
    REFERENCE = auto()
    ASIDE = auto()  # it is masked, but belongs to no section: a definition, a picture's description
    NOTE = auto()
    RUNNING_HEAD = auto()


@dataclass(eq=False)
class Line:
    text: str
    file: str = ""
    kind: Kind = Kind.TEXT
    level: int = 0  # of a heading
    continues: bool = False  # it is in the same paragraph as the line before it
    ends_section: bool = False  # the markup says so, with no heading after it
    atoms: dict[int, str] = field(default_factory=dict)  # what each placeholder in `text` prints
    links: list[str] = field(default_factory=list)
    notes: list[list["Line"]] = field(default_factory=list)  # those whose marks are in this line
    # What blinding decides:
    leaves: bool = False
    edits: list[tuple[int, int, str]] = field(default_factory=list)

    def shown(self, start: int = 0, end: int | None = None) -> str:
        return " ".join("".join(self.atoms.get(at, self.text[at]) for at in range(len(self.text))[start:end]).split())

    def prints(self, link: str) -> bool:
        return re.sub(r"^(?:\w+://(?:www\.)?|mailto:)", "", link).rstrip("/") in self.text

    def for_byline(self) -> str:
        """The address of a profile adds nothing to the ORCID or the account name that is printed."""
        words = self.text.split()
        others = [link for link in self.links if link.rstrip("/").rpartition("/")[2] not in words]
        return replace(self, links=others).for_title_page()

    def for_title_page(self, start: int = 0) -> str:
        """With the addresses of its links, which the page would lose otherwise."""
        hidden = [f"<{link.removeprefix('mailto:')}>" for link in dict.fromkeys(self.links) if not self.prints(link)]
        return " ".join([self.shown(start), *hidden]).strip()


def main_flow(lines: Iterable[Line]) -> list[Line]:
    outside = (Kind.ASIDE, Kind.NOTE, Kind.RUNNING_HEAD)
    return [line for line in lines if line.kind not in outside and line.text.strip()]


def raised(superscript: str) -> str:
    return superscript.translate(_RAISED)
