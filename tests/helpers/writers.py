"""Made-up prose in two voices, which differ in their function words."""

import random

_NOUNS = "scan dose reader nodule slice margin lesion signal coil ward nurse chart trial cohort sample artery".split()
_VERBS = "shows lowers follows limits matches masks crosses raises".split()
VOICES = {
    "plain": "the the the a of of in and with to".split(),
    "fussy": "the which whereas upon such this that its but however while also".split(),
}


def prose(voice, words, seed=0, lengths=(3, 12), nouns=_NOUNS):
    draw, paragraphs, count = random.Random(f"{voice}{seed}"), [], 0
    while count < words:
        sentences = []
        for _ in range(4):
            size = draw.randint(*lengths)
            parts = [f"{draw.choice(VOICES[voice])} {draw.choice(nouns)}" for _ in range(size)]
            sentences.append(" ".join([parts[0], draw.choice(_VERBS), *parts[1:]]).capitalize() + ".")
            count += 2 * size + 1
        paragraphs.append(" ".join(sentences))
    return "\n\n".join(paragraphs) + "\n"
