id: code-dash
kind: regex
needs: block
topic: code
apart: true
counts-toward: [density]
level: warning
scope: code
skip: [string, comment]
summary: A dash where code needs a hyphen
message: This dash should be a hyphen
advice: Retype it as one hyphen, or two.
reason: An editor turns two hyphens into a dash, and the option or the minus sign stops working.
innocent: A command may print one.
match:
  - {name: dash, regex: '[–—−‑]'}
except:
  - '\b(?:echo|printf) [^\n]*'
examples:
  before: "```sh\npip install –upgrade pip\n```"
  after: "```sh\npip install --upgrade pip\n```"
  flag: ["```python\nx = a ⟦−⟧ b\n```"]
  pass: ["```python\nlabel = \"1–3\"  # a range — inclusive\n```", "```mermaid\ngraph LR; A[1–3] --> B\n```"]
