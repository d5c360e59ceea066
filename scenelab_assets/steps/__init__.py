"""Every step, found where it is declared: `<stage>/<name>.py` here, or a module named in `SCENELAB_STEP_MODULES`."""

import importlib
import os
import pkgutil
from functools import cache

from scenelab_assets.engine.catalog import Catalog
from scenelab_assets.engine.step import Step


@cache
def catalog() -> Catalog:
    names = [module.name for module in pkgutil.walk_packages(__path__, f"{__name__}.")]
    names += os.environ.get("SCENELAB_STEP_MODULES", "").replace(",", " ").split()
    modules = map(importlib.import_module, names)
    return Catalog({value for module in modules for value in vars(module).values() if isinstance(value, Step)})
