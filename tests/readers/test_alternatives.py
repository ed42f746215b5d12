"""Text that is written once for each output format. No build prints both, so neither repeats the other."""

import pytest

from helpers.running import Checked, Filtered

DEFINITION = "We delve into the mean tumour dose (MTD) here."
USE = "The MTD was low."


def div(attributes, text=DEFINITION):
    return f"::: {{{attributes}}}\n{text}\n:::\n\n"


def results(*parts):
    return f"# Results\n\n{''.join(parts)}{USE}\n"


def pair(template, first, second):
    return template.replace("WHEN", first) + template.replace("WHEN", second)


HTML = '.content-visible when-format="html"'
SPAN = f"[{DEFINITION}]{{.content-visible WHEN}} "
ASIS = f"```{{asis, echo=WHEN}}\n{DEFINITION}\n```\n\n"
MYST = f"```{{only}} WHEN\n{DEFINITION}\n```\n\n"
RST = f".. only:: WHEN\n\n   {DEFINITION}\n\n"
JATS_BODY = f"<body><sec><title>Results</title><p>{DEFINITION} {USE}</p></sec></body>"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("p.qmd", results(div(HTML), div('.content-visible unless-format="html"'))),
        ("p.qmd", results(div(HTML), div('.content-visible when-format="pdf"'))),
        ("p.qmd", results(div(HTML), div('.content-hidden when-format="html"'))),
        ("p.qmd", results(div(".content-hidden when-format=pdf"), div(".content-hidden unless-format=latex"))),
        ("p.qmd", results(div(".content-visible when-profile=a"), div(".content-visible unless-profile=a"))),
        ("p.qmd", results(div(".content-visible when-meta=long"), div(".content-hidden when-meta=long"))),
        ("p.qmd", results(pair(SPAN, "when-format=html", "when-format=docx"))),
        ("p.Rmd", results(pair(ASIS, "knitr::is_html_output()", "knitr::is_latex_output()"))),
        ("p.Rmd", results(pair(ASIS, "is_html_output()", "!is_html_output()"))),
        ("p.md", "(top)=\n" + results(pair(MYST, "html", "not html"))),
        ("p.rst", f"Results\n=======\n\n{pair(RST, 'html', 'latex')}{USE}\n"),
        ("p.xml", f'<article>{JATS_BODY}<sub-article article-type="translation">{JATS_BODY}</sub-article></article>'),
    ],
)
def test_both_are_judged_and_the_abbreviation_is_defined_once(name, text):
    report = Checked({name: text})
    assert len(report.found("ai-vocabulary")) == 2
    assert None not in report.found("ai-vocabulary", "line")
    assert [finding["rule"] for finding in report["findings"] if "abbreviation" in finding["rule"]] == []
    assert report["unread"] == []


def test_the_filter_knows_them_too():
    assert Filtered(results(div(HTML), div(".content-hidden when-format=html"))).found("abbreviation-redefined") == []


@pytest.mark.parametrize(
    "text",
    [
        results(div(HTML), div(HTML)),
        results(div(HTML), f"{DEFINITION}\n\n"),
        results(div(HTML), div(".content-visible unless-format=pdf")),
        results(div(".content-visible when-meta=a"), div(".content-visible when-meta=b")),
        results(div(HTML), div(".content-visible when-format=pdf", f"{DEFINITION}\n\n{DEFINITION}")),
    ],
)
def test_two_definitions_that_one_build_prints_are_reported(text):
    assert Checked({"p.qmd": text}).found("abbreviation-redefined") == ["MTD"]


def test_a_figure_for_each_format_has_one_number(paper):
    figure = "![Dose.](a.png){#fig-a}"
    text = results(div(HTML, figure), div(".content-hidden when-format=html", figure), "![Age.](b.png){#fig-b}\n\n")
    assert [(number, label) for _, number, label, _ in paper({"p.qmd": text}).displays] == [
        ("1", "fig-a"),
        ("2", "fig-b"),
    ]
