import gc
import time
from concurrent.futures import ThreadPoolExecutor

from scenelab_assets import records


def test_the_descriptions_of_fields_are_read_on_several_threads_while_garbage_is_collected():
    def read(depth):
        return read(depth - 1) if depth else records._attribute_docstrings.__wrapped__("scenelab_assets.film.shots")

    def let_another_thread_run(phase, info):
        time.sleep(0.001)

    thresholds = gc.get_threshold()
    gc.set_threshold(500)
    gc.callbacks.append(let_another_thread_run)
    try:
        with ThreadPoolExecutor(4) as threads:
            first, *others = threads.map(read, range(12))
    finally:
        gc.callbacks.remove(let_another_thread_run)
        gc.set_threshold(*thresholds)
    assert first and all(each == first for each in others)
