id: correctio
kind: regex
needs: block
topic: voice
rank: 2
run-by: voice
counts-toward: []
level: note
summary: '"Not X, but Y", where nobody proposed X'
message: '"Not X, but Y", where nobody proposed X'
advice: Say only what is so.
reason: The sentence spends half its length on what is not so.
innocent: 'X may be the accepted view, which the paper overturns.'
options:
  min-rate: {default: 12, meaning: 'Under this many per 1,000 words, it is only a spot.'}
match:
  - '\bnot (?!only|just|merely)[^.;:]{1,90}? but (?:rather|instead)\b'
  - '\bnot (?!only|just|merely)(?:[\w-]+ ){0,3}?(?P<link>as|by|from|of|to|in|on|for|with|because|about) [^.;:,]{1,70},? but (?P=link)\b'
  - '\b(?:is|are|was|were) not (?:an?|the) [^.;:,]{1,50},? but (?:an?|the) (?:[\w-]+ ){0,3}[\w-]+(?=[.,;])'
counter-moves:
  - {name: Cut X, meaning: Say only what is so., example: '"It is not a test but a tool" becomes "It is a tool."'}
  - {name: Name who holds X, meaning: 'If someone does hold the other view, cite them.', example: '"The guideline calls it a test; we use it as a tool."'}
examples:
  flag:
    - It ⟦is not a test but a tool⟧.
    - It comes ⟦not from age but from⟧ dose.
    - It was ⟦not set but rather⟧ chosen.
  pass:
    - It is not only fast but also cheap.
    - 'That is not an issue, but if it grows we stop.'
