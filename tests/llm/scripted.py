"""A chat endpoint on loopback that answers as a test tells it to."""

import json
import re
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Request:
    path: str
    headers: dict
    body: dict

    @property
    def text(self):
        return self.body["messages"][-1]["content"]

    @property
    def asks_for_headings(self):
        return self.body["messages"][0]["content"].startswith("List the headings")

    @property
    def passages(self):
        return dict(re.findall(r"(?ms)^## (\d+)\n.*?(\[1\] .*?)$", self.text))


@dataclass
class Raw:
    status: int
    body: object = ""  # text, JSON, or an iterator of bytes
    headers: dict = field(default_factory=dict)


def completion(text, finish="stop"):
    choice = {"index": 0, "message": {"role": "assistant", "content": text}, "finish_reason": finish}
    return Raw(200, {"choices": [choice], "usage": {"prompt_tokens": 100, "completion_tokens": 7}})


def error(status, message="", **headers):
    return Raw(status, {"error": {"message": message}}, {name.replace("_", "-"): v for name, v in headers.items()})


def saying(*labels, headings="none"):
    """Each label is some words of a passage, and the statements that the model gives for that passage."""

    def script(request):
        if request.asks_for_headings:
            return headings
        return "\n".join(
            " | ".join([f"{number} first", *(said for words, said in labels if words in text)])
            for number, text in request.passages.items()
        )

    return script


def in_turn(*answers):
    """The last is repeated."""
    left = list(answers)
    return lambda _: left.pop(0) if len(left) > 1 else left[0]


class Server(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.script = saying()
        self.requests = []
        self.closing = threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()

    @property
    def flags(self):
        return ["--engine", "llm", "--llm-url", self.url, "--llm-model", "scripted"]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        request = Request(self.path, {name.lower(): value for name, value in self.headers.items()}, body)
        self.server.requests.append(request)
        answer = self.server.script(request)
        if answer is None:  # hang up
            return
        raw = completion(answer) if isinstance(answer, str) else answer
        content = json.dumps(raw.body) if isinstance(raw.body, dict) else raw.body
        with suppress(OSError):
            self.send_response(raw.status)
            for name, value in {"Content-Type": "application/json", **raw.headers}.items():
                self.send_header(name, value)
            self.end_headers()
            for piece in [content.encode()] if isinstance(content, str) else content:
                self.wfile.write(piece)

    def log_message(self, *_):
        pass
