id: impression-phrase-tics
kind: detector
detector: impression.phrase_tics
needs: document
topic: impression
apart: true
counts-toward: []
level: note
applies-to: [manuscript, article]
summary: One stock phrase keeps returning
message: One stock phrase keeps returning
advice: Keep it where it does work, and cut it elsewhere.
reason: Once a reader has noticed a phrase, each return distracts.
innocent: House style, or a phrase that serves well in a second language.
options:
  min-uses: {default: 5, meaning: Uses of one phrase.}
  min-sections: {default: 3, meaning: Sections that hold them.}
  min-rate: {default: 1, meaning: "Uses per 1,000 words, so that length alone makes no tic."}
match:
  - it is worth noting
  - it is worth mentioning
  - it is important to note
  - it is interesting to note
  - it should be noted
  - it should be emphasized
  - in other words
  - taken together
  - put differently
  - put simply
  - simply put
  - that being said
  - in essence
  - at its core
  - to this end
  - in this regard
  - in this sense
  - needless to say
  - the key insight is
  - the key point is
  - this highlights
  - this underscores
  - this demonstrates
  - {name: stock opener, regex: '^(?P<hit>importantly|notably|crucially|interestingly|critically|remarkably|ultimately),'}
  - name: chain
    regex: '^(?:moreover|furthermore|additionally|however|therefore|thus), (?:importantly|notably|in addition|in particular|consequently|as a result)\b'
examples:
  flag: [{text: "# Part\n\n⟦It is worth noting⟧ that dose fell. It is worth noting that recall rose.", repeat: 3}]
  pass:
    - {text: It is worth noting that dose fell., repeat: 6}
    - {text: "# Part\n\nHowever, dose fell. However, recall rose.", repeat: 3}
