id: impression-jargon-stuffing
kind: judged
needs: document
topic: review
apart: true
run-by: review
counts-toward: []
level: note
applies-to: [manuscript, article]
summary: Many terms, and no argument under them
message: Many terms, and no argument under them
advice: Say in plain words what acts on what. Keep the terms that this needs.
reason: A reader cannot check a claim that is made only of names.
innocent: Dense writing that is correct.
examples:
  flag:
    - Our holistic multi-scale paradigm synergizes latent manifold priors with semantic alignment.
  pass:
    - We fitted a Cox model with a gamma frailty for each site.
