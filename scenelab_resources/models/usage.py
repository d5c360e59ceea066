"""How many tokens a request is likely to use, and the most that it can."""

from scenelab_resources.models.contract import AngleRequest, ImageRequest, Request, TextRequest, Usage, tokens
from scenelab_resources.models.prices import terms
from scenelab_resources.models.references import labelled_prompt, within_limits
from scenelab_resources.models.schemas import schema_text

_REFERENCE_TOKENS = 1120
_REASONING_TOKENS = 200
_SQUARE_PICTURE_TOKENS = 1700
"""For a model that bills a picture by its tokens. A wider picture takes fewer."""
PICTURE_OUTPUT_LIMIT = 5120


def output_limit(request: TextRequest) -> int:
    """Room for a wordy answer and the reasoning before it. It is also what bounds the cost of a call."""
    return 3 * request.expected_output_tokens + (400 if request.model.provider == "local" else 3000)


def _sent(request: TextRequest | ImageRequest) -> tuple[str, int]:
    """The text that the vendor is sent, and the number of pictures."""
    if isinstance(request, TextRequest):
        return request.instructions + request.data + schema_text(request.reply), len(request.attachments)
    request = within_limits(request)
    return labelled_prompt(request), len(request.attachments)


def likely_usage(request: Request) -> Usage:
    if isinstance(request, AngleRequest):
        return Usage(pictures=1)
    text, references = _sent(request)
    if isinstance(request, TextRequest):
        output = request.expected_output_tokens + _REASONING_TOKENS
    elif terms(request.model).picture is None:
        output = round(_SQUARE_PICTURE_TOKENS * min(request.ratio, 1 / request.ratio))
    else:
        output = _REASONING_TOKENS
    return Usage(tokens(text), references * _REFERENCE_TOKENS, output, isinstance(request, ImageRequest))


def worst_usage(request: Request) -> Usage:
    """No token is shorter than a byte, and no reply is longer than its limit."""
    if isinstance(request, AngleRequest):
        return Usage(pictures=1)
    text, references = _sent(request)
    output = output_limit(request) if isinstance(request, TextRequest) else PICTURE_OUTPUT_LIMIT
    return Usage(
        len(text.encode()) + 100, references * 2 * _REFERENCE_TOKENS, output, isinstance(request, ImageRequest)
    )


def estimate(request: Request) -> float | None:
    """In USD, or None if the model's price is unknown."""
    return terms(request.model).cost(likely_usage(request))
