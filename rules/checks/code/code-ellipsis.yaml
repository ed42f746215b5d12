id: code-ellipsis
kind: regex
needs: block
topic: code
apart: true
counts-toward: [density]
level: note
scope: code
skip: [string]
summary: An ellipsis in place of real lines
message: Lines are left out here
advice: Show the lines, or say what they do and link to the whole program.
reason: The reader cannot run it, and the missing part is often the hard part.
innocent: An excerpt may leave out what was shown before.
match:
  - name: ellipsis
    regex: '(?m)^[ \t]*(?P<hit>(?:(?:#|//|--|/\*) ?)?(?:\.\.\.|…)(?: ?\*/)?|(?:#|//|--) ?(?:\.\.\.|…) ?(?:rest|more|other|existing|your|etc|and so on)\b[^\n]*)[ \t\r]*$'
except:
  - '(?:@(?:\w+\.)?(?:overload|abstractmethod)|\(Protocol\):)[^@]{0,240}\.\.\.'
  - '(?m),\s*\.\.\.\s*\)|^>>> [^\n]*(?:\n\.\.\.[^\n]*)+'
examples:
  before: "```python\ndef load(path):\n    ...\n```"
  after: "```python\ndef load(path):\n    return path.read_text()\n```"
  flag: ["```js\nstart();\n⟦// ... rest of the code⟧\n```"]
  pass: ["```python\nrow = grid[..., 0]\n```", "```r\nplot(x,\n  ...\n)\n```"]
