id: template-recommendation
kind: regex
needs: block
topic: voice
rank: 12
run-by: voice
counts-toward: []
level: note
summary: '"X must prioritize Y", with no action, date or cost'
message: '"X must prioritize Y", with no action, date or cost'
advice: 'Name the actor, the act and the date.'
reason: Nobody could tell whether the advice had been followed.
innocent: A policy paper may leave the detail to a later section.
options:
  min-rate: {default: 0.5, meaning: 'Under this many per 1,000 words, it is only a spot.'}
match:
  - '\b(?:must|should|needs? to) (?:prioriti[sz]e|embrace|foster|leverage|strive (?:to|for)|work together|remain vigilant)\b'
  - '\bit is (?:imperative|vital|crucial) (?:that|for) (?:\w+ )?(?:policy-? ?makers|organi[sz]ations|stakeholders|institutions|leaders|society)\b'
counter-moves:
  - {name: Say who does what, meaning: 'Name the actor, the act and the date.', example: '"Hospitals must prioritize safety" becomes "Each ward should audit its doses by June."'}
  - {name: Name the trade-off, meaning: Say what must give way., example: '"That will cost one scan slot a day."'}
examples:
  flag:
    - Hospitals ⟦must prioritize⟧ safety.
  pass:
    - Each ward must audit its doses by June.
