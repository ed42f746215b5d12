id: structure-repeated-opener
kind: detector
detector: structure.repeated_opener
needs: block
topic: structure
apart: true
counts-toward: [density, structure-score]
level: off
applies-to: [manuscript, article]
summary: Sentences in a row that start with one word
message: Sentences in a row start with one word
advice: Join the sentences that share a subject, or start one with what the last one ended on.
reason: The same opening turns a line of thought into a list.
innocent: Parallel facts read well in parallel form.
options:
  min-sentences: {default: 3, meaning: The shortest run.}
  cost: {default: 6, meaning: Points that a flag takes off the structure score.}
  max-flags: {default: 5, meaning: The most flags that are reported and scored.}
examples:
  before: It reads the file. It checks the sum. It writes a log.
  after: It reads the file and checks the sum. Any mismatch goes to the log.
  flag: ['⟦It reads the file. It checks the sum. It writes a log.⟧']
  pass: ['It reads the file. It checks the sum. Then it writes a log.', '`a` reads. `b` checks. `c` writes.']
