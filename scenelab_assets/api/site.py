"""Where the server is reached, and whether people must sign in there."""

from dataclasses import dataclass, field
from ipaddress import IPv4Address, IPv6Address, ip_address
from threading import Event

from scenelab_assets.orchestration.home import Home
from scenelab_assets.services.accounts import accounts
from scenelab_resources.errors import BadInput


def _address(host: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(host)
    except ValueError:
        return None


def is_loopback(host: str) -> bool:
    return address.is_loopback if (address := _address(host)) else host == "localhost"


@dataclass(frozen=True)
class Site:
    host: str = "127.0.0.1"
    """The address that it listens on."""
    names: tuple[str, ...] = ()
    """Further host names by which it is reached, as through a proxy."""
    always_sign_in: bool = False
    dagster_url: str | None = None
    closing: Event = field(default_factory=Event)
    """Set as the server stops, which ends its event streams."""

    @property
    def needs_sign_in(self) -> bool:
        return self.always_sign_in or not all(map(is_loopback, (self.host, *self.names)))

    def answers_to(self, host: str) -> bool:
        """Another site can point a name of its own at this server, but it cannot own one of our addresses."""
        named = host in (name.lower() for name in (self.host, *self.names))
        return named or is_loopback(host) or (self.needs_sign_in and _address(host) is not None)

    def require_accounts(self, home: Home) -> None:
        if self.needs_sign_in and not accounts(home):
            raise BadInput(
                "Beyond loopback people must sign in, and there is no account yet.",
                "Make one with `scenelab user add NAME`.",
                code="accounts_needed",
            )

    def run_url(self, run_id: str | None) -> str | None:
        return f"{self.dagster_url}/runs/{run_id}" if self.dagster_url and run_id else None
