id: mode-no-steps
kind: detector
detector: mode.no_steps
needs: document
topic: mode
apart: true
counts-toward: [density]
level: off
opt-in: true
summary: A how-to with no steps
message: This is meant to guide, but gives no steps
advice: Tell the reader what to do, in order, one action to a step.
reason: The reader came with a task, and must work the steps out from a description.
innocent: The task may be one command.
options:
  min-steps: {default: 2, meaning: Instructions or numbered items.}
examples:
  before: Logs can be rotated. Rotation is set in a file.
  after: Open the settings file. Set the period to a week.
  flag: ["- ⟦Build times are long.⟧\n- Use of the cache helps."]
  pass: ["1. The file is opened.\n2. The period is set."]
