id: false-balance
kind: judged
needs: document
topic: voice
rank: 10
run-by: voice
counts-toward: []
level: note
summary: Two sides get equal weight and no judgement
message: Two sides get equal weight and no judgement
advice: Say what stands behind each side.
reason: The reader is given two views and no way to choose.
innocent: The evidence may really be even.
counter-moves:
  - {name: Weigh the evidence, meaning: Say what stands behind each side., example: '"One view rests on a trial, the other on case reports."'}
  - {name: Take a side, meaning: 'Say which you believe, and what would change your mind.', example: '"We would screen, unless the recall rate doubles."'}
examples:
  flag:
    - 'Some favour screening, and others do not.'
  pass:
    - 'One view rests on a trial, the other on case reports.'
