from typing import Annotated

import typer

from scenelab_assets.cli.output import Json, answer, table

Choice = Annotated[str, typer.Option(metavar="PROVIDER[:MODEL]", help="Try this model too.")]


def doctor(text: Choice = "", images: Choice = "", json: Json = False) -> None:
    """Test the database, the file store, the keys and the models. This spends nothing."""
    from scenelab_assets.services.doctor import examine

    checks = list(examine({name: choice for name, choice in (("text", text), ("images", images)) if choice}))
    sound = all(check.state != "failed" for check in checks)
    rows = ((check.name, check.state, check.detail) for check in checks)
    answer({"ok": sound, "checks": checks}, json, lambda: table(("What", "State", "Detail"), rows))
    raise typer.Exit(0 if sound else 1)
