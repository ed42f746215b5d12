import json
import math
import re
from importlib.util import find_spec
from pathlib import Path

import pytest
from pytest import approx

from helpers.running import PLAIN, humanize, lacking, write
from helpers.writers import prose
from pandoc_humanize.evidence import calibration, mirror

OBSERVER, PERFORMER = "openai-community/gpt2", "distilbert/distilgpt2"
MODELS = ("--observer", OBSERVER, "--performer", PERFORMER)
TEXT = (
    "We read every scan twice, a month apart. The second reading found four nodules that the first had missed, and all "
    "four lay against the pleura. None had grown when the patient came back in spring. We had expected the thin slices "
    "to help, and they did, but less than a rested reader does. The night shift missed the most."
)


@pytest.fixture
def models():
    if not (find_spec("torch") and find_spec("transformers")):
        lacking("the models extra is not installed")


def evidence(*arguments):
    done = humanize("evidence", *arguments, "--format", "json")
    assert done.returncode == 0, done.err
    return json.loads(done.out)


def by_the_paper(windows):
    """Equations 2 to 4 of Hans et al., a token at a time and in double precision."""
    import torch
    from transformers import AutoModelForCausalLM

    first, second = (AutoModelForCausalLM.from_pretrained(name).eval() for name in (OBSERVER, PERFORMER))
    log_perplexity = log_cross_perplexity = 0
    for tokens in windows:
        with torch.no_grad():
            m1, m2 = (torch.softmax(model(torch.tensor([tokens])).logits[0].double(), 1) for model in (first, second))
        for i in range(1, len(tokens)):
            log_perplexity -= math.log(m1[i - 1][tokens[i]])
            log_cross_perplexity -= float(m1[i - 1] @ torch.log(m2[i - 1]))
    return log_perplexity / log_cross_perplexity


def tokens_of(text):
    from transformers import AutoTokenizer

    return AutoTokenizer.from_pretrained(OBSERVER)(text)["input_ids"]


def test_binoculars_is_the_papers_formula(models):
    write({"p.md": f"# Results\n\n{TEXT.replace('apart', 'apart [@a]')} It has $x$ in it.\n\n```\ncode\n```"})
    found = evidence("binoculars", "p.md", *MODELS)
    assert found["score"] == approx(by_the_paper([tokens_of(TEXT)]), abs=1e-4)
    assert (found["schema"], found["band"], found["calibration"]) == (1, "uncalibrated", None)
    assert ("means nothing" in found["licenses"], "unreliable" in found["notices"][0]) == (True, True)


def test_long_text_goes_in_windows_and_every_token_is_scored_once(models):
    write({"p.txt": (text := prose("plain", 500).strip())})
    found, tokens = evidence("binoculars", "p.txt", *MODELS), tokens_of(text)
    first, second = (window["tokens"] for window in found["windows"])
    assert first + second == len(tokens) - 1 > 512
    assert found["score"] == approx(by_the_paper([tokens[: first + 1], tokens[first:]]), abs=1e-4)


def test_models_that_cannot_be_paired(models):
    from transformers import AutoTokenizer

    write({"p.txt": TEXT})
    tokenizer = AutoTokenizer.from_pretrained(OBSERVER)
    tokenizer.add_tokens(["pleura"])
    tokenizer.save_pretrained("other")
    for performer, message in {"./other": "different tokenizers", "./gone": "no such folder"}.items():
        done = humanize("evidence", "binoculars", "p.txt", "--observer", OBSERVER, "--performer", performer)
        assert (done.returncode, message in done.err) == (2, True)


def test_binoculars_bands_hold_only_for_their_own_setup(models):
    write({f"h{n}.txt": prose("fussy", 60, n) for n in range(3)} | {f"m{n}.txt": PLAIN * (4 + n) for n in range(3)})
    write({"m.tsv": "path\tclass\n" + "".join(f"h{n}.txt\thuman\nm{n}.txt\tmachine\n" for n in range(3))})
    fitted = evidence("calibrate", "m.tsv", *MODELS)
    assert (fitted["roc_area"]["value"], "rough" in fitted["notices"][0]) == (1, True)
    assert evidence("binoculars", "m2.txt", *MODELS)["band"] == "low"
    assert evidence("binoculars", "m2.txt", *MODELS, "--max-tokens", "64")["band"] == "uncalibrated"
    done = humanize("validate", "m.tsv", "--measure", "binoculars", *MODELS, "--jobs", "1", "--format", "json")
    assert json.loads(done.out)["measures"][-1]["roc_area"]["value"] == 1


