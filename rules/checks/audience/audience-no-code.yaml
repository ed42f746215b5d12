id: audience-no-code
kind: detector
detector: audience.no_code
needs: document
topic: audience
apart: true
counts-toward: [density]
level: off
opt-in: true
summary: A how-to with no code
message: This tells a developer how to do something, and shows no code
advice: Show the command or the lines that each step needs.
reason: A developer comes to a how-to for something to run.
innocent: The task may be done in a graphical tool.
options:
  min-steps: {default: 3, meaning: "Instructions that make a how-to, where neither `mode` nor the title says so."}
examples:
  before: "# How to rotate logs\n\nThe tool does it weekly."
  after: "# How to rotate logs\n\n```sh\nlogrotate weekly.conf\n```"
  flag: ['⟦Open the file.⟧ Add the key. Restart the server.']
  pass: ["# Why logs rotate\n\nDisks fill up."]
