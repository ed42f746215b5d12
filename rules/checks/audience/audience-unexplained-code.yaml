id: audience-unexplained-code
kind: detector
detector: audience.unexplained_code
needs: document
topic: audience
apart: true
counts-toward: [density]
level: off
opt-in: true
summary: Code with no explanation beside it
message: Nothing beside this code explains it
advice: Say before it what it is for, or after it what happened.
reason: A reader who cannot yet read the code learns nothing from it alone.
innocent: The heading or the comments may be enough.
options:
  min-words-beside: {default: 6, meaning: Words of prose in the blocks just before and after it.}
examples:
  before: "# Install\n\n```sh\nmake install\n```"
  after: "# Install\n\nThis copies the program to a folder on your path.\n\n```sh\nmake install\n```"
  flag: ["Run:\n\n```sh\n⟦make install⟧\n```"]
  pass: ["```sh\nmake install\n```\n\nThe program is now in a folder on your path.", "# Result\n\n```text\nok\n```"]
