id: review-hedge-and-affirm
kind: judged
needs: document
topic: review
apart: true
run-by: review
counts-toward: []
level: note
summary: A token concession, and then the claim unchanged
message: A token concession, and then the claim unchanged
advice: Say what the concession costs the claim, or drop it.
reason: A concession that changes nothing only looks like caution.
innocent: A limitation whose effect is given elsewhere.
examples:
  flag:
    - While no method is perfect, ours solves the problem.
  pass:
    - We had one site, so this may not hold for other scanners.
