"""A small client that talks to the real language server over its standard streams."""

import json
import subprocess


class Client:
    def __init__(self, encoding="utf-16"):
        self.process = subprocess.Popen(["humanize", "lsp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.request("initialize", processId=None, capabilities={"general": {"positionEncodings": [encoding]}})
        self.notify("initialized")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()

    def notify(self, method, envelope=None, **params):
        body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **(envelope or {})}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def request(self, method, **params):
        self.notify(method, {"id": 1}, **params)
        return self._next(lambda message: "id" in message)["result"]

    def _next(self, is_wanted):
        while True:
            headers = dict(line.strip().split(b": ") for line in iter(self.process.stdout.readline, b"\r\n"))
            message = json.loads(self.process.stdout.read(int(headers[b"Content-Length"])))
            assert "error" not in message, message
            assert message.get("method") != "window/showMessage", message
            if is_wanted(message):
                return message

    def diagnostics(self):
        return self._next(lambda message: message.get("method") == "textDocument/publishDiagnostics")["params"][
            "diagnostics"
        ]

    def open(self, uri, text, language="markdown"):
        self.notify(
            "textDocument/didOpen", textDocument={"uri": uri, "languageId": language, "version": 1, "text": text}
        )
        return self.diagnostics()

    def change(self, uri, text):
        self.notify("textDocument/didChange", textDocument={"uri": uri, "version": 2}, contentChanges=[{"text": text}])
        return self.diagnostics()
