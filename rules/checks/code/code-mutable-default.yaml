id: code-mutable-default
kind: regex
needs: block
topic: code
apart: true
counts-toward: [density]
level: note
scope: code
languages: [python, python-session]
skip: [string, comment]
summary: A list or dict as a default argument
message: This default is shared between calls
advice: Default to `None`, and make the value inside the function.
reason: What one call adds is still there in the next.
innocent: The function may never change it.
match:
  - name: mutable default
    regex: '\bdef \w+\((?:[^()]|\([^()]{0,200}\)){0,600}?(?P<hit>= ?(?:\[[^\]\n]*\]|\{[^}\n]*\}|(?:list|dict|set)\(\)))\s*[,)]'
examples:
  before: "```python\ndef add(x, seen=[]): pass\n```"
  after: "```python\ndef add(x, seen=None): pass\n```"
  flag: ["```python\ndef add(x, seen: dict ⟦= {}⟧): pass\n```"]
  pass: ["```python\ndef add(x, size=(1, 2)):\n    return run(x, seen=[])\n```"]
