id: structure-narrated-code
kind: detector
detector: structure.narrated_code
needs: document
topic: structure
apart: true
counts-toward: [density, structure-score]
level: off
applies-to: [manuscript, article]
summary: A lead-in that only announces the code
message: '"{text}" announces what the reader can see'
advice: Say why the code is written this way, or what to notice in it.
reason: The code already shows what it does.
innocent: A beginner may need to be told what a listing is for.
options:
  cost: {default: 6, meaning: Points that a flag takes off the structure score.}
  max-flags: {default: 6, meaning: The most flags that are reported and scored.}
match:
  - name: the following code
    phrase: '(the following|this|the next) ... (code|snippet|example|listing|script|block)( snippet| block| example)? (shows|demonstrates|illustrates)'
  - name: the code below
    phrase: the (code|snippet|example|listing|script) below (shows|demonstrates|illustrates)
  - name: here is an example
    phrase: "(here is|here's|below is) (an example|a (simple|quick|basic|short) example|the code|a (code )?snippet|how (it|this|that) (looks|works)|what ... looks like)"
  - {name: let us look, phrase: "(let's|let us) (take a look at|look at|see) (an example|the code|some code|how)"}
  - {name: as shown below, phrase: as (shown|you can see|demonstrated|illustrated) (below|in the following)}
examples:
  before: "The following code shows how to retry:\n\n```python\nretry(3)\n```"
  after: "Three tries outlast a restart of the server:\n\n```python\nretry(3)\n```"
  flag: ["⟦Here's an example⟧:\n\n```python\nretry(3)\n```"]
  pass: ['The following example shows why we stopped.', "Here is an example. Three tries outlast a restart:\n\n```python\nretry(3)\n```"]
