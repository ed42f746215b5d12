"""`check`, `submit` and `compare` take the same text from a Word file: the text that its author sees."""

import json
import random
import re
from itertools import count
from pathlib import Path

import pytest

from helpers.latex_uploads import uploaded
from helpers.running import humanize, write
from helpers.word_files import formatted_run, paragraph, style, tracked, word_with
from helpers.word_reading import everything_in, select

HIDE, SHOW = "<w:vanish/>", '<w:vanish w:val="0"/>'


def styles_of(kind):
    """One that hides, one that inherits that, and one that inherits it and shows again."""
    return (
        style(f"{kind}Hides", f"<w:rPr>{HIDE}</w:rPr>", kind)
        + style(f"{kind}Inherits", "", kind, f"{kind}Hides")
        + style(f"{kind}Shows", f"<w:rPr>{SHOW}</w:rPr>", kind, f"{kind}Inherits")
    )


class Paper:
    """A random Word file, in which no word occurs twice. An `edited` one has other words here and there."""

    def __init__(self, seed, blocks, edited=False):
        self._draw, self._edits = random.Random(seed), random.Random(seed) if edited else None
        self._numbers = count(1)
        self._footnotes = self._comments = ""
        self.paragraphs, self.notes, self.unseen = [], [], []  # the words of each visible one; all other words
        body = "".join(self._table() if self._chance(0.2) else self._paragraphs(self.paragraphs) for _ in range(blocks))
        styles = "".join(map(styles_of, ("character", "paragraph", "table")))
        self.data = word_with(body, styles, self._footnotes, self._comments)

    def _chance(self, share):
        return self._draw.random() < share

    def _word(self, seen):
        """`seen` is the list that a visible word joins, or None."""
        letters = "".join("abcdefghij"[int(digit)] for digit in str(next(self._numbers)))
        word = f"zq{letters}{'y' if self._edits and self._edits.random() < 0.2 else 'x'}"
        (self.unseen if seen is None else seen).append(word)
        return f"{word} "

    def _style(self, kind, tag):
        """Its XML, and whether it hides."""
        name = self._draw.choice(["Hides", "Inherits", "Shows", *[""] * 7])
        return f'<w:{tag} w:val="{kind}{name}"/>' if name else "", name in ("Hides", "Inherits")

    def _look(self, hidden_around):
        """The properties of a run, and whether it is then visible."""
        named, hides = self._style("character", "rStyle")
        own = self._draw.choice([HIDE, SHOW, *[""] * 5])
        return named + own, own == SHOW if own else hides == hidden_around

    def _run(self, seen, hidden_around):
        look, is_visible = self._look(hidden_around)
        return formatted_run(self._word(seen if is_visible else None), look)

    def _field(self, seen, hidden_around):
        result = self._run(seen, hidden_around) + self._run(seen, hidden_around)
        if self._chance(0.4):
            return f'<w:fldSimple w:instr=" QUOTE a ">{result}</w:fldSimple>'
        look, _ = self._look(hidden_around)
        begin, separate, end = (f'<w:fldChar w:fldCharType="{kind}"/>' for kind in ("begin", "separate", "end"))
        run = f"<w:r><w:rPr>{look}</w:rPr>{{}}</w:r>".format
        return run(begin) + run("<w:instrText> QUOTE a </w:instrText>") + run(separate) + result + run(end)

    def _note(self, seen, hidden_around):
        look, is_visible = self._look(hidden_around)
        number = next(self._numbers)
        text = self._paragraphs(self.notes if is_visible and seen is not None else None, in_note=True)
        self._footnotes += f'<w:footnote w:id="{number}">{text}</w:footnote>'
        return f'<w:r><w:rPr>{look}</w:rPr><w:footnoteReference w:id="{number}"/></w:r>'

    def _comment(self, seen, hidden_around):
        named = f'w:id="{next(self._numbers)}"'
        text = paragraph(formatted_run(self._word(None), ""))
        self._comments += f'<w:comment {named} w:author="B">{text}</w:comment>'
        covered = f"<w:commentRangeStart {named}/>{self._run(seen, hidden_around)}<w:commentRangeEnd {named}/>"
        return f"{covered}<w:r><w:commentReference {named}/></w:r>"

    def _inline(self, seen, hidden_around, in_note):
        makers = [self._run, self._run, self._run, self._field, *([] if in_note else [self._note, self._comment])]
        changes = self._draw.choice([["ins"], ["del"], ["moveFrom"], ["moveTo"], ["del", "ins"], *[[]] * 7])
        xml = self._draw.choice(makers)(None if {"del", "moveFrom"} & set(changes) else seen, hidden_around)
        for name in changes:
            xml = tracked(name, xml)
        return xml

    def _paragraphs(self, listed, hidden_around=False, in_note=False):
        """One paragraph, or several that become one since their marks are deleted."""
        seen, xml = None if listed is None else [], ""
        marks = [self._draw.choice(["del", "moveFrom"]) for _ in range(self._draw.choice([0, 0, 0, 1, 2]))]
        for mark in [*marks, self._draw.choice(["ins", "", ""])]:
            named, hides = self._style("paragraph", "pStyle")
            content = [self._inline(seen, hides != hidden_around, in_note) for _ in range(self._draw.randint(0, 4))]
            xml += paragraph(*content, properties=named + (f"<w:rPr>{tracked(mark)}</w:rPr>" if mark else ""))
        if seen:
            listed.append(seen)
        return xml

    def _table(self):
        named, hides = self._style("table", "tblStyle")
        rows = ""
        for _ in range(self._draw.randint(1, 3)):
            change = self._draw.choice(["del", "ins", "", ""])
            cells = [self._paragraphs(None if change == "del" else self.paragraphs, hides) for _ in range(2)]
            mark = tracked(change) if change else ""
            rows += f"<w:tr><w:trPr>{mark}</w:trPr><w:tc>{cells[0]}</w:tc><w:tc>{cells[1]}</w:tc></w:tr>"
        grid = '<w:tblGrid><w:gridCol w:w="2000"/><w:gridCol w:w="2000"/></w:tblGrid>'
        return f"<w:tbl><w:tblPr>{named}</w:tblPr>{grid}{rows}</w:tbl>{paragraph()}"


