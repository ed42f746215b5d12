"""A library keeps what its reference list prints."""

import pytest

from pandoc_humanize.formats.latex import bibliography, bibliography_fields
from pandoc_humanize.support.errors import HumanizeError


def kept(text, cited=("a",), printed=()):
    return " ".join(bibliography.cleaned(text, cited, printed).split())


@pytest.mark.parametrize(
    "text",
    [
        "@book{a, title={T}, research-notes={SECRET}, Abstract={SECRET}}",
        "@book(a, title={T}, file={C:\\SECRET\\})",
        "@ book{a, title={T}, % SECRET, x = {y}\n %note={SECRET},\n}",
        "@book{a, title={T} annote={SECRET}, year=1}",
        "@book{a, title={T},\n@book{b, title={SECRET}}",
        "@book{a, title={T},\n\\}",
        "@book{a, title={T}}\n@book{a, title={SECRET}}",
        "%@book{a,\n title={T}}\n% @book{a,\n% title={SECRET}\n% }",
        "@comment{SECRET @book{a, title={T}} }",
        '@string{s="SECRET"}@preamble{"\\newcommand{\\old}{SECRET}"}@book{b, title={open {}\n@book{a, title={T}}',
    ],
)
def test_only_the_printed_part_stays(text):
    assert kept(text) == "@book{a, title = {T} }"


@pytest.mark.parametrize(
    "value", ['"M{\\"u}ller, {A}"', "{http://a.org/x,%20y}", "{5, % or\n \\{x\\}}", "{a = b}", "7"]
)
def test_a_value_keeps_its_bytes(value):
    assert f"note = {value}\n" in bibliography.cleaned(f"@book{{a, note={value}}}")


@pytest.mark.parametrize("link", ["crossref={b}", "xdata={z,b}", "related={B}", "entryset={b}", "note={\\cite{b}}"])
def test_a_linked_entry_stays(link):
    text = kept(f"@book{{a, {link}}} @book{{b, crossref={{c}}}} @book{{c, year=1}} @book{{d, year=2}}")
    assert bibliography.keys(text) == {"a", "b", "c"}


def test_strings_and_macros_come_from_another_file():
    shared = '@string{j="J"} @string{jj=j # "J"} @string{x="SECRET"} @preamble{"\\newcommand{\\noop}[1]{}"}'
    texts = bibliography.cleaned_together({"s": shared, "r": "@book{a, title={x \\noop{b}}, series=JJ}"}, ["a"], ())
    assert texts["s"].split("\n\n") == ['@string{j = "J"}', '@string{jj = j # "J"}', shared[shared.index("@pre") :], ""]


def test_bibtex_stops_at_a_comment_where_biber_reads_on():
    texts = {"r": "@ABNT-options{a-b=c, key={T},\n %month={1},\n year=1,\n % old\n url={u}}"}
    for document, rest in (("\\bibliography{r}", ""), ("\\addbibresource{r}", ", url = {u}")):
        library = bibliography.cleaned_together(texts, None, (), document)["r"]
        assert " ".join(library.split()) == f"@abnt-options{{a-b=c, key = {{T}}, year = 1{rest} }}"


def test_a_cited_entry_that_cannot_be_read_is_named():
    with pytest.raises(HumanizeError, match="the entry a cannot be read"):
        kept("@book{a, title={open {{ }\n@book{b, year=1}")


def test_a_style_adds_the_fields_that_it_uses():
    style = 'ENTRY { trial annote % file\n } {} {label} FUNCTION {f} { trial write$ "annote" }'
    assert bibliography_fields.of_bst(style) == {"trial"}
    assert kept("@book{a, trial={7}, annote={x}}", printed={"trial"}) == "@book{a, trial = {7} }"


def test_a_biblatex_list_loses_what_is_not_printed():
    title, end = "  \\field{title}{T}\n", " \\endentry\n"
    private = "  \\field{abstract}{%\n one\n two%\n }\n  \\verb{file}\n  \\verb /a.pdf\n  \\endverb\n  \\keyw{k}\n"
    assert bibliography_fields.cleaned_bbl(title + private + end, ()) == title + end
