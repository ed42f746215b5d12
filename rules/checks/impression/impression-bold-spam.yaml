id: impression-bold-spam
kind: detector
detector: impression.bold_spam
needs: document
topic: impression
apart: true
counts-toward: []
level: note
applies-to: [manuscript, article]
summary: Long names in bold, again and again
message: Names are in bold again and again
advice: Put a name in bold once, where it is defined.
reason: The page looks like a brochure, and the eye jumps over the sentences.
innocent: Terms that are each in bold where they are defined.
options:
  min-spans: {default: 8, meaning: Bold spans in mid-sentence.}
  min-name-words: {default: 2, meaning: The fewest words in a span that counts.}
examples:
  flag: [{text: We add the **⟦Adaptive Fusion Module⟧** here., repeat: 8}]
  pass:
    - {text: We add the **Adaptive Fusion Module** here., repeat: 7}
    - {text: Dose fell (**Supplementary Figure 2**)., repeat: 8}