def words(text):
    return re.findall(r"zq[a-j]+[xy]", text)


def flat(paragraphs):
    return [word for one in paragraphs for word in one]


def checked(data):
    """The paragraphs of the body, and those of the notes."""
    write({"read.docx": data})
    (document,) = json.loads(humanize("text", "read.docx", "--format", "json").out)["documents"]
    assert [entry for entry in document["account"] if entry["status"] == "unread"] == []
    blocks = [block for section in document["sections"] for block in section["blocks"] if words(block["text"])]
    body = [words(block["text"]) for block in blocks if block["kind"] != "footnote"]
    return body, [words(block["text"]) for block in blocks if block["kind"] == "footnote"]


def held(data):
    """The words of the body and of the notes, hidden or not, without those that are marked as deleted."""
    return tuple(words("".join(select(data, "//w:t/text()", part))) for part in ("document", "footnotes"))


@pytest.fixture(params=range(8))
def seed(request):
    return request.param


def test_check_reads_what_is_visible(seed):
    paper = Paper(seed, 25)
    assert checked(paper.data) == (paper.paragraphs, paper.notes)


def test_the_upload_holds_and_shows_what_is_visible(seed):
    paper = Paper(seed, 25)
    write({"humanize.yaml": "ignore: [journal-limit, journal-structure]"})
    upload = uploaded({"p.docx": paper.data}, "--accept-changes", journal="icmje")["p.docx"]
    assert held(upload) == (flat(paper.paragraphs), flat(paper.notes))
    assert set(words(everything_in(upload))).isdisjoint(paper.unseen)
    assert checked(upload) == (paper.paragraphs, paper.notes)


def test_the_marked_copy_holds_and_shows_what_is_visible(seed):
    old, new = Paper(seed, 22 if seed % 2 else 28, edited=True), Paper(seed, 25)
    write({"old.docx": old.data, "new.docx": new.data})
    assert humanize("compare", "old.docx", "new.docx", "--output", "marked.docx").returncode in (0, 1)
    marked = Path("marked.docx").read_bytes()
    assert held(marked) == (flat(new.paragraphs), flat(new.notes))
    assert set(words(everything_in(marked))) == set(flat(old.paragraphs + old.notes + new.paragraphs + new.notes))
    assert set(select(marked, "//@w:author")) == {"Authors"}
    assert checked(marked) == (new.paragraphs, new.notes)
