id: abstraction-shielding
kind: regex
needs: block
topic: voice
rank: 9
run-by: voice
counts-toward: []
level: note
summary: A collective noun hides who did what
message: A collective noun hides who did what
advice: Say who.
reason: 'With no actor, the claim cannot be checked.'
innocent: The next sentence may name them.
options:
  min-rate: {default: 1, meaning: 'Under this many per 1,000 words, it is only a spot.'}
match:
  - '\b(?:various|numerous|myriad|a (?:wide )?(?:variety|range|host|multitude) of) (?:factors|aspects|considerations|challenges|issues|stakeholders|actors|contexts|domains)\b'
  - '\b(?:key|relevant|all|multiple) stakeholders\b'
except: ['(?:factors|aspects|considerations|challenges|issues|stakeholders|actors|contexts|domains),? ?(?:such as|including|like|[(:])']
counter-moves:
  - {name: Name the actor, meaning: Say who., example: '"Key stakeholders objected" becomes "The night nurses objected."'}
  - {name: Give one instance, meaning: One named cause says more than "various"., example: '"Various factors delayed it" becomes "A broken scanner delayed it."'}
examples:
  flag:
    - ⟦Various factors⟧ delayed it.
  pass:
    - 'Various factors, such as age, delayed it.'
