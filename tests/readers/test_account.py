"""Each run of words is judged, exempt for a named reason, or unread."""

import json

import pytest

from helpers.running import PLAIN, Checked, Filtered, humanize, write
from helpers.word_files import text_run, word_file
from pandoc_humanize.model.assembly.assemble import Draft
from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.kinds import BlockKind
from pandoc_humanize.readers.coverage import Coverage

MARKED = "We delve into the marked words here."


def tex(body, preamble=""):
    return f"\\documentclass{{article}}\n{preamble}\n\\begin{{document}}\n{PLAIN}\n\n{body}\n\\end{{document}}\n"


def jats(front="", body=""):
    return f"<article><front><article-meta>{front}</article-meta></front><body><p>{PLAIN}</p>{body}</body></article>"


def reasons(name):
    document = json.loads(humanize("text", name, "--format", "json").out)["documents"][0]
    return [
        f"{entry['status']}: {entry['reason']}"
        for entry in document["account"]
        if any("marked words" in place["text"] for place in entry["places"])
    ]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("p.md", f"---\nfunding: {MARKED}\n---\n\n{PLAIN}"),
        ("p.md", f"---\nbook:\n  description: {MARKED}\n---\n\n{PLAIN}"),
        ("p.qmd", f'::: {{.callout-note title="{MARKED}"}}\n{PLAIN}\n:::\n'),
        ("p.qmd", f'::: {{#fig-a fig-cap="{MARKED}"}}\n{PLAIN}\n:::\n'),
        ("p.qmd", f'{PLAIN}\n\n```{{#lst-a .python lst-cap="{MARKED}"}}\nx = 1\n```\n'),
        ("p.Rmd", f"{PLAIN}\n\n```{{theorem, name='A'}}\n{MARKED}\n```\n"),
        ("p.Rmd", f'{PLAIN}\n\n```{{r}}\nkable(x, caption = "{MARKED}")\n```\n'),
        ("p.md", f"{PLAIN} [@key, who said what was long known. {MARKED}]"),
        ("p.tex", tex("", f"\\keyfindings{{{MARKED}}}")),
        ("p.tex", tex("", f"\\author{{A. Writer\\thanks{{{MARKED}}}}}")),
        ("p.tex", tex(f"\\tnotetext[t1]{{{MARKED}}}")),
        ("p.xml", jats(f"<funding-group><funding-statement>{MARKED}</funding-statement></funding-group>")),
        ("p.xml", jats(f"<author-notes><p>{MARKED}</p></author-notes>")),
        ("p.rst", f"{PLAIN}\n\n.. figure:: a.png\n   :align: center\n\t \n   {MARKED}\n"),
    ],
)
def test_printed_prose_is_judged_where_it_stands(name, text):
    report = Checked({name: text})
    line = next(number for number, line in enumerate(text.split("\n"), 1) if MARKED in line)
    assert report.found("ai-vocabulary", "line") == [line]
    assert report["unread"] == []


@pytest.mark.parametrize(
    ("name", "text", "reason"),
    [
        ("p.md", f"{PLAIN}<!-- {MARKED} -->", "comment"),
        ("p.md", f"{PLAIN}\n\n> {MARKED}", "quotation"),
        ("p.md", f'{PLAIN} One said "{MARKED}"', "quotation"),
        ("p.md", f"{PLAIN} ![{MARKED}](a.png) Then", "alternative text"),
        ("p.md", f"{PLAIN}\n\n[^a]: {MARKED}", "footnote that is never cited"),
        ("p.md", f"---\nauthor: {MARKED}\n---\n\n{PLAIN}", "metadata"),
        ("p.md", f"{PLAIN} [{MARKED}]{{.deletion}}", "deleted text"),
        ("p.md", f"{PLAIN} [{MARKED}]{{.humanize-ignore}}", "suppressed"),
        ("p.tex", tex(f"% {MARKED}"), "comment"),
        ("p.tex", tex(f"\\iffalse {MARKED} \\fi"), "switched off by a condition"),
        ("p.tex", tex(f"\\todo{{{MARKED}}}"), "argument of \\todo"),
        ("p.tex", tex("") + MARKED, "after the end of the document"),
        ("p.tex", tex("", f"\\newcommand{{\\spare}}{{{MARKED}}}"), "macro definition"),
        ("p.xml", jats(f"<permissions><license><p>{MARKED}</p></license></permissions>"), "licence"),
        ("p.rst", f"{PLAIN}\n\n.. {MARKED}\n", "comment"),
        ("p.py", f'"""{PLAIN}"""\n# {MARKED}\n', "code"),
    ],
)
def test_other_words_are_exempt_for_a_named_reason(name, text, reason):
    report = Checked({name: text})
    assert (report.found("ai-vocabulary"), report["unread"]) == ([], [])
    assert reasons(name) == [f"exempt: {reason}"]


