"""Serve OpenAI under /v1 and Gemini under /v1beta. GET /stats gives the counts."""

import argparse
import contextlib
import threading
from dataclasses import fields

from scenelab_assets.steps import catalog
from scenelab_tests.simulator import Faults, Simulator

parser = argparse.ArgumentParser(prog="python -m scenelab_tests.simulator", description=__doc__)
parser.add_argument("--port", type=int, default=0)
parser.add_argument("--text-latency", type=float, default=0, metavar="SECONDS")
parser.add_argument("--image-latency", type=float, default=0, metavar="SECONDS")
for fault in fields(Faults):
    parser.add_argument(f"--{fault.name.replace('_', '-')}", type=float, default=0, metavar="SHARE")
parser.add_argument("--quota", type=int, metavar="CALLS", help="answer this many, then say that the quota is spent")
parser.add_argument("--seed", type=int, default=0)
parser.add_argument("--fal", metavar="PEM", help="serve fal too, over TLS, and write the certificate to trust here")
given = parser.parse_args()

catalog()
with Simulator(
    given.port,
    text_latency=given.text_latency,
    image_latency=given.image_latency,
    faults=Faults(**{fault.name: getattr(given, fault.name) for fault in fields(Faults)}),
    seed=given.seed,
) as simulator:
    simulator.quota, simulator.keeps_requests = given.quota, False
    variables = simulator.environment | (simulator.serve_fal(given.fal) if given.fal else {})
    print("export", *(f"{name}={value}" for name, value in variables.items()), flush=True)
    with contextlib.suppress(KeyboardInterrupt):
        threading.Event().wait()
