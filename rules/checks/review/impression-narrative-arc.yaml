id: impression-narrative-arc
kind: judged
needs: document
topic: review
apart: true
run-by: review
counts-toward: []
level: note
applies-to: [manuscript, article]
summary: The opening never gets from background to contribution to evidence
message: The opening never gets from background to contribution to evidence
advice: Give the gap, what you did, and the main result, in that order.
reason: A reader who cannot find the contribution in the abstract or introduction stops looking.
innocent: A field that writes tersely.
examples:
  flag:
    - Imaging is central to care. Imaging has many uses. Several challenges exist in imaging.
  pass:
    - Low-dose CT is noisy. We tested whether volumes still agree, and they did within 5%.
