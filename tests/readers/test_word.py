import zipfile
from pathlib import Path

import pytest

from helpers.running import Checked, humanize, run
from helpers.word_files import field, paragraph, style, text_run, word_file, word_with


@pytest.mark.parametrize("heading", ["# Methods", "**2. Methods**"])
def test_findings_name_section_and_paragraph(heading):
    (finding,) = Checked(word_file(f"{heading}\n\nOne.\n\nWe delve."))["findings"]
    assert [finding[key] for key in ("role", "paragraph", "file", "line")] == ["methods", 2, "p.docx", None]
    assert "p.docx, paragraph 2: warning" in humanize("check", "p.docx").out


@pytest.mark.parametrize(
    "comment", ["", '[humanize-ignore filler]{.comment-start id="1" author="a"}x[]{.comment-end id="1"}']
)
def test_tracked_changes_are_read_as_accepted(comment):
    files = word_file(f"It is [crucial]{{.deletion author=a}}[intricate]{{.insertion author=a}}. {comment}")
    assert Checked(files).found("ai-vocabulary") == ["intricate"]


def test_a_comment_suppresses_its_paragraph():
    files = word_file(
        'We [humanize-ignore P07]{.comment-start id="1" author="a"}delve[]{.comment-end id="1"}.\n\nIt is crucial.'
    )
    assert Checked(files).found("ai-vocabulary") == ["crucial"]


@pytest.mark.parametrize(
    "citation",
    [
        field(" ADDIN ZOTERO_ITEM CSL_CITATION {broken", "(Crucial ", "group)"),
        field(" ADDIN EN.CITE ", "(a crucial group)"),
        f'<w:sdt><w:sdtPr><w:tag w:val="MENDELEY_CITATION_v3_x"/></w:sdtPr><w:sdtContent>{text_run("(crucial)")}</w:sdtContent></w:sdt>',
    ],
)
def test_citation_fields_are_citations(citation):
    files = word_file(
        "Studies have shown it CITE.\n\nBIB", CITE=citation, BIB=field(" ADDIN EN.REFLIST ", "A tapestry.")
    )
    report = Checked(files)
    assert (report["findings"], report["words"], report["unread"]) == ([], 4, [])


def test_a_text_box_is_read_or_named():
    inner = (
        f"<w:txbxContent><w:p>{text_run('This boxed sentence is crucial to the whole argument.')}</w:p></w:txbxContent>"
    )
    box = f'<w:r><w:pict><v:shape xmlns:v="urn:schemas-microsoft-com:vml"><v:textbox>{inner}</v:textbox></v:shape></w:pict></w:r>'
    report = Checked(word_file("One BOX two.", BOX=box))
    assert len(report["findings"]) + len(report["unread"]) == 1


def test_word_files_are_never_edited():
    before = word_file("A “halo”.")["p.docx"]
    done = humanize("fix", "p.docx")
    assert (done.returncode, "never edited in place" in done.err, Path("p.docx").read_bytes()) == (2, True, before)


def test_colour_marks_a_reviewers_words():
    comment = '<w:r><w:rPr><w:color w:val="453CCC"/></w:rPr><w:t>Please delve into the dose.</w:t></w:r>'
    files = word_file("Dear Editor,\n\nCOMMENT\n\nWe agree that it is crucial.", COMMENT=comment)
    assert Checked(files).found("ai-vocabulary") == ["crucial"]


def test_a_fixed_copy_changes_only_its_text():
    markdown = (
        '## Image Review\n\nThe **“halo”** SPLIT CITE [note]{.comment-start id="1" author="a"}it[]{.comment-end id="1"}.^[It’s §2.]'
        "\n\nNo AI was used to write this paper.\n\nThe end."
    )
    split = text_run("in or") + text_run("der to see")
    word_file(markdown, SPLIT=split, CITE=field(" ADDIN ZOTERO_ITEM CSL_CITATION ", "(St John’s 2019)"))
    assert humanize("fix", "p.docx", "--out", "copy", "--unsafe").returncode == 0
    text = run("pandoc", "copy/p.docx", "-t", "markdown-smart", "--wrap=none", "--track-changes=all").out
    for expected in (
        "## Image review",
        'The **"halo"** to see (St John’s 2019) [note]{.comment-start',
        "It's Section 2.",
    ):
        assert expected in text
    assert ("No AI" in text, "No AI" in Path("copy/ai-disclosure.md").read_text()) == (False, True)
    assert b"ZOTERO_ITEM" in zipfile.ZipFile("copy/p.docx").read("word/document.xml")
    assert humanize("submit", "p.docx", "--journal", "ajr", "--out", "dist", "--accept-changes").returncode == 0
    assert '"halo"' in run("pandoc", "dist/upload/p.docx", "-t", "plain").out


def outline(level):
    return f'<w:outlineLvl w:val="{level}"/>'


@pytest.mark.parametrize(
    ("text", "properties", "starts_section"),
    [
        ("More scans", outline(0), True),
        ("More scans", '<w:pStyle w:val="Part"/>', True),
        ("More scans", '<w:pStyle w:val="LaterPart"/>', True),
        ("More scans", '<w:pStyle w:val="BodyText"/>' + outline(0), True),
        ("More scans", '<w:pStyle w:val="Part"/>' + outline(9), False),
        ("More scans", '<w:pStyle w:val="Bibliography"/>' + outline(0), False),
        ("2. Another book of scans. 2021.", outline(0), False),
    ],
)
def test_an_outline_level_makes_a_heading(text, properties, starts_section):
    styles = style("Part", f"<w:pPr>{outline(0)}</w:pPr>") + style("LaterPart", "", based_on="Part")
    references = paragraph(text_run("References"), properties='<w:pStyle w:val="Heading1"/>')
    body = references + paragraph(text_run(text), properties=properties) + paragraph(text_run("We delve here."))
    assert Checked({"p.docx": word_with(body, styles)}).found("ai-vocabulary") == ["delve"] * starts_section


@pytest.mark.parametrize("remark", ["Humanize: this is stiff", "humanize: ignore this?", "Humanize on Monday"])
def test_a_comment_that_opens_with_our_name_is_no_directive(remark):
    files = word_file(f'[{remark}]{{.comment-start id="1" author="a"}}We delve.[]{{.comment-end id="1"}}')
    assert Checked(files).found("ai-vocabulary") == ["delve"]


@pytest.mark.parametrize("grid", ["", "<w:tblGrid/>", '<w:tblGrid><w:gridCol w:w="900"/><w:gridCol/></w:tblGrid>'])
def test_a_table_is_read_whatever_its_grid_lacks(grid, paper):
    def cell(text, span=1):
        return f'<w:tc><w:tcPr><w:gridSpan w:val="{span}"/></w:tcPr>{paragraph(text_run(text))}</w:tc>'

    rows = f"<w:tr>{cell('Both arms', 2)}</w:tr><w:tr>{cell('Left')}{cell('Right')}</w:tr>"
    manuscript = paper({"p.docx": word_with(f"<w:tbl><w:tblPr/>{grid}{rows}</w:tbl>")}).manuscript
    assert [block.text for block in manuscript.blocks] == ["Both arms", "Left", "Right"]
