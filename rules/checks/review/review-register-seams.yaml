id: review-register-seams
kind: judged
needs: document
topic: review
apart: true
run-by: review
counts-toward: []
level: note
summary: The voice jumps from one passage to the next
message: The voice jumps from one passage to the next
advice: Choose the voice that suits the reader, and carry it across the join.
reason: The jump draws the eye from the argument to the drafting.
innocent: A move from methods to discussion, or between co-authors' parts.
examples:
  flag:
    - We just tried it and it broke. This multifaceted outcome illuminates profound considerations.
  pass:
    - The first run failed. We traced that to the coil.
