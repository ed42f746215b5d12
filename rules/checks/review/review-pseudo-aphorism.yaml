id: review-pseudo-aphorism
kind: judged
needs: document
topic: review
apart: true
run-by: review
counts-toward: []
level: note
summary: A quotable generality that cannot be tested
message: A quotable generality that cannot be tested
advice: Give the case that prompted it, or say where it stops being true.
reason: It sounds like a finding and is not one.
innocent: A maxim that the next sentences go on to test.
examples:
  flag:
    - In the end, every image is a question.
  pass:
    - Thin slices show more nodules.
