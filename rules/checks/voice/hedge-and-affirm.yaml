id: hedge-and-affirm
kind: judged
needs: document
topic: voice
rank: 11
run-by: voice
counts-toward: []
level: note
summary: 'A token concession, and then the claim unchanged'
message: 'A token concession, and then the claim unchanged'
advice: Let the concession narrow the claim.
reason: A concession that costs nothing only looks like care.
innocent: A small limitation may really leave the claim as it is.
counter-moves:
  - {name: Say what it costs, meaning: Let the concession narrow the claim., example: '"With one site, this may not hold for other scanners."'}
  - {name: Drop it, meaning: A concession that changes nothing can go., example: '"Though not perfect, it works" becomes "It works."'}
examples:
  flag:
    - 'Though not perfect, it works.'
  pass:
    - 'With one site, this may not hold for other scanners.'
