id: authority-laundering
kind: regex
needs: block
topic: voice
rank: 13
run-by: voice
counts-toward: []
level: note
shares: vague-attribution
summary: An unnamed authority carries the claim
message: An unnamed authority carries the claim
advice: 'Name the source, or mark the gap [CITE NEEDED].'
reason: A reader cannot check an authority that is not named.
innocent: The citations may follow in the next sentence.
options:
  min-rate: {default: 0.5, meaning: 'Under this many per 1,000 words, it is only a spot.'}
counter-moves:
  - {name: Cite it, meaning: 'Name the source, or mark the gap [CITE NEEDED].', example: '"Experts argue that it helps" becomes "It helps [CITE NEEDED]."'}
  - {name: Argue it yourself, meaning: Give your own reason., example: '"We expect it to help, because the dose is lower."'}
examples:
  flag:
    - ⟦Experts argue⟧ that it helps.
  pass:
    - 'Experts argue that it helps [3].'
