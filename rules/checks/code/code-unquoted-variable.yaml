id: code-unquoted-variable
kind: regex
needs: block
topic: code
apart: true
counts-toward: [density]
level: note
scope: code
languages: [shell, shell-session]
summary: A shell variable with no quotes
message: '"{text}" needs double quotes'
advice: Put it in double quotes.
reason: A value with a space becomes two arguments, and an empty one vanishes.
innocent: A list of options may be meant to split.
named-parts:
  double-quoted: '"(?:\$\([^()]*\)|\\.|[^"\\])*"'
  single-quoted: '''[^'']*'''
  comment: '(?<!\S)#[^\n]*'
  test-brackets: '\[\[[^\n]*?\]\]'
  arithmetic: '\(\([^\n]*?\)\)'
  assignment: '(?<![\w-])\w+=[^\s"''(]*'
  case-or-loop-head: '\bcase \S+|\bfor \w+ in [^\n;]*'
  here-document: '<<-? ?["'']?(\w+)[\s\S]*?\n\s*\1\b'
  variable: '\$(?:\{[a-z_][^{}\n]*\}|[a-z_]\w*|[1-9@*])'
  needs-no-quotes:
    - '<double-quoted>|<single-quoted>|<comment>|<test-brackets>|<arithmetic>|<assignment>|<case-or-loop-head>'
    - '<here-document>'
match:
  - name: variable
    regex: '\\.|<needs-no-quotes>|(?P<hit><variable>)'
examples:
  before: "```sh\nrm -r $BUILD/tmp\n```"
  after: "```sh\nrm -r \"$BUILD/tmp\"\n```"
  flag: ["```bash\ncp ⟦${SOURCE}⟧ out\n```"]
  pass: ["```bash\nexport PATH=$HOME/bin:$PATH\n[[ -n $X ]] && awk '{print $1}' f  # uses $X\n```", "```php\necho $name;\n```"]
