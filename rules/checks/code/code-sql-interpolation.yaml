id: code-sql-interpolation
kind: regex
needs: block
topic: code
apart: true
counts-toward: [density]
level: warning
scope: code
skip: [comment]
summary: SQL built by interpolation
message: This query is built from strings
advice: Pass the values as parameters of the query.
reason: Readers copy examples, and this one lets any input rewrite the query.
innocent: The text may be showing the fault, or the value may be a constant.
match:
  - name: interpolation
    regex: >-
      (?:\bf|\$|\bglue\()(?:"""|["'])\s*(?:select\b[^;"]{1,300}?\bfrom|insert into|update \S+ set|delete from)\b[^;"{]{0,300}\{[^{}\n]*\}
  - name: template
    regex: >-
      (?<!sql)[`"]\s*(?:select\b[^;`"]{1,300}?\bfrom|insert into|update \S+ set|delete from)\b[^;`"]{0,300}?[$#]\{[^{}\n]*\}
  - name: concatenation
    regex: >-
      (["'])\s*(?:select\b[^;"\n]{1,300}?\bfrom|insert into|update \S+ set|delete from)\b(?:(?!\1)[^\n]){0,300}\1\s*(?:\+ ?[a-z_]|% ?[\w(]|\.format\(|\. ?\$)
  - name: paste
    regex: >-
      \b(?:paste0?|sprintf)\(\s*["'](?:select\b[^;"\n]{1,300}?\bfrom|insert into|update \S+ set|delete from)\b
examples:
  before: "```python\ndb.execute(f\"SELECT age FROM people WHERE id = {key}\")\n```"
  after: "```python\ndb.execute(\"SELECT age FROM people WHERE id = %s\", [key])\n```"
  flag:
    - "```js\ndb.query(⟦`DELETE FROM people WHERE id = ${key}⟧`)\n```"
    - "```python\ndb.execute(⟦\"SELECT age FROM people WHERE name = '\" + n⟧ame + \"'\")\n```"
  pass: ["```python\nprint(f\"Select one of {n}\")\n```"]
