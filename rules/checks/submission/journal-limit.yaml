id: journal-limit
kind: detector
detector: journal.over_limits
needs: document
topic: submission
rank: 1
counts-toward: [submission]
level: warning
applies-to: [manuscript, article]
summary: A count that is over the journal's limit
message: This is over the journal's limit
advice: If the journal's limit has changed, or your article type has another, set it under `journal-requirements`.
reason: An editorial office returns a paper that is over a limit, before any editor reads it.
innocent: The limits are those of an original research article. Other types have their own.
examples:
  flag:
    - text: "# ⟦Abstract⟧\n\nTwo readers measured each nodule twice."
      settings: {journal: radiology, journal-requirements: {abstract-words: 5}}
  pass:
    - text: "# Abstract\n\nTwo readers measured each nodule.\n\n# Key Results\n\n- They agreed."
      settings: {journal: radiology, journal-requirements: {abstract-words: 5}}
