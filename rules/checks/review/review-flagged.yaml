id: review-flagged
kind: judged
needs: document
topic: review
apart: true
run-by: review
counts-toward: []
level: note
summary: A reader's view of a flagged passage
message: A reader's view of a flagged passage
advice: To keep a flagged passage, suppress its rule there. A review never lifts a finding.
reason: A rule cannot tell whether a pattern does work in its place.
innocent: "A pattern that is earned: a real step of reasoning, the writer's own manner, or the genre's demand."
examples:
  flag:
    - A flagged phrase that the reader would cut, or would keep.
  pass:
    - A flagged phrase on which the reader has no strong view.
