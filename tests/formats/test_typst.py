from pandoc_humanize.formats import typst
from pandoc_humanize.model.source import SourceFile


def test_comments_are_found_in_markup_code_and_formulas_but_not_in_strings_or_listings():
    text = 'Größe // a\n#let x = "// no" /* b */\n$ y /* c */ $ `// no` https://example.org\n'
    found = typst.comments(SourceFile("p.typ", text))
    assert [text[start:end] for start, end in found] == ["// a", "/* b */", "/* c */"]
