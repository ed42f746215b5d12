"""The package, revisions, fields and comments of a Word file."""

import pytest

from helpers.word_files import as_word, field, paragraph, text_run, tracked, word_with
from helpers.word_reading import parts_of, read_by_pandoc, select, with_parts
from pandoc_humanize.formats.word import revisions
from pandoc_humanize.formats.word.cleaning import keep_printed
from pandoc_humanize.formats.word.comments import Comment, add_comment, comments_in
from pandoc_humanize.formats.word.elements import every, local_name, make, value, w
from pandoc_humanize.formats.word.fields import fields_in
from pandoc_humanize.formats.word.package import Package
from pandoc_humanize.formats.word.paragraphs import characters, paragraphs_in, text_of
from pandoc_humanize.formats.word.properties import ensure
from pandoc_humanize.support.errors import HumanizeError

A, B, C = map(text_run, "abc")
RELATIONS = "word/_rels/document.xml.rels"


def document(body):
    package = Package(word_with(body))
    return package.tree(package.main)


def texts(root):
    return [text_of(one) for one in paragraphs_in(root)]


def row(content, mark=""):
    return f"<w:tr><w:trPr>{mark}</w:trPr><w:tc>{paragraph(content)}</w:tc></w:tr>"


def ended_by(mark, content):
    return paragraph(content, properties=f"<w:rPr>{tracked(mark)}</w:rPr>")


def replaced(data, part, old, new):
    assert old in parts_of(data)[part]
    return with_parts(data, {part: parts_of(data)[part].replace(old, new)})


@pytest.mark.parametrize(
    ("body", "accepted", "rejected"),
    [
        (paragraph(A, tracked("del", B), tracked("ins", C)), ["ac"], ["ab"]),
        (paragraph(A, tracked("ins", tracked("del", B))), ["a"], ["a"]),
        (paragraph(tracked("moveFrom", A), B, tracked("moveTo", A)), ["ba"], ["ab"]),
        (ended_by("del", A) + ended_by("del", B) + paragraph(C), ["abc"], ["a", "b", "c"]),
        (ended_by("ins", A) + paragraph(B), ["a", "b"], ["ab"]),
        (f"<w:tbl>{row(A, tracked('del'))}{row(B, tracked('ins'))}</w:tbl>", ["b"], ["a"]),
        (f"<w:tbl>{row(A, tracked('del'))}</w:tbl>{paragraph(B)}", ["b"], ["a", "b"]),
    ],
)
def test_changes_are_accepted_and_rejected(body, accepted, rejected):
    for settle, expected in ((revisions.accept, accepted), (revisions.reject, rejected)):
        settle(root := document(body))
        assert (texts(root), revisions.revisions_in(root)) == (expected, [])


def test_a_change_of_formatting_is_listed_and_settled():
    earlier = tracked("pPrChange", '<w:pPr><w:jc w:val="left"/></w:pPr>')
    for settle, expected in ((revisions.accept, "right"), (revisions.reject, "left")):
        root = document(paragraph(A, properties=f'<w:jc w:val="right"/>{earlier}'))
        assert [change[:2] for change in revisions.revisions_in(root)] == [(revisions.Kind.FORMATTING, "B")]
        settle(root)
        assert [jc.get(w("val")) for jc in every(root, "jc")] == [expected]


def test_a_replacement_inside_anothers_insertion_has_ids_of_its_own():
    package = Package(word_with(paragraph(tracked("ins", A + B + C))))
    revisions.track_replacement(every(package.tree(package.main), "r")[1:2], "x", "Me")
    revisions.number_changes(package)
    saved = package.saved()
    assert read_by_pandoc(saved).strip() == "axc"
    assert (len(set(select(saved, "//@w:id"))), select(saved, "//w:ins//w:ins")) == (4, [])


def test_fields_are_found_in_either_form_and_across_paragraphs():
    outer = field("OUTER", "a", "b").replace(B, f"</w:p><w:p>{field('INNER', 'c')}")
    unended = field("OPEN", "a").replace('"end"', '"separate"')
    root = document(paragraph(outer, f'<w:fldSimple w:instr="SHORT">{B}</w:fldSimple>', unended))
    found = {one.code: "".join(map(characters, one.content)) for one in fields_in(root)}
    assert found == {"OUTER": "ac", "INNER": "c", "SHORT": "b", "OPEN": ""}
    for one in fields_in(root):
        one.make_plain()
    assert (fields_in(root), texts(root)) == ([], ["a", "cba"])


def test_a_comment_can_be_added_to_a_file_that_has_no_list_of_them():
    package = Package(word_with(paragraph(A, B)))
    package.unlink(next(relation for relation in package.relations(package.main) if relation.kind == "comments"))
    package = Package(package.saved())
    add_comment(package, every(package.tree(package.main), "r")[1:], "One\nTwo", "Me")
    assert comments_in(Package(package.saved())) == [Comment("0", "Me", "One\nTwo")]
    assert 'author="Me"' in read_by_pandoc(package.saved(), "all")


def test_properties_are_set_in_the_order_of_the_schema():
    one = make("p", make("r"))
    for name in ("jc", "pStyle", "rPr", "spacing", "jc"):
        ensure(one, f"pPr/{name}", val=name)
    assert [local_name(child) for child in one[0]] == ["pStyle", "spacing", "jc", "rPr"]
    assert value(one, "pPr/jc") == "jc"


def test_a_file_that_prints_all_its_text_keeps_its_bytes():
    separators = b'<w:footnotePr><w:footnote w:id="0"/></w:footnotePr></w:settings>'
    data = replaced(as_word("Dose fell."), "word/settings.xml", b"</w:settings>", separators)
    keep_printed(package := Package(data))
    assert package.saved() == data


def test_only_the_parts_that_a_relation_leads_to_are_saved():
    data = replaced(as_word("Dose fell."), RELATIONS, b'"styles.xml"', b'"/Word/%73tyles.xml"')
    saved = Package(with_parts(data, {"word/media/old.png": b"x"})).saved()
    assert parts_of(saved).keys() == parts_of(data).keys()


@pytest.mark.parametrize(
    ("part", "old", "new"),
    [
        ("[Content_Types].xml", b"wordprocessingml.document.main", b"wordprocessingml.template.main"),
        (
            "word/document.xml",
            b"schemas.openxmlformats.org/wordprocessingml/2006",
            b"purl.oclc.org/ooxml/wordprocessingml",
        ),
    ],
)
def test_a_template_or_a_strict_file_is_read_but_not_edited(part, old, new):
    data = replaced(as_word("Dose fell."), part, old, new)
    assert texts(Package(data, text_only=True).tree("word/document.xml")) == ["Dose fell."]
    with pytest.raises(HumanizeError, match=r"p\.docx: is a template"):
        Package(data, "p.docx")


def test_a_damaged_part_is_named():
    with pytest.raises(HumanizeError, match=r"p\.docx: is damaged \(word/document\.xml"):
        Package(replaced(as_word("Dose fell."), "word/document.xml", b"</w:body>", b""), "p.docx")
