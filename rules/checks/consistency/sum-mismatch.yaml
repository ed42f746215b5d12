id: sum-mismatch
kind: detector
detector: consistency.sums.mismatches
needs: document
topic: consistency
rank: 4
counts-toward: [consistency]
level: warning
applies-to: [manuscript, article]
summary: Parts that are said to make a whole, and do not
message: The parts do not add up to {text}
advice: Check each count against the data. If the list is partial or its parts overlap, say so.
reason: Reviewers add up the groups and the exclusions, and a gap suggests that some participants are unaccounted for.
innocent: The list may leave out a small group, or one participant may be in two parts.
examples:
  flag:
    - We studied ⟦412⟧ patients (200 men, 202 women).
    - Of 500 patients screened, 88 were excluded, leaving ⟦402⟧.
  pass:
    - We studied 412 patients (200 men, 212 women).
    - Of 90 nodules, 40 were calcified and 70 were solid.
