"""A run goes on past a rule that raises. In a test or a benchmark it must not, or the crash would go unnoticed."""

import logging


def stop_at_a_fault(record):
    raise AssertionError(record.getMessage())


logging.getLogger("scenelab.rules").addFilter(stop_at_a_fault)
