id: code-select-star
kind: regex
needs: block
topic: code
apart: true
counts-toward: [density]
level: note
scope: code
skip: [comment]
summary: A query for every column
message: This query takes every column
advice: Name the columns that you need.
reason: The reader cannot see what comes back, and a new column changes it.
innocent: It is the quick way to look at a table.
match:
  - {name: select star, regex: '\b(?P<hit>select\s+\*)\s+from\b', except: 'exists\s*\(\s*select'}
examples:
  before: "```sql\nSELECT * FROM people;\n```"
  after: "```sql\nSELECT age FROM people;\n```"
  flag: ["```python\ndb.execute(\"⟦select *⟧ from people\")\n```"]
  pass: ["```sql\nSELECT count(*) FROM people;  -- not SELECT * FROM\n```"]
