id: mode-procedure
kind: detector
detector: mode.procedure
needs: document
topic: mode
apart: true
counts-toward: [density]
level: off
opt-in: true
summary: An explanation that became a procedure
message: This explanation has turned into instructions
advice: Move the steps to a how-to, and link to it. Keep the reasons here.
reason: The reader came to understand, and is not at the keyboard.
innocent: A short trial can make an idea concrete.
options:
  min-steps: {default: 3, meaning: The fewest instructions that make a procedure.}
  max-percent: {default: 15, meaning: The share of sentences that may be instructions outside numbered steps.}
examples:
  before: Open the file. Add the key. Restart the server.
  after: The server reads its keys once, so a new one needs a restart.
  flag: [{text: "1. ⟦Open the file.⟧\n2. Add the key.\n3. Restart the server.", pad: 400}]
  pass: ["1. The client connects.\n2. The server answers.\n3. Both agree on a key."]
