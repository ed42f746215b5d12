id: mode-walkthrough
kind: detector
detector: mode.walkthrough
needs: document
topic: mode
apart: true
counts-toward: [density]
level: off
opt-in: true
summary: A reference written as a walkthrough
message: This reference leads the reader through a task
advice: Describe each item on its own, and move the steps to a how-to.
reason: A reference is entered in the middle, where "next" means nothing.
innocent: One short example of use can belong in a reference.
options:
  min-signs: {default: 3, meaning: Phrases of a guide and numbered instructions.}
match:
  - {name: let us, regex: '\blet(?:''s| us)\b'}
  - {name: next, regex: '^(?:first|next|then|now|finally|after that),? (?:we|you|open|run|create|add|install|click|set|start)\b'}
  - {name: now that, phrase: now that (you|we)}
  - {name: step, regex: '^step \d', scope: authors}
examples:
  before: Let's open a file. Next, we read it. Now that you have the text, close it.
  after: The function opens a file, and returns its text.
  flag: ["1. ⟦Open the file.⟧\n2. Read it.\n3. Close it."]
  pass: ["1. The path.\n2. The mode.\n3. The encoding."]
