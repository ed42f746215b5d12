id: indefinite-gesture
kind: regex
needs: block
topic: voice
rank: 8
run-by: voice
counts-toward: []
level: note
summary: '"Something", "somehow" or "a kind of" stands where the thing should be'
message: '"Something", "somehow" or "a kind of" stands where the thing should be'
advice: Say what it is.
reason: The reader is left to guess what the thing is.
innocent: The thing may really be unknown.
options:
  min-rate: {default: 1, meaning: 'Under this many per 1,000 words, it is only a spot.'}
match:
  - '\bsomehow\b|\bsomething (?:like|about|deeper|else entirely|akin to|shifted|profound|more)\b'
  - '\b(?:a|some) (?:kind|sort) of\b|\bin some (?:sense|way)\b|\bon some level\b'
counter-moves:
  - {name: Name the thing, meaning: Say what it is., example: '"A kind of drift" becomes "A slow rise in the baseline."'}
  - {name: Admit that it is unknown, meaning: Say what you do not know., example: '"It somehow recovered" becomes "It recovered; we do not know why."'}
examples:
  flag:
    - It ⟦somehow⟧ recovered.
    - We saw ⟦a kind of⟧ drift.
  pass:
    - This kind of scan is cheap.
