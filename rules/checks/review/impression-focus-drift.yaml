id: impression-focus-drift
kind: judged
needs: document
topic: review
apart: true
run-by: review
counts-toward: []
level: note
applies-to: [manuscript, article]
summary: A broad motive gives way to a minor detail
message: A broad motive gives way to a minor detail
advice: Narrow the opening to what you studied, or show how the detail bears on it.
reason: The reader was promised one paper and gets another.
innocent: A paper that is one module of a larger programme.
examples:
  flag:
    - We set out to end diagnostic error. We therefore compare two padding sizes.
  pass:
    - Missed nodules are a common error. We tested one aid for finding them.
