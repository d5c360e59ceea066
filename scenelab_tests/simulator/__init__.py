"""A loopback server that the vendors' unmodified SDKs talk to. The product knows nothing of it.

In a test, take the `simulator` fixture, which points the SDKs (and child processes) at it:

    simulator.faults = Faults(limited=0.05)        # rates; `simulator.script("cut_off")` gives the next calls' fates
    simulator.override("scene_summary", lambda subject, answer: answer | {"text": "Another."})
    simulator.text, simulator.image, simulator.characters, simulator.peak_images, simulator.calls
"""

from scenelab_tests.simulator.calls import Call, Faults
from scenelab_tests.simulator.server import KEYS, Simulator

__all__ = ["KEYS", "Call", "Faults", "Simulator"]
