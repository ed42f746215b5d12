"""Each formula, against values worked out by hand."""

import math
from collections import Counter

import pytest
from pytest import approx

from pandoc_humanize.voice import formulas, smoothing
from pandoc_humanize.voice.distance import Norm
from pandoc_humanize.voice.earlier_work import Chunk
from pandoc_humanize.voice.parser import Parser
from pandoc_humanize.voice.signals import SIGNALS, mean_adjacent_cosine, tag_pairs
from pandoc_humanize.voice.texts import VoicedSentence

OF = {signal.id: signal.of for signal in SIGNALS}


def sentences(*texts):
    return [VoicedSentence(text, words, len(words)) for text in texts for words in [text.lower().rstrip(".").split()]]


def test_sentence_lengths():
    found = sentences(*("a " * length for length in (2, 4, 4, 4, 5, 5, 7, 9)))  # mean 5, SD 2
    assert (OF["length-sd"](found), OF["burstiness"](found)) == (2, approx(-3 / 7))
    assert OF["burstiness"](sentences("a b", "c d")) == -1


def test_connectives():
    assert OF["connectives"](sentences("However it fell", "In addition it rose", "Thusly no more")) == 200


@pytest.mark.parametrize(
    ("word", "count"),
    {"the": 1, "dose": 1, "doses": 2, "table": 2, "while": 1, "scanned": 1, "treated": 2, "imaging": 3}.items(),
)
def test_syllables(word, count):
    assert formulas.syllables(word) == count


def test_reading_grade():
    easy, hard = 0.39 * 6 + 11.8 - 15.59, 0.39 * 2 + 11.8 * 5 / 2 - 15.59
    assert OF["grade-sd"](sentences("The cat sat on the mat", "Imaging doses")) == approx((hard - easy) / 2)
    assert formulas.grade("the cat sat on the mat".split()) == approx(-1.45)


def test_mattr():
    assert formulas.mattr(list("aabca"), 3) == approx((2 + 3 + 3) / 9)
    assert OF["mattr"](sentences(" ".join(f"w{n}" for n in range(50)) + " w49")) == approx((50 + 49) / 100)


def test_mtld():
    # Forward, "aa" is a factor and "bcdb" is 0.25 / 0.28 of one. Backward, "bdcbaa" is one at 4 / 6.
    assert OF["mtld"](sentences("a a b c d b")) == approx((6 / (1 + 0.25 / 0.28) + 6 / 1) / 2)


def test_yules_k_and_entropy():
    found = sentences("a a a a b b c d")
    assert OF["yules-k"](found) == 10_000 * (16 + 4 + 1 + 1 - 8) / 64
    assert OF["entropy"](found) == 1 / 2 * 1 + 1 / 4 * 2 + 2 / 8 * 3


def test_adjacent_cosines():
    found = sentences("a b", "a c", "d e")  # 0.5, then 0
    assert (OF["cosine-sd"](found), mean_adjacent_cosine(found)) == (approx(0.25), approx(0.25))


def test_divergence():
    # With a half added to each count, p is (3.5, 0.5) / 4 and q is (1.5, 1.5) / 3.
    assert formulas.divergence({"a": 3}, {"a": 1, "b": 1}) == approx(
        7 / 8 * math.log2(7 / 4) + 1 / 8 * math.log2(1 / 4)
    )


def test_log_likelihood():
    assert formulas.log_likelihood(30, 1000, 10, 1000) == approx(2 * (30 * math.log(1.5) + 10 * math.log(0.5)))


def test_delta_and_cosine():
    # "the" has mean 20 and SD 10; "of" has mean 10 and SD 5; "a" never varies.
    norm = Norm([Chunk(1000, {"the": the, "of": of, "a": 7}, {}) for the, of in ((10, 5), (20, 15), (30, 10))])
    draft = Chunk(500, {"the": 20, "of": 0, "a": 1}, {})
    assert norm.z_scores(draft) == {"the": 2, "of": -2}
    assert norm.delta(Chunk(500, {"the": 20, "of": 5}, {})) == 1
    assert norm.cosine_distance(draft) == approx(1 - 20 / math.hypot(20, 10))


def test_bands():
    assert list(map(smoothing.band, (0.149, 0.15, 0.399, 0.4))) == ["light", "moderate", "moderate", "heavy"]


def test_outliers():
    # The median is 11 and the MAD is 1, so the limit is 3.5 / 0.6745 = 5.19 from it.
    assert smoothing.outliers([10, 11, None, 12, 10, 16.3], [0] * 6) == [5]
    assert smoothing.outliers([10, 11, 12, 10, 16.1], [0] * 5) == []
    assert smoothing.outliers([10, 11, 12, 10, 16.3], [0, 0, 0, 0, 2]) == []
    assert smoothing.outliers([10, 10, 99], [0] * 3) == []


def test_grammar(spacy_model):
    Parser().annotate(found := sentences("The nurse read the chart.", "She left."))
    # The-nurse 1, nurse-read 1, the-chart 1, chart-read 2, stop-read 3; then 1 and 1.
    assert [sentence.dependency_distance for sentence in found] == [8 / 5, 1]
    assert OF["dependency-sd"](found) == approx(0.3)
    assert tag_pairs(found) == Counter({"DET NOUN": 2, "NOUN VERB": 1, "VERB DET": 1, "PRON VERB": 1})
