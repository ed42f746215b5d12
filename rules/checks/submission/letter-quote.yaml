id: letter-quote
kind: detector
detector: letter_quotes.misquoted
needs: document
topic: submission
rank: 10
counts-toward: [submission]
level: warning
applies-to: [letter]
summary: A letter quotes the manuscript, and the manuscript does not have those words
message: The manuscript does not have these words
advice: Copy the passage from the manuscript again, or make the change that the letter promises.
reason: A manuscript is often edited after the letter is written, and reviewers look for what the letter quotes. It runs with `check --against` and in `submit`.
innocent: The words may be in a file that was not given, such as a supplement or a figure.
examples:
  flag:
    - text: "Comment 1: Was it repeated?\n\nResponse: The text now reads: \"⟦A second reader measured 50 nodules.⟧\""
      against: A second reader measured 30 nodules.
  pass:
    - text: "Comment 1: Was it repeated?\n\nResponse: The text now reads: \"A second reader measured 30 nodules.\""
      against: A second reader measured 30 nodules.
    - text: "Comment 1: This is vague.\n\nResponse: We removed \"Most nodules were measured again.\""
      against: A second reader measured 30 nodules.
