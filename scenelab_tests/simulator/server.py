"""The server: what it counts, and the fate that it gives each call."""

import json
import random
import re
import ssl
import sys
import threading
import time
from collections import Counter, deque
from dataclasses import asdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from scenelab_tests.simulator import fal_api, gemini_api, openai_api
from scenelab_tests.simulator.batches import Batches
from scenelab_tests.simulator.calls import Call, Faults, Rejected, count_tokens, new_picture
from scenelab_tests.simulator.writer import Writer

KEYS = {
    "OPENAI_API_KEY": "sk-simulated-0penai-7f3a91",
    "GEMINI_API_KEY": "AIzaSimulatedGemini-5c82e4",
    "FAL_KEY": "simulated-fal:b61d07",
}
_ERRORS = ("limited", "erred", "quota", "bad_key", "unknown_model", "rejected")
_REFERENCE_TOKENS = 1120


class Simulator:
    """The vendors' APIs on loopback. It takes any key that does not hold the word `bad`."""

    def __init__(self, port=0, *, text_latency=0.0, image_latency=0.0, faults=None, seed=0):
        self.text_latency, self.image_latency = text_latency, image_latency
        self.faults = faults or Faults()
        self.retry_after = 0.05
        self.quota = None
        """How many calls are answered before the quota is spent."""
        self.fate_of = lambda call: None
        """Given each call, it may name its fate."""
        self.keeps_requests = True
        """Whether each call keeps its body and pictures, which a long life cannot afford."""
        self.calls, self.peak = [], Counter()
        self._writer, self._random = Writer(), random.Random(seed)
        self._script, self._in_flight, self._lock = deque(), Counter(), threading.Lock()
        self._hangs, self._released = lambda call: False, threading.Event()
        self._servers = []
        self.batches = Batches(self)
        self.url = f"http://127.0.0.1:{self._serve(port)}"

    @property
    def environment(self):
        urls = dict.fromkeys(("OPENAI_BASE_URL", "SCENELAB_LOCAL_URL"), f"{self.url}/v1")
        return KEYS | urls | {"GOOGLE_GEMINI_BASE_URL": self.url}

    def serve_fal(self, authority_file):
        """fal's SDK speaks only https. Returns the variables that make it call here, and trust this server."""
        import trustme

        authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        authority.issue_cert("127.0.0.1").configure_cert(context)
        authority.cert_pem.write_to_path(authority_file)
        return {"FAL_RUN_HOST": f"127.0.0.1:{self._serve(0, context)}", "SSL_CERT_FILE": str(authority_file)}

    @property
    def text(self):
        return sum(call.kind == "text" for call in self.calls)

    @property
    def image(self):
        return sum(call.kind == "image" for call in self.calls)

    @property
    def counts(self):
        return {"text": self.text, "image": self.image}

    @property
    def characters(self):
        """Received in text calls, schemas included."""
        return sum(len(call.sent) for call in self.calls if call.kind == "text")

    @property
    def peak_images(self):
        return self.peak["image"]

    @property
    def in_flight(self):
        return self._in_flight.total()

    def statistics(self):
        fates = Counter(call.fate for call in self.calls)
        return self.counts | {"characters": self.characters, "peak_images": self.peak_images, "fates": fates}

    def reset(self):
        """Forget the counts."""
        self.calls, self.peak = [], Counter()

    def script(self, *fates):
        self._script.extend(fates)

    def override(self, step_id, change):
        """`change(subject, answer)` returns the answer to give; all three are JSON, with handles. None ends it."""
        self._writer.overrides[step_id] = change

    def hang(self, when=lambda call: True):
        """Hold these calls open until `release`."""
        self._released.clear()
        self._hangs = when

    def release(self):
        self._released.set()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.release()
        for server in self._servers:
            server.shutdown()
            server.server_close()

    def _serve(self, port, tls=None):
        server = _Server(("127.0.0.1", port), _Handler)
        server.simulator = self
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        self._servers.append(server)
        return server.server_address[1]

    def _fate(self, call):
        if self._script:
            return self._script.popleft()
        if self.quota is not None:
            self.quota -= 1
            if self.quota < 0:
                return "quota"
        if fate := self.fate_of(call):
            return fate
        draw = self._random.random()
        for fate, share in asdict(self.faults).items():
            if (draw := draw - share) < 0:
                return "answered" if call.kind == "image" and fate in ("invalid", "cut_off") else fate
        return "answered"

    def look_up(self, dialect, model, key):
        if "bad" in key or not key:
            return dialect.error("bad_key", key, 0)
        known = not model or dialect.knows(model)
        return (200, dialect.describe(model), {}) if known else dialect.error("unknown_model", model, 0)

    def answer(self, dialect, path, body, key):
        started, detail = time.monotonic(), ""
        try:
            call = dialect.read(path, body)
        except (Rejected, KeyError, TypeError, ValueError) as error:
            call, detail = Call("image" if "/images/" in path else "text", "", "", "", fate="rejected"), repr(error)
        call.body, call.started = body, started
        with self._lock:
            if "bad" in key or not key:
                call.fate, detail = "bad_key", key
            elif not detail:
                call.fate, detail = self._fate(call) if dialect.knows(call.model) else "unknown_model", call.model
            self.calls.append(call)
            self._in_flight[call.kind] += 1
            self.peak |= self._in_flight
        try:
            if call.fate in _ERRORS:
                return dialect.error(call.fate, detail, self.retry_after)
            reply = dialect.write(call, self._content(call))
            if self._hangs(call):
                self._released.wait()
            latency = self.text_latency if call.kind == "text" else self.image_latency
            time.sleep(max(0, started + latency - time.monotonic()))
            return {"dropped": None, "garbled": (200, "<html>Sign in</html>", {})}.get(call.fate, reply)
        finally:
            call.ended = time.monotonic()
            if not self.keeps_requests:
                call.body, call.pictures = {}, []
            with self._lock:
                self._in_flight[call.kind] -= 1

    def _content(self, call):
        call.input_tokens = count_tokens(call.sent) + _REFERENCE_TOKENS * len(call.pictures)
        if call.kind == "image":
            return b"\xff\xd8 no picture" if call.fate == "invalid" else new_picture(call.size)
        text = "" if call.fate == "refused" else self._writer.reply(call)
        if call.output_limit and count_tokens(text) > call.output_limit:
            call.fate, text = "cut_off", text[: call.output_limit * 2]
        if call.fate == "cut_off":
            text = text[: len(text) // 2]
        if call.fate == "invalid":
            text = text.replace('"answers":[', "answers: [,", 1)[:-1]
        call.output_tokens = count_tokens(text)
        return text


class _Server(ThreadingHTTPServer):
    request_queue_size = 256

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), OSError):
            super().handle_error(request, client_address)


