id: structure-no-contractions
kind: detector
detector: structure.no_contractions
needs: document
topic: structure
apart: true
counts-toward: [density, structure-score]
level: off
applies-to: [manuscript, article]
opt-in: true
summary: No contractions in a text that is meant to be informal
message: The text has no contraction
advice: If you want a conversational tone, write the contractions that you would say aloud.
reason: Spelling every one out reads as stiff where the rest is casual.
innocent: Formal prose has none, and they can slow a reader of English as a second language.
options:
  min-body-words: {default: 400, meaning: A shorter text is not judged.}
  cost: {default: 4, meaning: Points that a flag takes off the structure score.}
match:
  - {name: spelled out, phrase: ((do|does|did|is|are|will) not|cannot|(you|we) (are|will))}
examples:
  flag: [{text: You ⟦do not⟧ need it., pad: 400}]
  pass: [{text: You don't need it., pad: 400}, {text: You do not need it., pad: 300}]
