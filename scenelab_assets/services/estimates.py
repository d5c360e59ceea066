"""What a run would call, and what that would cost."""

from collections import Counter
from collections.abc import Iterable

from pydantic import Field

from scenelab_assets.records import Record
from scenelab_resources.models.contract import Request, TextRequest
from scenelab_resources.models.usage import estimate


class Calls(Record):
    text: int = 0
    image: int = 0

    def __str__(self) -> str:
        return f"{self.text} text call{'s' * (self.text != 1)} and {self.image} image{'s' * (self.image != 1)}"


class Estimate(Record):
    calls: Calls = Calls()
    cost_usd: float | None = 0
    """None where a model's price is unknown."""
    calls_by_step: dict[str, int] = Field(default_factory=dict)

    @property
    def is_free(self) -> bool:
        return self.cost_usd == 0

    def __str__(self) -> str:
        if not self.calls_by_step:
            return "no model calls, and no cost"
        return f"about {self.calls}, {priced(self.cost_usd)}"


def dollars(amount: float) -> str:
    return f"${amount:,.2f}" if amount >= 0.01 or not amount else f"${amount:.4f}"


def priced(amount: float | None) -> str:
    return "at an unknown price" if amount is None else f"for {dollars(amount)}"


def estimate_of(requests: Iterable[Request]) -> Estimate:
    requests = list(requests)
    costs = [estimate(request) for request in requests]
    texts = sum(isinstance(request, TextRequest) for request in requests)
    return Estimate(
        calls=Calls(text=texts, image=len(requests) - texts),
        cost_usd=None if None in costs else round(sum(filter(None, costs)), 6),
        calls_by_step=Counter(request.purpose for request in requests),
    )
