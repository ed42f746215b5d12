id: doubled-word
kind: detector
detector: consistency.doubled.doubled_word
needs: document
topic: consistency
rank: 14
counts-toward: [consistency]
level: warning
applies-to: [manuscript, article]
english-only: true
summary: A word that is typed twice
message: '"{text}" repeats a word'
advice: Delete one, or put the word that was meant.
reason: The eye skips a repeated word, above all at the end of a line.
innocent: One phrase may end with the word that starts the next.
examples:
  flag:
    - The scans ⟦were were⟧ read twice.
    - ⟦The the⟧ dose was low.
  pass:
    - Those who had had surgery said that that was enough.
    - It was seen in in vitro work, based on on-target reads.
    - They lived in Walla Walla.
