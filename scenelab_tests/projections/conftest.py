from scenelab_tests.studio import shared_home, shared_variables  # noqa: F401
