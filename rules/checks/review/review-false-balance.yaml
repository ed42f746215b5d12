id: review-false-balance
kind: judged
needs: document
topic: review
apart: true
run-by: review
counts-toward: []
level: note
summary: Two sides get equal weight and no judgement
message: Two sides get equal weight and no judgement
advice: Weigh the evidence behind each side, or take one.
reason: The reader came for the writer's judgement.
innocent: The evidence is even, and the text shows that.
examples:
  flag:
    - Some favour screening and others do not. Both views have merit.
  pass:
    - One trial favours screening. The objections rest on case reports.
