id: letter-pointer
kind: detector
detector: letter_pointers.pointers
needs: document
topic: submission
rank: 11
counts-toward: [submission]
level: warning
applies-to: [letter]
summary: A letter points to a figure, table or section that the manuscript lacks
message: The manuscript has no such figure, table or section
advice: Use the number or heading that it has in the revised manuscript.
reason: Numbers and headings change in a revision, and reviewers follow the letter to find each change. It runs with `check --against` and in `submit`.
innocent: The letter may mean an earlier version, another paper, or a supplement that was not given.
examples:
  flag:
    - text: "Comment 1: Please show the doses.\n\nResponse: They are in the new ⟦Table 4⟧."
      against: The doses are in Table 1.
  pass:
    - text: "Comment 1: Please shorten Table 4.\n\nResponse: We removed Table 4, and the doses are in Table 1."
      against: The doses are in Table 1.
