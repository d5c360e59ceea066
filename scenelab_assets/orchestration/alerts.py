"""One message when an episode is in trouble, and one when it has recovered."""

import logging
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from typing import Literal

from scenelab_assets.engine.items import digest
from scenelab_assets.orchestration.home import Home
from scenelab_assets.orchestration.watch import Watched, in_time, look_over, remember
from scenelab_resources.database.tables import now
from scenelab_resources.errors import BadInput

_LONGEST_BODY = 1000
# In Slack, `<!channel>` or `<url|words>` in a file's name or a vendor's error would be obeyed.
_INERT = str.maketrans("<>", "‹›")


@dataclass(frozen=True)
class Message:
    title: str
    body: str
    kind: Literal["warning", "failure", "success"]


Send = Callable[[Message], bool]


def _logged(log: logging.Logger, message: Message) -> bool:
    log.log(logging.INFO if message.kind == "success" else logging.WARNING, "%s. %s", message.title, message.body)
    return True


def _through_apprise(url: str, position: int) -> Send:
    import apprise

    if not (service := apprise.Apprise()).add(url):
        # The address holds a secret, so it is named by its place.
        raise BadInput(f"Address {position} of SCENELAB_ALERT_URLS is not one that Apprise knows.")
    return lambda message: bool(
        service.notify(
            title=message.title.translate(_INERT),
            body=message.body[:_LONGEST_BODY].translate(_INERT),
            notify_type=apprise.NotifyType(message.kind),
            body_format=apprise.NotifyFormat.TEXT,
        )
    )


def destinations(home: Home, log: logging.Logger) -> dict[str, Send]:
    """Each under a name that gives no secret away."""
    urls = secret.get_secret_value().split() if (secret := home.environment.alert_urls) else []
    services = {digest(url)[:12]: _through_apprise(url, position) for position, url in enumerate(urls, 1)}
    return services or {"log": partial(_logged, log)}


def _news(sighting: Watched, destination: str, grace: timedelta) -> Message | None:
    told, key = sighting.alerted.get(destination, []), sighting.episode.key
    if not sighting.trouble_since:
        return Message(f"{key} has recovered", f"It is no longer {told[-1]}.", "success") if told else None
    if sighting.trouble in told:
        return None
    if sighting.trouble == "stale":
        # Staleness that is left over from a failure has been told of already.
        overdue = not told and now() - sighting.trouble_since >= grace
        return Message(f"{key} is stale", sighting.detail, "warning") if overdue else None
    verb = "has" if sighting.trouble == "failed" else "is"
    return Message(f"{key} {verb} {sighting.trouble}", sighting.detail, "failure")


def send_alerts(home: Home, log: logging.Logger) -> Iterator[Message]:
    """Yields what was delivered. A destination that fails is tried again next time, and the others hear no repeat."""
    grace, reachable = timedelta(seconds=home.environment.alert_grace_seconds), destinations(home, log)
    for sighting in in_time(look_over(home)):
        if sighting.episode.wrapped:
            if sighting.alerted:
                remember(home, sighting.episode, alerted={})
            continue
        alerted = dict(sighting.alerted)
        for name, send in list(reachable.items()):
            if not (message := _news(sighting, name, grace)):
                continue
            if not send(message):
                log.error("An alert could not be delivered, and will be tried again: %s.", message.title)
                del reachable[name]
                continue
            alerted[name] = [*alerted.get(name, []), sighting.trouble] if sighting.trouble else []
            remember(home, sighting.episode, alerted=alerted)
            yield message
