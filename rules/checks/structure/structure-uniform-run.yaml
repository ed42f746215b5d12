id: structure-uniform-run
kind: detector
detector: structure.uniform_run
needs: block
topic: structure
apart: true
counts-toward: [density, structure-score]
level: off
applies-to: [manuscript, article]
summary: Sentences in a row of about one length
message: Sentences in a row are of about one length
advice: Find the sentence that matters most and make it short, or join two that belong together.
reason: An even beat hides which sentence carries the point.
innocent: Steps and parallel results are often even.
options:
  min-sentences: {default: 4, meaning: The shortest run.}
  within-percent: {default: 30, meaning: How near to the run's mean length each must be.}
  min-mean-words: {default: 5, meaning: A run of shorter sentences is not judged.}
  cost: {default: 10, meaning: Points that a flag takes off the structure score.}
  max-flags: {default: 4, meaning: The most flags that are reported and scored.}
examples:
  before: The job reads the file. A worker checks the sum. Then it writes a log. We read that each day.
  after: The job reads the file, checks its sum and writes any mismatch to a log. We read that daily.
  flag: ['⟦The job reads the file. A worker checks the sum. Then it writes a log. We read that each day.⟧']
  pass: ['The job reads the file. A worker checks the sum. Then it writes a log.', 'It ran. We slept. Dawn came. Disks spun.']
