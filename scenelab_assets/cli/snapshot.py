from typing import Annotated

import typer

from scenelab_assets.cli.output import EpisodeKey, Json, answer, table

snapshot = typer.Typer(help="Keep an episode as it is now, and come back to it.")

Which = Annotated[str, typer.Argument(metavar="SNAPSHOT", help="Its id or its name.")]


@snapshot.command()
def create(
    episode: EpisodeKey, name: Annotated[str, typer.Argument(help="A name to restore it by.")] = "", json: Json = False
) -> None:
    """Keep the episode's draft, decisions, settings, checkpoints and chosen takes."""
    from scenelab_assets.orchestration.home import open_home
    from scenelab_assets.services.snapshots import take_snapshot

    made = take_snapshot(home := open_home(), home.episode(episode), name)
    answer(made, json, f"Snapshot {made.id}. To come back: scenelab snapshot restore {episode} {made.id}")


@snapshot.command("list")
def list_(episode: EpisodeKey, json: Json = False) -> None:
    """List an episode's snapshots."""
    from scenelab_assets.orchestration.home import open_home
    from scenelab_assets.services.snapshots import snapshots_of

    found = snapshots_of(home := open_home(), home.episode(episode))
    rows = ((each.id, f"{each.created_at:%Y-%m-%d %H:%M}", each.draft_number, each.name) for each in found)
    answer({"snapshots": found}, json, lambda: table(("Id", "Taken (UTC)", "Draft", "Name"), rows))


@snapshot.command()
def restore(episode: EpisodeKey, which: Which, json: Json = False) -> None:
    """Go back to a snapshot. The present state is kept as another."""
    from scenelab_assets.orchestration.home import open_home
    from scenelab_assets.services.snapshots import find_snapshot, restore_snapshot

    found = (home := open_home()).episode(episode)
    done = restore_snapshot(home, found, find_snapshot(home, found, which))
    words = f"Restored {len(done.restored)} steps. What was there is snapshot {done.safety_snapshot}."
    answer(done, json, f"{words}\nNext: scenelab run {found.key}")


@snapshot.command()
def delete(episode: EpisodeKey, which: Which, json: Json = False) -> None:
    """Forget a snapshot, so that `gc` can free what only it refers to."""
    from scenelab_assets.orchestration.home import open_home
    from scenelab_assets.services.snapshots import delete_snapshot, find_snapshot

    delete_snapshot(home := open_home(), found := find_snapshot(home, home.episode(episode), which))
    answer({"deleted": found.id}, json, f"Snapshot {found.id} is deleted.")