def _form(content, boundary):
    fields = {}
    for part in content.split(b"--" + boundary.encode())[1:-1]:
        head, _, value = part[:-2].partition(b"\r\n\r\n")
        name = re.search(rb' name="(.*?)"', head)[1].decode()
        if media_type := re.search(rb"Content-Type: (\S+)", head):
            fields.setdefault(name, []).append((value, media_type[1].decode()))
        else:
            fields[name] = value.decode()
    return fields


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    @property
    def dialect(self):
        if self.path.startswith("/v1beta/"):
            return gemini_api
        return openai_api if self.path.startswith("/v1/") else fal_api

    def do_GET(self):
        simulator, dialect = self.server.simulator, self.dialect
        if Batches.ROUTES.search(self.path):
            self._send(simulator.batches.get(dialect, self.path, dialect.key(self.headers)))
        elif dialect is fal_api:
            self._send((200, simulator.statistics(), {}))
        else:
            self._send(simulator.look_up(dialect, self.path.partition("/models/")[2], dialect.key(self.headers)))

    def do_POST(self):
        content = self.rfile.read(length := int(self.headers.get("Content-Length", 0)))
        if len(content) < length:
            return self._send(None)
        boundary = self.headers.get_param("boundary")
        body = _form(content, boundary) if boundary else json.loads(content)
        simulator = self.server.simulator
        answer = simulator.batches.post if Batches.ROUTES.search(self.path) else simulator.answer
        return self._send(answer(self.dialect, self.path, body, self.dialect.key(self.headers)))

    def _send(self, reply):
        if not reply:
            self.close_connection = True
            return
        status, body, headers = reply
        content = (body if isinstance(body, str) else json.dumps(body)).encode()
        self.send_response(status)
        for name, value in {"Content-Type": "application/json", "Content-Length": len(content), **headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass
