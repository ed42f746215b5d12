id: letter-unanswered
kind: detector
detector: letter_replies.unanswered
needs: document
topic: submission
rank: 12
counts-toward: [submission]
level: warning
applies-to: [letter]
summary: A reviewer's comment has no reply
message: This comment has no reply
advice: Answer it, or say which other reply covers it.
reason: Editors ask for a reply to every point, and send back a letter that skips one.
innocent: One reply may cover several comments without saying so.
examples:
  flag:
    - "⟦Comment 1: Please give the dose.⟧\n\nComment 2: Who read the scans?\n\nResponse: Two radiologists did."
  pass:
    - "Comment 1: Please give the dose.\n\nComment 2: Please give the voltage.\n\nResponse: We added both."
