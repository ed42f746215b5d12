id: hedge-and-reversal
kind: detector
detector: habits.hedge_and_reversal
needs: document
topic: voice
rank: 1
run-by: voice
counts-toward: []
level: note
summary: 'A denial, and then the answer as a sentence of its own'
message: 'A denial, and then the answer as a sentence of its own'
advice: Drop the denial and keep the claim.
reason: 'The reader must hold a claim that nobody made, only to drop it.'
innocent: The denied view may be one that readers really hold.
options:
  min-rate: {default: 0.5, meaning: 'Under this many per 1,000 words, it is only a spot.'}
match:
  - {name: fragment, regex: '^not (?:because )?(?:[\w''-]+ ){0,5}[\w''-]+\.$'}
  - {name: denial, regex: '^(?:[\w''-]+ ){0,5}?(?:[\w-]+ (?:(?:is|are|was|were) not|isn''t|aren''t|wasn''t)|\w+''(?:s|re) not) (?:just |merely |really )?(?:an?|the|about) (?:[\w''-]+ ){0,5}[\w''-]+\.$'}
counter-moves:
  - {name: State it alone, meaning: Drop the denial and keep the claim., example: '"It is not a bug. It is a limit." becomes "It is a limit."'}
  - {name: Give the evidence, meaning: Put the reason where the denial was., example: '"Every build does it, so it is a limit."'}
examples:
  flag:
    - ⟦This is not a bug. It is a limit.⟧
    - ⟦Not speed. Accuracy.⟧
  pass:
    - The dose was not a factor. Recall rose with age.
    - Not all of the readers who took part in the trial agreed. Two left.
