"""Which reference pictures a vendor is shown, and how the prompt names them."""

from collections import Counter
from dataclasses import replace

from scenelab_resources.models.contract import ImageRequest

_MOST = {"openai": 16, "gemini": 14}
_MOST_OF_A_KIND = {("gemini", "character"): 4}


def within_limits(request: ImageRequest) -> ImageRequest:
    """Attachments come most needed first, so the last give way."""
    provider = request.model.provider
    seen: Counter[str] = Counter()
    chosen = []
    for each in request.attachments:
        seen[each.kind] += 1
        if seen[each.kind] <= _MOST_OF_A_KIND.get((provider, each.kind), _MOST[provider]):
            chosen.append(each)
    return replace(request, attachments=tuple(chosen[: _MOST[provider]]))


def labelled_prompt(request: ImageRequest) -> str:
    legend = [
        f"Image {n} ({each.kind.replace('_', ' ')}): {each.label}" for n, each in enumerate(request.attachments, 1)
    ]
    return "\n".join([request.prompt, "", "The reference images, in order:", *legend]) if legend else request.prompt
