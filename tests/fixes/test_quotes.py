import pytest

from helpers.running import Filtered, build, fixed

TYPED = 'A "halo" and a “*target*” sign, ‘one’ of the readers’ and the nurse\'s.'


@pytest.mark.parametrize("reader", ["markdown", "commonmark"])
@pytest.mark.parametrize(
    ("target", "expected"),
    [
        ("plain", "A \"halo\" and a \"target\" sign, 'one' of the readers' and the nurse's."),
        ("gfm", "A \"halo\" and a \"*target*\" sign, 'one' of the readers' and the nurse's."),
        ("markdown", "A \"halo\" and a \"*target*\" sign, 'one' of the readers' and the nurse's."),
        ("latex", "A ``halo'' and a ``\\emph{target}'' sign, `one' of the readers' and the nurse's."),
    ],
)
def test_right_for_the_target(reader, target, expected):
    assert Filtered(TYPED, target, reader).output == expected


def test_typst_gets_quote_nodes():
    assert Filtered('A "halo" and “rim”', "typst", "commonmark").ast.count(b'"Quoted"') == 2


def test_every_part_of_the_document():
    text = (
        "---\ntitle: “T”\nauthor: [{name: St John’s}]\n---\n> “q”^[‘n’]\n\n| “c” |\n|---|\n| x |\n\n# References\n\n“r”"
    )
    assert not set("“”‘’") & set(Filtered(text).ast.decode())


def test_what_is_not_text_is_kept():
    text = "`“a”` $x’$ 5′ https://example.org/it’s"
    assert Filtered(text, "markdown_strict+tex_math_dollars").output == text


def test_keep():
    assert Filtered("A “halo”", quotes="keep").output == "A “halo”"


def test_word_file_has_straight_quotes(folder):
    assert build(TYPED, "-o", "a.docx").returncode == 0
    assert 'A "halo" and a "target"' in build("", "a.docx", "-t", "plain", "-M", "humanize-fix=false").out


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("p.md", "---\ntitle: “Rim” enhancement\n---\n\nText.\n"),
        ("p.md", "---\nabstract: ‘Rim’ enhancement\n---\n\nText.\n"),
        ("p.md", "(a)=\n# Terms\n\n```{csv-table} Signs\n“rim”, 4\n```\n"),
        ("p.md", "A [“rim]{.humanize-ignore} sign” was seen.\n"),
    ],
)
def test_a_pair_is_not_changed_by_half(name, text):
    assert fixed(text, name=name) == text


def test_other_pairs_change_beside_one_that_cannot():
    text = '---\ntitle: “Rim” and “halo” signs\n---\n\nIt’s a “rim" here.\n'
    assert fixed(text) == '---\ntitle: “Rim” and "halo" signs\n---\n\nIt\'s a "rim" here.\n'
