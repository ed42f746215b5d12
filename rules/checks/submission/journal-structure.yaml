id: journal-structure
kind: detector
detector: journal.missing_parts
needs: document
topic: submission
rank: 2
counts-toward: [submission]
level: warning
applies-to: [manuscript, article]
summary: A missing abstract heading, key-points section or required statement
message: The journal wants a part that was not found
advice: Add what is missing. If it is there in other words, give it its usual heading.
reason: An editorial office returns a paper that lacks a required part, before any editor reads it.
innocent: A statement may be in another file, and other article types have other headings.
examples:
  flag:
    - text: "# ⟦Abstract⟧\n\nTwo readers measured each nodule twice."
      settings: {journal: ajr}
  pass:
    - text: "# Abstract\n\n**Objective.** To compare two readers.\n\n**Results.** They agreed."
      settings: {journal: ajr}
