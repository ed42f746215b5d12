id: journal-name
kind: detector
detector: journal.other_addressees
needs: document
topic: submission
rank: 3
counts-toward: [submission]
level: warning
applies-to: [letter]
summary: A letter that is addressed to another journal
message: The letter names another journal
advice: Change the name, and read the rest of the letter for what was meant for the other journal.
reason: A letter that is reused after a rejection often keeps the first journal's name.
innocent: The letter may speak of an earlier submission, or of a paper in another journal.
examples:
  flag:
    - text: We submit our manuscript for publication in ⟦European Radiology⟧.
      settings: {journal: radiology}
  pass:
    - text: We submit our manuscript for publication in Radiology.
      settings: {journal: radiology}
    - text: An earlier version was submitted to European Radiology.
      settings: {journal: radiology}
