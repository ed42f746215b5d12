id: spelling-mix
kind: detector
detector: consistency.spelling.spelling_mix
needs: document
topic: consistency
rank: 13
counts-toward: [consistency]
level: warning
applies-to: [manuscript, article]
english-only: true
summary: British and American spelling in one paper
message: '"{text}" is not spelled as the rest of the paper is'
advice: Keep to one spelling, the one that the journal asks for.
reason: Text from several authors or sources often keeps the spelling that it came with.
innocent: A fixed term or the wording of a questionnaire keeps its own spelling. Put it in quotation marks, or in `allow`.
examples:
  flag:
    - The tumors varied in color, and two ⟦tumours⟧ bled.
    - Patients were randomised and stabilised, then ⟦randomized⟧ again.
  pass:
    - Tumours were randomized by centre and analysed by colour.
    - The tumours were seen at the Example Medical Center.
    - The tumours were rated on the item "change in color".
