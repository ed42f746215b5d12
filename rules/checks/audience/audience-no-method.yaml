id: audience-no-method
kind: detector
detector: audience.no_method
needs: document
topic: audience
apart: true
counts-toward: [density]
level: off
opt-in: true
summary: A measurement with no way to repeat it
message: '"{text}" invites a check, but no method is given'
advice: Say what was run, on what data and machine, and how many times.
reason: This reader wants to repeat the result before relying on it.
innocent: The method may be in a linked report.
match:
  - name: claim
    phrase: (reproducible|reproducibility|(we|i) (benchmarked|measured|reproduced|replicated)|(our|my) (benchmark|experiment|measurement)(s)?)
  - name: method
    regex: '\b(?:to reproduce|methodology|test (?:set-?up|environment|machine)|(?:we|I) ran|(?:median|mean|average) of \w+ runs|\d+ (?:runs|trials|cores|GB)|random seed)\b'
examples:
  before: Our benchmark shows a gain of 20%.
  after: Our benchmark shows a gain of 20%, as the median of nine runs on 2 cores.
  flag: ['These results are ⟦reproducible⟧.']
  pass: ["Our benchmark shows a gain.\n\n# Setup\n\nOne laptop did it all."]
