"""Collect authors, affiliations and keywords in the order a source gives them, and then tie them together."""

import re
from dataclasses import dataclass, field

from pandoc_humanize.model.people.personal_names import (
    INSTITUTION,
    SYMBOLS,
    is_personal,
    marks_in,
    person_named,
    split_names,
    with_plain_marks,
)
from pandoc_humanize.model.people.printed import Line
from pandoc_humanize.model.words.text import EMAIL
from pandoc_humanize.support import lazy

CORRESPONDENCE = lazy.regex(r"(?i)\bcorrespond(?:ing|ence)\b")
CORRESPONDING_MARK = "✉"
_SUBJECT = lazy.regex(r"\b(?:Engineering|Sciences?|Medicine|Technology|Computing|Physics|Mathematics|Biology)\b")
LEADING_MARK = lazy.regex(rf"\^([^^]+)\^ ?|([{SYMBOLS}]+) ?|(\d{{1,2}})[.)]? ?(?=[^\W\d_a-z])")


@dataclass
class Author:
    name: str
    affiliations: list[str] = field(default_factory=list)
    email: str = ""
    is_corresponding: bool = False
    orcid: str = ""
    degrees: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    marks: list[str] = field(default_factory=list, compare=False, repr=False)  # or keys, that lead to the above


class Byline:
    def __init__(self) -> None:
        self.authors: list[Author] = []
        self.affiliations: list[str] = []
        self.keywords: list[str] = []
        # For the title page. Taking free text apart is good enough to find names, but not to print them.
        self.title: list[Line] = []  # where the blocks do not have all that it prints
        self.as_typed: list[Line] = []  # all of the byline, if any of it is free text
        self.remarks: list[Line] = []  # notes on the title and on correspondence, which have no mark
        self._by_mark: dict[str, str] = {}
        self._notes: list[tuple[list[str], str]] = []

    def add_author(self, name: str) -> Author:
        self.authors.append(Author(" ".join(name.split()).strip(" ,")))
        return self.authors[-1]

    def add_names(self, line: str) -> list[Author]:
        """A line that is known to name one author or more."""
        names = split_names(with_plain_marks(line))
        if len(names) == 2 and "," in line and " " not in names[0].name and not names[0].marks:  # "Doe, Jane"
            names = [names[1]._replace(name=f"{names[0].name}, {names[1].name}")]
        if len(names) > 1 and " and " in line and not any(is_personal(name) for name, _ in names):  # a group
            return [self.add_author(line)]
        known = {author.name: author for author in self.authors}
        added = [known.get(name) or Author(name, marks=marks) for name, marks in names]
        self.authors += [author for author in added if author.name not in known]
        return added

    def add_entry(self, text: str) -> list[Author]:
        """Names, and under them perhaps an address and an email address, as on a title page."""
        first, *rest = [line.strip(" ,") for line in with_plain_marks(text).split("\n") if line.strip(" ,")] or [""]
        if self.authors and (LEADING_MARK.match(first) or INSTITUTION.search(first.split(",")[0])):
            self.add_details([first, *rest], [author for author in self.authors if not author.affiliations])
            return []
        institution = INSTITUTION.search(first)
        if institution and (comma := first.rfind(",", 0, institution.start())) > 0:
            first, rest = first[:comma], [first[comma + 1 :], *rest]
        elif _ends_in_a_place(first):
            first, _, address = first.partition(",")
            rest = [address, *rest]
        authors = self.add_names(EMAIL.sub("", first))
        # Only marks or an "and" tell a further line of names from a place, such as "New York".
        while rest and (rest[0].startswith("and ") or _are_more_names(rest[0])):
            authors += self.add_names(rest.pop(0))
        is_one_to_a_line = rest and EMAIL.search(first) and EMAIL.search(rest[0])
        if is_one_to_a_line and is_personal(EMAIL.sub("", rest[0]).strip(" ,—–")):
            self.add_emails(first, authors)
            return authors + self.add_entry("\n".join(rest))
        self.add_details([*EMAIL.findall(first), *rest], authors)
        return authors

    def add_details(self, lines: list[str], authors: list[Author]) -> None:
        """What stands under some authors' names, or in their footnote."""
        addresses: list[str] = []
        for line in (line.strip(" ,;") for line in lines):
            if CORRESPONDENCE.search(line) or is_starred_email(line):
                self.add_note(line, authors)
                continue
            self.add_emails(line, authors)
            if "@" in line:
                line = re.sub(r"(?i)(?:e-?mails?:? *)?(?:\{[^{}]*\})?\S*@\S+", "", line).strip(" ,;.")
            if LEADING_MARK.match(line) or not addresses:
                addresses.append(line)
            elif line:
                addresses[-1] = f"{addresses[-1]}, {line}".lstrip(", ")
        for address in addresses:
            self.add_affiliations(address, authors)

    def add_affiliations(self, text: str, authors: list[Author]) -> None:
        """One affiliation, which is that of `authors`, or several that each start with their mark."""
        for part in re.split(r"(?<=[ ,;.\n])(?=\^[^^ ]+\^ ?\w)", with_plain_marks(text)):
            mark = LEADING_MARK.match(part)
            if not mark:
                self.add_affiliation(part, authors=authors)
            elif INSTITUTION.search(part) or not re.search(rf"(?i)contribut|equal|^\W?[{SYMBOLS}]", part):
                self.add_affiliation(part[mark.end() :], mark[1] or mark[2] or mark[3])

    def add_affiliation(self, text: str, mark: str = "", authors: list[Author] | None = None) -> None:
        text = re.sub(r"\s*[,\n][\s,]*", ", ", text.strip())
        text = " ".join(text.split()).strip(" ,;")
        if not text:
            return
        if text not in self.affiliations:
            self.affiliations.append(text)
        if mark:
            self._by_mark.setdefault(mark.strip(), text)
        for author in authors or ():
            author.affiliations.append(text)

    def add_emails(self, text: str, authors: list[Author]) -> None:
        emails = EMAIL.findall(text)
        if len(emails) == len(authors) == 1:
            authors[0].email = authors[0].email or emails[0]
            return
        for email in emails:
            owners = [author for author in authors if _surname(author) in email.partition("@")[0].lower()]
            if len(owners) == 1:
                owners[0].email = owners[0].email or email

    def add_note(self, text: str, authors: list[Author] | None = None, key: str = "") -> None:
        """A note on correspondence. It is about the authors who bear its mark or key, or whom it names."""
        text = with_plain_marks(text)
        mark = LEADING_MARK.match(text)
        marks = [key] if key else marks_in(mark[0]) if mark else []
        if not marks and authors and len(authors) == 1:
            authors[0].is_corresponding = True
            self.add_emails(text, authors)
        else:
            self._notes.append((marks, text))

    def add_keywords(self, text: str) -> None:
        separator = r"[;·•|\n]" if re.search(r"[;·•|\n]", text.strip()) else ","
        words = (" ".join(keyword.split()).strip(" .,") for keyword in re.split(separator, text))
        self.keywords += [keyword for keyword in words if keyword and keyword not in self.keywords]

    def fill_from(self, other: "Byline") -> None:
        """Take what is still missing from a less trusted source."""
        if not self.authors or not self.affiliations:
            self.affiliations = self.affiliations or other.affiliations
            self._by_mark = other._by_mark | self._by_mark
        twins = {author.name: author for author in other.authors}
        for author in self.authors:
            if twin := twins.get(author.name):
                author.marks = author.marks or twin.marks
                author.affiliations = author.affiliations or twin.affiliations
                author.email = author.email or twin.email
                author.is_corresponding |= twin.is_corresponding
        if not self.authors:
            self.authors, self.as_typed = other.authors, self.as_typed + other.as_typed
        self.keywords = self.keywords or other.keywords
        self.title = self.title or other.title
        self.remarks = self.remarks or other.remarks
        self._notes += other._notes

    def tie(self) -> None:
        """Follow the authors' marks to their affiliations and notes."""
        is_shared = len(self.affiliations) == 1 and not any(author.affiliations for author in self.authors)
        for author in self.authors:
            author.is_corresponding |= CORRESPONDING_MARK in author.marks
            marked = [self._by_mark[mark] for mark in author.marks if mark in self._by_mark]
            author.affiliations = list(dict.fromkeys([*author.affiliations, *marked]))
            if is_shared and not (author.marks and self._by_mark):
                author.affiliations = [*self.affiliations]
        for marks, text in self._notes:
            marked_authors = [author for author in self.authors if set(marks) & set(author.marks)]
            named = [author for author in self.authors if author.name in text]
            authors = marked_authors or named or [a for a in self.authors if a.email and a.email in text]
            self.add_emails(text, authors or self.authors)
            for author in authors or [a for a in self.authors if a.email and a.email in text]:
                author.is_corresponding = True


def is_starred_email(line: str) -> bool:
    """An asterisk and an email address, with no other words, say whom to write to."""
    rest = re.sub(r"(?i)e-?mail(?: address)?|[\s^:;,.]", "", EMAIL.sub("", line))
    return bool(EMAIL.search(line)) and rest in ("*", "∗", CORRESPONDING_MARK)


def _are_more_names(line: str) -> bool:
    names = [] if LEADING_MARK.match(line) else split_names(line)
    is_list = len(names) > 2 or " and " in line or any(marks for _, marks in names)
    return bool(names) and is_list and all(is_personal(name) for name, _ in names) and not _SUBJECT.search(line)


def _ends_in_a_place(line: str) -> bool:
    """As "Jane Doe, Acme Systems, Rochester, MI" does."""
    names = split_names(line)
    return len(names) > 2 and is_personal(names[0].name) and not any(" " in name for name, _ in names[-2:])


def _surname(author: Author) -> str:
    return person_named(author.name).surname.lower()
