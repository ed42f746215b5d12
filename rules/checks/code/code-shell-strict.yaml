id: code-shell-strict
kind: detector
detector: code.shell_strict
needs: document
topic: code
apart: true
counts-toward: [density]
level: note
summary: A shell script that goes on after an error
message: This script goes on after an error
advice: Start it with `set -euo pipefail`.
reason: A failed step is passed over, and the later ones run on nothing.
innocent: A script may check each step itself.
options:
  min-lines: {default: 5, meaning: "With no `#!` line, this many lines with a loop or a test make a script."}
examples:
  before: "```bash\n#!/bin/bash\nmake\n```"
  after: "```bash\n#!/bin/bash\nset -euo pipefail\nmake\n```"
  flag: ["```bash\n⟦#!/usr/bin/env bash⟧\nset -e\nmake\n```"]
  pass: ["```bash\ncd paper\nmake\n```", "```sh\n#!/bin/sh\nset -eu\nmake\n```"]
