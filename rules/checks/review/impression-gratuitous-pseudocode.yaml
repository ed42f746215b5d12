id: impression-gratuitous-pseudocode
kind: judged
needs: document
topic: review
apart: true
run-by: review
counts-toward: []
level: note
applies-to: [manuscript, article]
summary: A listing that only repeats the text
message: A listing that only repeats the text
advice: Cut the listing, or put in it the details that the text leaves out.
reason: It takes half a page and tells the reader nothing new.
innocent: It helps someone who has to implement the method.
examples:
  flag:
    - Algorithm 1. Load the data. Train the model. Return the model.
  pass:
    - Algorithm 1 gives the order of updates and the rule for ties.