def test_a_missing_extra_and_a_short_text(monkeypatch):
    monkeypatch.setattr("pandoc_humanize.evidence.binoculars.find_spec", lambda _: None)
    write({"p.txt": TEXT, "short.txt": PLAIN})
    assert ".[models]" in humanize("evidence", "binoculars", "p.txt").err
    assert "too short" in humanize("evidence", "binoculars", "short.txt").err


def test_mirror_distance_by_hand():
    # Each has three words, two pairs and a triple. They share a, b and "a b".
    assert mirror.distance(list("abc"), list("abdxyz")) == approx(1 - 3 / 6)


def filled(name, continuations):
    sheet = Path(f"{name}.sheet.txt")
    assert humanize("evidence", "mirror", name, "--write", str(sheet), "--prefixes", "1").returncode == 0
    texts = iter(continuations)
    sheet.write_text(re.sub(r"=== continuation .*", lambda m: f"{m[0]}\n{next(texts, '')}", sheet.read_text()))
    return str(sheet)


def rest_of(text):
    """What follows the first sentences that make 50 words."""
    sentences = re.split(r"(?<=\.)\s+", text)
    return next(" ".join(sentences[n:]) for n in range(99) if len(" ".join(sentences[:n]).split()) >= 50)


def test_mirror_round_trip():
    write({"p.txt": (text := prose("plain", 400))})
    sheet = filled("p.txt", [rest_of(text), "zebra " * 200, "Too short."])
    found = evidence("mirror", "p.txt", "--score", sheet)
    assert (found["score"], found["among_continuations"], found["continuations_too_short"]) == (0.5, 1, 1)
    write({sheet: Path(sheet).read_text().replace("\n", "\r")})
    assert "0.5000 (uncalibrated)" in humanize("evidence", "mirror", "p.txt", "--score", sheet).out
    assert "so it is kept" in humanize("evidence", "mirror", "p.txt", "--write", sheet).err
    assert sheet not in humanize("check", ".").out
    write({"p.txt": "New. " + text})
    assert "has changed" in humanize("evidence", "mirror", "p.txt", "--score", sheet).err


def test_an_empty_sheet():
    write({"p.txt": prose("plain", 400)})
    assert "paste some in" in humanize("evidence", "mirror", "p.txt", "--score", filled("p.txt", [])).err


def test_mirror_is_calibrated_and_validated():
    rows = ["path\tclass\tmirror"]
    for n, label in enumerate(["human", "machine"] * 3):
        write({f"{n}.txt": (text := prose("plain", 400, n))})
        answer = prose("fussy", 200) if label == "human" else "zebra " * 3 * n + rest_of(text)
        rows.append(f"{n}.txt\t{label}\t{filled(f'{n}.txt', [answer])}")
    write({"m.tsv": "\n".join(rows), "few.tsv": "\n".join(rows[:3])})
    assert "3 texts of each class" in humanize("evidence", "calibrate", "few.tsv", "--measure", "mirror").err
    evidence("calibrate", "m.tsv", "--measure", "mirror")
    assert evidence("mirror", "1.txt", "--score", "1.txt.sheet.txt")["band"] == "low"
    done = humanize("validate", "m.tsv", "--measure", "mirror", "--jobs", "1", "--format", "json")
    assert json.loads(done.out)["measures"][-1]["roc_area"]["value"] == 1


def test_bands_by_hand():
    # The human 5th percentile is 11, and the machine 95th is 19.
    fitted = calibration.fit("mirror", {}, list(range(10, 31)), list(range(21)), "m.tsv")
    assert [calibration.band(score, fitted) for score in (10.9, 11, 19, 19.1)] == ["low", "middle", "middle", "high"]