def test_a_word_file_accounts_for_wrapped_deleted_and_inserted_text():
    files = word_file(
        f"{PLAIN} WRAPPED\n\nThen DELETED\n\nThen INSERTED",
        WRAPPED=f'<w:customXml w:element="a">{text_run("We delve into these.")}</w:customXml>',
        DELETED=f'<w:del w:id="1" w:author="A"><w:r><w:delText>{MARKED}</w:delText></w:r></w:del>',
        INSERTED='</w:p><w:altChunk r:id="rId99"/><w:p>',
    )
    report = Checked(files)
    assert report.found("ai-vocabulary") == ["delve"]
    assert [passage["reason"].split(";")[0] for passage in report["unread"]] == ["an inserted file is not read"]
    assert reasons("p.docx") == ["exempt: deleted text"]


def test_source_that_no_block_holds_and_no_reason_covers_is_unread():
    source = f"{PLAIN}\n\n{MARKED}\n\nThese words are in a comment.\n\n{PLAIN}"
    draft = Draft([Block(BlockKind.PARAGRAPH, PLAIN)])
    coverage = Coverage(source, lambda start, end: None)
    coverage.read.append((0, len(PLAIN)))
    coverage.pass_over("comment", [(source.index("These"), source.index("comment.") + 8)])
    coverage.settle(draft, "it was lost")
    assert [(passage.reason, passage.words) for passage in draft.unread] == [("it was lost", 7)]


def test_the_terminal_shows_the_account():
    write({"p.md": f"{PLAIN}\n\n<!-- {MARKED} -->\n"})
    assert humanize("text", "p.md").out.endswith(
        "17  judged\n        7  exempt: comment (1 place; the longest at p.md:3)\n"
    )


def test_a_caption_folded_over_lines_is_one_sentence():
    text = f"{PLAIN}\n\n```{{r}}\n#| fig-cap: >\n#|   Dose fell in order\n#|   to spare the lens.\nplot(1)\n```\n"
    assert Checked({"p.qmd": text}).found("filler") == ["in order to"]


LONG = PLAIN * 13


@pytest.mark.parametrize(
    "text",
    [f"> {LONG}", f'"{LONG.strip()}"', f"    {LONG}", f"```\n{LONG}\n```", f"```{{=html}}\n<p>{LONG}</p>\n```"],
)
def test_a_paper_that_was_hardly_judged_does_not_pass(text):
    text = f"# Methods\n\nTen scans were read.\n\n{text}\n\n# References\n\n{LONG}\n"
    assert Checked({"p.md": text}).failed_gates == ["unjudged"]
    assert Filtered(text).failed_gates == ["unjudged"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("p.tex", "\\documentclass{article}\\begin{document}\\include{lost}\\end{document}"),
        (
            "p.tex",
            "\\documentclass{article}\\title{Dose}\\begin{document}\\section{Methods}\\input{lost}\\end{document}",
        ),
        ("p.qmd", "# Methods\n\n{{< include lost.qmd >}}\n"),
        ("p.typ", '= Methods\n\n#include "lost.typ"\n'),
    ],
)
def test_a_paper_of_which_nothing_was_read_does_not_pass(name, text):
    assert Checked({name: text}).failed_gates == ["unjudged"]


def test_a_file_of_an_unknown_format_does_not_fail_its_folder():
    write({"p.md": PLAIN, "old.odt": "x"})
    assert humanize("check", ".").returncode == 0


@pytest.mark.parametrize(
    "text",
    [
        f"> {PLAIN * 10}",
        f"{PLAIN * 2}\n\n> {LONG}",
        f"<!-- humanize-off -->\n\n> {LONG}",
        f"Dear Editor,\n\n> {LONG}\n\nWe agree.",
        "```python\n" + "total = total + the_dose * 2\n" * 100 + "```",
    ],
)
def test_short_papers_suppressed_text_letters_and_code_still_pass(text):
    assert Checked({"p.md": text}).failed_gates == []
