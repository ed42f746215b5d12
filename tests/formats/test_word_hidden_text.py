"""Hidden text is not judged, fixed or uploaded, and stops nothing."""

from pathlib import Path

import pytest

from helpers.latex_uploads import submit, uploaded
from helpers.running import Checked, humanize, write
from helpers.word_files import formatted_run, paragraph, style, text_run, tracked, word_with
from helpers.word_reading import everything_in, paragraphs_of, select

HIDE = "<w:rPr><w:vanish/></w:rPr>"
STYLES = style("Guide", HIDE, "character") + style("Aside", HIDE) + style("SmallAside", "", based_on="Aside")
GUIDE = '<w:rStyle w:val="Guide"/>'
NOTE = "We delve here [CITATION NEEDED]."
SHOWN = paragraph(text_run("Ten scans were read."))
IN_A_BOX = f"<w:pict><v:shape><v:textbox><w:txbxContent>{paragraph(text_run(NOTE))}</w:txbxContent></v:textbox></v:shape></w:pict>"
HIDDEN = {
    "directly": paragraph(formatted_run(NOTE, "<w:vanish/>")),
    "by a character style": paragraph(formatted_run(NOTE, GUIDE)),
    "by an inherited style": paragraph(text_run(NOTE), properties='<w:pStyle w:val="SmallAside"/>'),
    "with its text box": paragraph(f"<w:r>{HIDE}{IN_A_BOX}</w:r>"),
    "in a formula": paragraph(f"<m:oMath><m:f><m:num><m:r>{HIDE}<m:t>{NOTE}</m:t></m:r></m:num></m:f></m:oMath>"),
    "and tracked": paragraph(tracked("ins", formatted_run(NOTE, GUIDE)), properties=f"<w:rPr>{tracked('ins')}</w:rPr>"),
}


@pytest.mark.parametrize("how", HIDDEN)
def test_it_is_not_judged_and_stops_no_submission(how):
    files = {"p.docx": word_with(SHOWN + HIDDEN[how], STYLES)}
    report = Checked(files)
    assert (report["findings"], report["unread"]) == ([], [])
    upload = uploaded(files, journal="icmje")["p.docx"]
    assert (paragraphs_of(upload), select(upload, "//*[local-name()='oMath']")) == (["Ten scans were read."], [])
    assert "delve" not in everything_in(upload)


def test_a_tracked_change_that_hides_text_stops_a_submission():
    hiding = formatted_run("Two were lost.", "<w:vanish/>" + tracked("rPrChange", "<w:rPr/>"))
    done = submit({"p.docx": word_with(SHOWN + paragraph(hiding))}, journal="icmje")
    assert (done.returncode, "1 tracked formatting change" in done.out + done.err) == (1, True)


def test_a_fix_goes_to_the_visible_copy_of_a_sentence():
    sentence = "The “halo” sign was seen in ten of the scans that were read in the first year."
    write({"p.docx": word_with(paragraph(formatted_run(sentence, GUIDE)) + paragraph(text_run(sentence)), STYLES)})
    assert humanize("fix", "p.docx", "--out", "copy").returncode == 0
    assert paragraphs_of(Path("copy/p.docx").read_bytes()) == [sentence, sentence.replace("“halo”", '"halo"')]


def test_a_statement_that_moves_out_leaves_hidden_text_where_it_was():
    statement = paragraph(text_run("No AI was used to write this paper."), formatted_run("Is it so?", GUIDE))
    write({"p.docx": word_with(SHOWN + statement + SHOWN, STYLES)})
    assert humanize("fix", "p.docx", "--out", "copy").returncode == 0
    assert paragraphs_of(Path("copy/p.docx").read_bytes())[1] == "Is it so?"
