"""What comes with a JATS article, and where its sections end."""

import pytest

from helpers.running import Checked

METHODS = "<sec><title>Methods</title><p>Ten scans were read.</p>{}</sec>"
DELVE = "<p>We delve here.</p>"


def article(inside="", after=""):
    return {"p.xml": f"<article><body>{METHODS.format(inside)}</body>{after}</article>"}


def front(title):
    return f"<front-stub><title-group><article-title>{title}</article-title></title-group></front-stub>"


@pytest.mark.parametrize("kind", ["translation", "abstract", "review-article", "case-report", "editorial", ""])
def test_an_article_that_comes_with_the_paper_is_judged(kind):
    other = f'<sub-article article-type="{kind}"><body>{DELVE}</body></sub-article>'
    assert Checked(article(after=other)).found("ai-vocabulary") == ["delve"]


@pytest.mark.parametrize(
    "other",
    [
        *(
            f'<sub-article article-type="{kind}"><body>{DELVE}</body></sub-article>'
            for kind in "referee-report editor-report decision-letter reply author-comment peer-review".split()
        ),
        f"<sub-article>{front('Author response')}<body>{DELVE}</body></sub-article>",
        f"<response><body>{DELVE}</body></response>",
        f'<sub-article article-type="peer-review"><sub-article><body>{DELVE}</body></sub-article></sub-article>',
    ],
)
def test_peer_review_is_not_judged(other):
    assert Checked(article(after=other)).found("ai-vocabulary") == []


def test_a_translation_has_its_abstract_judged_and_adds_no_title_figure_or_reference(paper):
    stub = front("Other words").replace("</front-stub>", f"<abstract>{DELVE}</abstract></front-stub>")
    figure = "<fig><label>Figure 1</label><caption><p>A scan.</p></caption></fig>"
    back = "<back><ref-list><ref>One.</ref></ref-list></back>"
    files = article(after=f'<sub-article article-type="translation">{stub}<body>{figure}</body>{back}</sub-article>')
    assert Checked(files).found("ai-vocabulary", "role") == ["abstract"]
    read = paper(files)
    assert ("Other" in read.front.title, read.displays, read.manuscript.markup.reference_count) == (False, [], 0)


ABBREVIATIONS = "<title>Abbreviations</title><p>CT, computed tomography.</p>"


@pytest.mark.parametrize(
    "part",
    [
        f"<boxed-text><sec>{ABBREVIATIONS}</sec></boxed-text>",
        f"<boxed-text>{ABBREVIATIONS}</boxed-text>",
        f"<p>See the box.<boxed-text><sec>{ABBREVIATIONS}</sec></boxed-text></p>",
        f"<glossary>{ABBREVIATIONS}</glossary>",
        f"<sec>{ABBREVIATIONS}</sec>",
        "<boxed-text><sec><title>Key points</title><p>Dose fell.</p></sec></boxed-text>",
        "<boxed-text><sec><title>References</title><p>One.</p></sec></boxed-text>",
        "<statement><title>Theorem</title><p>Dose falls.</p></statement>",
    ],
)
@pytest.mark.parametrize("rest", [DELVE, f"<sec>{DELVE}</sec>", f"<sec><title>Scanners</title>{DELVE}</sec>"])
def test_a_section_goes_on_after_a_titled_part(part, rest):
    assert Checked(article(part + rest)).found("ai-vocabulary", "role") == ["methods"]


@pytest.mark.parametrize(
    ("after", "role"),
    [
        (f"</back><floats-group><fig><caption>{DELVE}</caption></fig></floats-group>", "other"),
        (f'</back><sub-article article-type="translation"><body>{DELVE}</body></sub-article>', "other"),
        (f"<app-group><app>{DELVE}</app></app-group></back>", "appendix"),
        (f"<notes>{DELVE}</notes></back>", "declarations"),
    ],
)
def test_what_follows_the_list_of_abbreviations_is_judged(after, role):
    report = Checked(article(after=f"<back><glossary>{ABBREVIATIONS}</glossary>{after}"))
    assert report.found("ai-vocabulary", "role") == [role]
