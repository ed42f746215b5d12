id: review-generic-hand
kind: judged
needs: document
topic: review
apart: true
run-by: review
counts-toward: []
level: note
summary: Every speaker, section and mood sounds alike
message: Every speaker, section and mood sounds alike
advice: Let each part take the tone of its job.
reason: One even tone hides which parts the writer cares about.
innocent: A genre that demands one register.
examples:
  flag:
    - The deaths were noteworthy. The scanner settings were noteworthy.
  pass:
    - Three patients died. The settings are in Table 1.
