from scenelab_tests.simulator.fixtures import fal, simulator  # noqa: F401
