"""A call that has failed for good, as an error with a cause and a remedy, and without a key."""

from scenelab_resources.errors import ScenelabError
from scenelab_resources.models.contract import (
    CallFailed,
    CutOff,
    Model,
    Outcome,
    Refused,
    Reply,
    Unanswered,
    VendorUnusable,
)
from scenelab_resources.models.providers import KEYS, redacted

_FAILURES: dict[Outcome, tuple[type[ScenelabError], str]] = {
    "cut_off": (CutOff, "was cut off"),
    "refused": (Refused, "refused"),
    "rejected": (CallFailed, "rejected the request"),
    "erred": (Unanswered, "kept failing"),
    "lost": (Unanswered, "gave no usable reply"),
    "limited": (VendorUnusable, "lets no call through"),
    "unreached": (VendorUnusable, "cannot be reached"),
    "unusable": (VendorUnusable, "cannot be used"),
}
_LONGEST_REASON = 300


def _remedy(model: Model, outcome: Outcome) -> str:
    if model.provider == "local":
        return "Check that the server at SCENELAB_LOCAL_URL is running, and has that model."
    if outcome == "unreached":
        return "Check the network."
    if outcome == "limited":
        return "Wait a while, or raise the account's rate limit."
    return f"Check {KEYS[model.provider]}, the account's credit and quota, and the model's name."


def hanging(model: Model, calls: int) -> VendorUnusable:
    remedy = "Each may be billed. Try again later, or raise SCENELAB_CALL_TIMEOUT: all that arrived is kept."
    return VendorUnusable(f"{model} gave no reply to {calls} calls in a row.", remedy)


def failure(model: Model, reply: Reply) -> ScenelabError:
    kind, what = _FAILURES[reply.outcome]
    cause = f"{model} {what}: {' '.join(redacted(reply.text).split())[:_LONGEST_REASON].rstrip('.')}."
    if kind is VendorUnusable:
        return kind(cause, f"{_remedy(model, reply.outcome)} Then run it again: all that arrived is kept.")
    return kind(cause)
