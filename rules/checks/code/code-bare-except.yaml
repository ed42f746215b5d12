id: code-bare-except
kind: regex
needs: block
topic: code
apart: true
counts-toward: [density]
level: note
scope: code
languages: [python, python-session]
skip: [string, comment]
summary: An except clause that catches everything
message: This catches every error, Ctrl-C too
advice: Name the exception that you expect.
reason: It hides the faults that the reader most needs to see.
innocent: It may clean up and raise again.
match:
  - {name: bare except, regex: '\bexcept[ \t]*:'}
examples:
  before: "```python\ntry:\n    run()\nexcept:\n    pass\n```"
  after: "```python\ntry:\n    run()\nexcept OSError:\n    pass\n```"
  flag: ["```py\ntry: run()\n⟦except :⟧ pass\n```"]
  pass: ["```python\nrun()  # all except: the last\n```"]
