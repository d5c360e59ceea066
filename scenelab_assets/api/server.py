"""The application on a socket, on a thread of this process."""

import gc
import socket
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Thread

import uvicorn

from scenelab_assets.api.app import create_app
from scenelab_assets.api.site import Site
from scenelab_assets.orchestration.home import Home
from scenelab_assets.services.launching import stop_launched
from scenelab_assets.services.readiness import keep_ready
from scenelab_assets.services.serving import listening
from scenelab_resources.errors import ScenelabError

_SECONDS_TO_FINISH = 60


@contextmanager
def api_running(home: Home, site: Site, port: int = 0) -> Iterator[str]:
    """Yields its address; port 0 is any that is free. On leaving, each run keeps its calls in flight, and stops."""
    options = uvicorn.Config(
        create_app(home, site),
        log_level="warning",
        server_header=False,
        ws="none",
        # Longer than clients and proxies keep theirs, or one may send a request just as it is closed.
        timeout_keep_alive=75,
        timeout_graceful_shutdown=_SECONDS_TO_FINISH,
    )
    # Every read waits for a collection. So the libraries are left out, the young are few, and full ones are rare.
    gc.freeze()
    gc.set_threshold(40_000, 1, 100)
    # A read lets go of the interpreter at each file that it looks at, and then waits this long behind a run.
    sys.setswitchinterval(0.0002)
    server, v6 = uvicorn.Server(options), ":" in site.host
    with listening(site.host, port) as listener:
        # Inherited by each connection. Without it a body waits 40 ms behind its headers.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        url = f"http://{f'[{site.host}]' if v6 else site.host}:{listener.getsockname()[1]}"
        thread = Thread(target=server.run, args=([listener],), name="api", daemon=True)
        keeper = Thread(target=keep_ready, args=(home, site.closing), name="boards", daemon=True)
        thread.start()
        keeper.start()
        try:
            while not server.started:
                if not thread.is_alive():
                    raise ScenelabError("The server did not start.")
                time.sleep(0.02)
            yield url
        finally:
            server.should_exit = True
            site.closing.set()
            stop_launched()
            thread.join()
            keeper.join()
            stop_launched()
