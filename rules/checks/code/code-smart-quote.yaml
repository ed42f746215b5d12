id: code-smart-quote
kind: regex
needs: block
topic: code
apart: true
counts-toward: [density]
level: error
scope: code
skip: [string, comment]
summary: Code that cannot be pasted
message: A curly quote breaks this code when it is pasted
advice: Retype it in plain ASCII, and turn off smart punctuation in the editor.
reason: The reader copies the code, and gets an error that is hard to see.
innocent: Inside a string or a comment it is only text, and is left alone.
match:
  - name: curly quote
    regex: '[“”][^“”\n]{0,200}[“”]|[‘’](?<!\w’(?=\w))[^‘’\n]{0,200}[‘’]|[“”‘]|(?<!\w)’|’(?!\w)'
  - name: invisible space
    regex: '[\u00a0\u00ad\u2000-\u200d\u202f\u2060\ufeff]+'
    message: An invisible character breaks this code when it is pasted
examples:
  before: "```python\nprint(“done”)\n```"
  after: "```python\nprint(\"done\")\n```"
  flag: ["```sh\nls⟦\u00a0⟧-l\n```", "```json\n{⟦“a”⟧: 1}\n```", "```yaml\nname: ⟦“scan”⟧\n```", "```\nimport os\nos.chdir(⟦‘data’⟧)\n```"]
  pass:
    - "```python\nprint(\"the “best” one\")  # don’t ‘fix’ it\n```"
    - "```text\nWarning: package ‘x’ is old\n```"
    - "```console\n$ make\ngcc: unknown option ‘-q’\n```"
    - "```yaml\ntitle: The “best” one\n```"
    - "```\nYou are a “helpful” reader.\n```"
