id: review-puppet-dialogue
kind: judged
needs: document
topic: review
apart: true
run-by: review
counts-toward: []
level: note
summary: All characters talk the same way
message: All characters talk the same way
advice: Give each speaker their own words and concerns. Never alter a real quotation.
reason: The reader cannot tell who is speaking.
innocent: Interviews that one person translated or transcribed.
examples:
  flag:
    - The child and the surgeon each say that they need to process their feelings.
  pass:
    - The child says that it hurts, and the surgeon asks where.
