import signal
import time
from contextlib import suppress
from dataclasses import replace
from typing import Annotated

import typer

from scenelab_assets.cli.output import Json, answer, say
from scenelab_resources.errors import BadInput

Port = Annotated[int, typer.Option(min=1, max=65535, help="Of the review page and the API.")]
DagsterPort = Annotated[
    int, typer.Option(min=1, max=65535, metavar="PORT", help="Of the Dagster UI, which is always on loopback.")
]
Host = Annotated[str, typer.Option(help="The address on which the review page listens.")]
Names = Annotated[list[str] | None, typer.Option("--name", help="A host name by which people reach it.")]
SignIn = Annotated[bool, typer.Option("--sign-in", help="Require accounts on loopback too.")]
_ENDINGS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
"""Each system has some of them."""


def serve(
    port: Port = 8000,
    dagster_port: DagsterPort = 3000,
    host: Host = "127.0.0.1",
    name: Names = None,
    sign_in: SignIn = False,
    json: Json = False,
) -> None:
    """Start the review page, the API, and Dagster's UI and daemon. Ctrl-C ends them all."""
    from scenelab_assets.api.site import Site
    from scenelab_assets.orchestration.home import open_home
    from scenelab_assets.services.serving import dagster_running, require_free

    home, site = open_home(), Site(host, tuple(name or ()), sign_in)
    site.require_accounts(home)
    if port == dagster_port:
        raise BadInput("The review page and Dagster need a port each.", "Choose another with --dagster-port.")
    require_free(host, port, "--port")
    for number in (each for each in signal.Signals if each.name in _ENDINGS):
        signal.signal(number, signal.default_int_handler)
    with suppress(KeyboardInterrupt), dagster_running(home, dagster_port) as dagster:
        from scenelab_assets.api.server import api_running

        with api_running(home, replace(site, dagster_url=dagster.url), port) as url:
            say(f"Review page: {url}", aside=json)
            say("Dagster is starting.", aside=True)
            dagster.wait_until_up()
            addresses = {"page": url, "api": f"{url}/api/v1", "dagster": dagster.url, "log": dagster.log}
            answer(addresses, json, f"API: {url}/api/v1\nDagster: {dagster.url}\nCtrl-C ends them.")
            while True:
                dagster.require_alive()
                time.sleep(0.5)
