id: short-closing-lines
kind: detector
detector: habits.short_closing_lines
needs: document
topic: voice
rank: 6
run-by: voice
counts-toward: []
level: note
summary: Paragraphs end on a punchline
message: Paragraphs end on a punchline
advice: 'Cut the last line, and let the fact close the paragraph.'
reason: 'A punchline repeats the paragraph, and adds nothing to it.'
innocent: A short last sentence may hold the finding itself.
options:
  min-percent: {default: 25, meaning: 'In a smaller share of paragraphs, it is no habit.'}
counter-moves:
  - {name: End on the evidence, meaning: 'Cut the last line, and let the fact close the paragraph.', example: '"Two sites withdrew. That changed everything." becomes "Two sites withdrew."'}
  - {name: Run on, meaning: Lead into the next point., example: '"Two sites withdrew, which left too few scans to split."'}
examples:
  flag:
    - Two of the five sites withdrew before the first scans had been read. ⟦That changed everything.⟧
  pass:
    - Two of the five sites withdrew before the first scans had been read. That left 212 scans.
