id: code-unpinned-image
kind: detector
detector: code.unpinned_image
needs: document
topic: code
apart: true
counts-toward: [density]
level: note
summary: A Docker base image with no version
message: '"{text}" names no version'
advice: Give the version or the digest that you used.
reason: The image changes, and next year the example builds something else.
innocent: A throwaway example may want the newest.
examples:
  before: "```dockerfile\nFROM python:latest\n```"
  after: "```dockerfile\nFROM python:3.12-slim\n```"
  flag: ["```docker\nFROM ⟦localhost:5000/base⟧\n```"]
  pass: ["```dockerfile\nFROM golang:1.22 AS build\nFROM build\nFROM scratch\n```", "```sql\nSELECT age\nFROM people\n```"]
