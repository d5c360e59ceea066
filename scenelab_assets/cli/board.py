from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from scenelab_assets.cli.output import Budget, Json, Out, SceneRange, Yes, say
from scenelab_resources.notices import warn

_PROVIDER = "PROVIDER[:MODEL]"


def board(
    file: Annotated[Path, typer.Argument(help="The screenplay.")],
    episode: Annotated[str | None, typer.Option(help="As project/episode. By default, found by content.")] = None,
    out: Out = None,
    planning_doc: Annotated[Path | None, typer.Option(metavar="FILE", help="A series bible.")] = None,
    scenes: SceneRange = "",
    density: Annotated[str | None, typer.Option(help="key, standard or full.")] = None,
    style: Annotated[str | None, typer.Option(help="How finished stills look, in words.")] = None,
    aspect: Annotated[str | None, typer.Option(help="2.39, 2.00, 1.85, 16:9, 4:3, 1:1 or 9:16.")] = None,
    text: Annotated[str | None, typer.Option(metavar=_PROVIDER, help="offline, openai, gemini or local.")] = None,
    images: Annotated[str | None, typer.Option(metavar=_PROVIDER, help="offline, openai or gemini.")] = None,
    split: Annotated[bool, typer.Option("--split", help="Board each television episode in the file.")] = False,
    budget: Budget = None,
    yes: Yes = False,
    json: Json = False,
) -> None:
    """Import a script as its episode's newest draft, bring everything up to date, and write the board."""
    from scenelab_assets.cli.attending import attend, conclude, left_of
    from scenelab_assets.orchestration.home import open_home, split_key
    from scenelab_assets.orchestration.situations import situation_of
    from scenelab_assets.screenplay.readers import read_text
    from scenelab_assets.services.drafts import check_scenes, import_draft, key_for
    from scenelab_assets.services.results import Result
    from scenelab_assets.services.running import Request
    from scenelab_assets.services.settings import change_settings, checked_settings, set_planning_document
    from scenelab_assets.services.uploads import File

    # All that can be refused is refused before anything is stored.
    whole = File.at(file)
    held = len(whole.screenplay.episode_starts)
    parts = [replace(whole, part=part) for part in range(held)] if split and held > 1 else [whole]
    given = {"density": density, "style": style, "aspect": aspect, "text": text, "images": images}
    settings = checked_settings({name: value for name, value in given.items() if value is not None})
    if bible := File.at(planning_doc) if planning_doc else None:
        read_text(bible.content, bible.name)
    key = "/".join(split_key(episode)) if episode else None
    home, results = open_home(), list[Result]()
    project, first = split_key(key or key_for(home, parts[0]))
    names = [str(int(first) + n) if first.isdecimal() else f"{first}-{n + 1}" for n in range(len(parts))]
    keyed = {f"{project}/{name if len(parts) > 1 else first}": part for name, part in zip(names, parts, strict=True)}
    for key, part in keyed.items() if scenes else ():
        check_scenes(home, key, part, scenes)

    for key, part in keyed.items():
        known = home.find(key)
        if len(keyed) > 1 and known and situation_of(home, known).wrapped:
            warn(f"{key} is wrapped, and was left as it is.")
            continue
        imported = import_draft(home, key, part, yes=yes)
        if held > 1 and situation_of(home, imported).draft.uploads[0].part is None:
            warn(f"The file holds {held} television episodes, and was boarded as one. --split boards each.")
        change_settings(home, imported.project, settings)
        if bible:
            set_planning_document(home, imported.project, bible)
        news = "a new episode" if not known else "unchanged" if known == imported else f"draft {imported.draft_number}"
        say(f"{part.title}: {imported.key}, {news}.", aside=True)
        results.append(attend(home, imported, Request(scenes=scenes, yes=yes, budget=left_of(budget, results)), out))
    conclude(results, json, several=len(parts) > 1)
