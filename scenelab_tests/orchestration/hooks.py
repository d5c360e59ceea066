"""A webhook on loopback, for Apprise to call."""

import json
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        message = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.server.working:
            self.server.messages.append(message)
        self.send_response(200 if self.server.working else 500)
        self.end_headers()

    def log_message(self, *_):
        pass


class Webhook(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.messages, self.working = [], True
        self.url = f"json://127.0.0.1:{self.server_port}/secret-token"

    @property
    def titles(self):
        return [message["title"] for message in self.messages]


@contextmanager
def webhook():
    with Webhook() as server:
        Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
