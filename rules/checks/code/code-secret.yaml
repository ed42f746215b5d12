id: code-secret
kind: detector
detector: code.secret
needs: block
topic: code
apart: true
counts-toward: [density]
level: error
summary: A leaked credential
message: This looks like a credential
advice: Revoke it now, since git and every copy remember it. Then read it from the environment, or show an obvious dummy.
reason: Anyone who reads the paper can use it.
innocent: A key that was made up for the example. Put EXAMPLE in it, and it passes.
examples:
  before: "```python\npassword = \"tr0ub4dor\"\n```"
  after: "```python\npassword = os.environ[\"DB_PASSWORD\"]\n```"
  flag: ["```sh\nexport PGPASSWORD=⟦tr0ub4dor⟧\n```", 'Connect to ⟦`postgresql://lab:tr0ub4dor@db/scans`⟧.']
  pass:
    - 'Set `AWS_ACCESS_KEY_ID=AKIAIOSFODNN7EXAMPLE` and `password = "<your password>"`.'
    - "```python\nconnect(password=password, api_key=\"YOUR_API_KEY\")\neos_token = \"end\"\n```"
