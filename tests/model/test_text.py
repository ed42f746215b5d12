import pytest
from hypothesis import given
from hypothesis import strategies as st

from pandoc_humanize.model.words.text import CITATION, count_words, quotations, simplify, split_sentences


@pytest.mark.parametrize(
    "sentences",
    [
        ["Bland et al. found it in Fig. 2 vs. Fig. S3.", "It held."],
        ["P was 0.05 for E. coli and S. aureus.", "It held."],
        ["It was shown by Bland et al.", "We agree."],
        ["Bland et al. (1986) agree, e.g. Table 2, i.e. No. 4."],
        [f"Dose fell.{CITATION}", "Recall rose."],
        [f"Dose fell. {CITATION}", "Recall rose."],
        ["Dose fell.[3,4]", "Recall rose. [5]"],
        ["Dose fell.12,13", "Recall rose."],
        ["Dose fell.", f"{CITATION} found otherwise."],
        ["They had hepatitis B.", "The rest did not."],
        ["Dr. J. M. Bland of the U.S. Army agreed."],
        ['He said "no."', "We stopped!", "Why?", "mRNA was lost.", "12 left."],
        ["1. Scans were read at 9 a.m. on Monday."],
        ["The answer was no.", "Patients left after 5 min.", "Nurses stayed."],
    ],
)
def test_sentences(sentences):
    text = " ".join(sentences)
    assert [text[start:end] for start, end in split_sentences(simplify(text))] == sentences


def test_words():
    assert count_words("Sjo\u0308gren syn\u00addrome") == 2
    assert count_words(simplify(f"The reader’s T2-weighted 1,200 scans (0.05) [3] {CITATION} https://a.org/b")) == 6


@pytest.mark.parametrize(
    ("text", "quoted"),
    [
        ('A "halo" and a ‘target’s rim’ sign', ["halo", "target's rim"]),
        ("The readers' and the nurses' notes from the '90s", []),
        ('A 5" needle and a 3" one', []),
    ],
)
def test_quotations(text, quoted):
    plain = simplify(text)
    assert [plain[start:end] for start, end in quotations(plain)] == quoted


@given(st.text(alphabet=f"aB1 .!?\"'()[]“’\n{CITATION}", max_size=60))
def test_sentences_lose_no_text(text):
    plain = simplify(text)
    assert len(plain) == len(text)
    assert "".join(plain[a:b] for a, b in split_sentences(plain)).replace(" ", "") == plain.replace(" ", "")
