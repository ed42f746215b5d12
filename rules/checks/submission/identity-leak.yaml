id: identity-leak
kind: detector
needs: document
topic: submission
rank: 20
run-by: submit
counts-toward: [submission]
level: warning
summary: Something in a blinded file may tell reviewers who wrote it
message: This may tell reviewers who wrote the paper
advice: 'Reword it in the source, and submit again. Cite your own work as you would cite that of others.'
reason: '`submit --blind` masks only what it can mask without changing a fact. It reports the rest, and leaves it in the file.'
innocent: The name may be another person's, or part of a method's name.
examples:
  flag:
    - "---\nauthor: Firstname Quillon\n---\n\nAs in ⟦our previous study⟧ [4], each scan was read twice."
    - "---\nauthor: Firstname Quillon\n---\n\nThe code is in ⟦fquillon_scans.py⟧."
  pass:
    - "---\nauthor: Firstname Quillon\n---\n\nAs in an earlier study [4], one reader (F.Q.) read each scan twice."
