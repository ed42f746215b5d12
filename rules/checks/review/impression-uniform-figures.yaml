id: impression-uniform-figures
kind: judged
needs: document
topic: review
apart: true
run-by: review
counts-toward: []
level: note
applies-to: [manuscript, article]
summary: The figures share one stock illustrated look
message: The figures share one stock illustrated look
advice: Replace an illustration with the data or the apparatus.
reason: Ornament takes the place of evidence. Only a reader with the rendered pages can judge this.
innocent: A house style.
examples:
  flag:
    - Five figures of pastel boxes and icons, none with data.
  pass:
    - Five plots that share a palette.
