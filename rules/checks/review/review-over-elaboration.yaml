id: review-over-elaboration
kind: judged
needs: document
topic: review
apart: true
run-by: review
counts-toward: []
level: note
applies-to: [letter]
summary: A reply that argues more than was asked
message: A reply that argues more than was asked
advice: Give the change and where it is. Thank a satisfied reviewer in one line.
reason: Citing one reviewer against another, protesting that nothing was weakened, or answering a satisfied reviewer at length invites new doubt.
innocent: Two reviewers asked for opposite things, and the editor must choose.
examples:
  flag:
    - As Reviewer 1 rightly saw, and contrary to this comment, none of our claims has been weakened in any way.
  pass:
    - We now report the interval in Table 2.
