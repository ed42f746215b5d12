id: review-discourse-leak
kind: judged
needs: document
topic: review
apart: true
run-by: review
counts-toward: []
level: note
summary: An assistant's manner shows in the prose
message: An assistant's manner shows in the prose
advice: Cut the offers, recaps and reassurance, and state the point.
reason: The text serves a questioner, and the reader has asked nothing.
innocent: A tutorial that speaks to its reader.
examples:
  flag:
    - Let's break this down. Here are three takeaways to keep in mind.
  pass:
    - Three findings bear on practice.
