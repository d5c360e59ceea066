from pathlib import Path
from typing import Annotated

import typer

from scenelab_assets.cli.output import Budget, EpisodeKey, Json, Out, Yes, answer, table
from scenelab_resources.errors import BadInput

shot = typer.Typer(help="Select, edit, insert, split, merge, move, pin and redo shots.")

Name = Annotated[str, typer.Argument(metavar="SHOT", help="Its id or its label.")]
# Written out, since importing the film's types would slow `--help`. A test holds them to those.
_SIZES = "extreme_wide, wide, full, medium_wide, medium, medium_close_up, close_up, extreme_close_up or insert."
_ANGLES = "eye_level, low, high, overhead or dutch."
_MOVEMENTS = (
    "static, pan_left, pan_right, tilt_up, tilt_down, dolly_in, dolly_out, track_left, track_right, crane_up, "
    "crane_down, zoom_in, zoom_out or handheld."
)
_MARK = "NAME=X,Y[,FACING[,POSE]]"


@shot.command()
def select(
    episode: EpisodeKey,
    names: Annotated[list[str], typer.Argument(metavar="SHOT", help="Their ids or their labels.")],
    off: Annotated[bool, typer.Option("--off", help="Take their panels away.")] = False,
    json: Json = False,
) -> None:
    """Give shots a panel, whatever the density."""
    from scenelab_assets.cli.deciding import ShotDesk
    from scenelab_assets.services.directing import ShotEdit, edit_shot

    desk = ShotDesk(episode, json)
    ids = [desk.shot(name).id for name in names]
    desk.record([choice for id_ in ids for choice in edit_shot(desk.settled, id_, ShotEdit(selected=not off))])


@shot.command()
def edit(
    episode: EpisodeKey,
    name: Name,
    description: Annotated[str | None, typer.Option(metavar="TEXT", help="What the shot shows.")] = None,
    size: Annotated[str | None, typer.Option(help=_SIZES)] = None,
    angle: Annotated[str | None, typer.Option(help=_ANGLES)] = None,
    lens: Annotated[int | None, typer.Option(metavar="MM", help="The focal length.")] = None,
    movement: Annotated[str | None, typer.Option(help=_MOVEMENTS)] = None,
    duration: Annotated[float | None, typer.Option(metavar="SECONDS", help="How long it lasts.")] = None,
    mark: Annotated[list[str] | None, typer.Option(metavar=_MARK, help="In metres on the floor plan.")] = None,
    prompt: Annotated[str | None, typer.Option(metavar="TEXT", help="Your own words for the image model.")] = None,
    json: Json = False,
) -> None:
    """Change a shot's description, camera, staging or prompt."""
    from scenelab_assets.cli.deciding import ShotDesk, filled
    from scenelab_assets.services.directing import ShotEdit, edit_shot

    marks = [
        {"character": who, **dict(zip(("x", "y", "facing", "pose"), where.split(",", 3), strict=False))}
        for who, _, where in (each.rpartition("=") for each in mark or ())
    ]
    camera = {"size": size, "angle": angle, "lens": lens, "movement": movement, "duration": duration}
    wanted = filled(ShotEdit, description=description, marks=marks, prompt=prompt, **camera)
    if wanted == ShotEdit():
        raise BadInput("Say what to change.", "`scenelab shot edit --help` lists what can be.")
    desk = ShotDesk(episode, json)
    desk.record(edit_shot(desk.settled, desk.shot(name).id, wanted))


@shot.command()
def insert(
    episode: EpisodeKey,
    name: Name,
    description: Annotated[str, typer.Argument(help="What the new shot shows.")],
    size: Annotated[str, typer.Option(help=_SIZES)] = "medium",
    character: Annotated[list[str] | None, typer.Option(metavar="NAME", help="Who is in it.")] = None,
    before: Annotated[bool, typer.Option("--before", help="Put it before that shot, not after.")] = False,
    json: Json = False,
) -> None:
    """Add a shot beside another."""
    from scenelab_assets.cli.deciding import ShotDesk, filled
    from scenelab_assets.services.directing import NewShot, insert_shot

    new = filled(NewShot, description=description, size=size, characters=character, before=before)
    desk = ShotDesk(episode, json)
    desk.record([insert_shot(desk.settled, desk.shot(name), new)])


@shot.command()
def split(
    episode: EpisodeKey,
    name: Name,
    at: Annotated[int, typer.Option(metavar="LINE", help="Which of its lines starts the second shot.")] = 2,
    json: Json = False,
) -> None:
    """Make two shots of one."""
    from scenelab_assets.cli.deciding import ShotDesk
    from scenelab_assets.services.directing import split_shot

    desk = ShotDesk(episode, json)
    desk.record([split_shot(desk.shot(name), at)])


@shot.command()
def merge(
    episode: EpisodeKey,
    name: Name,
    other: Annotated[str, typer.Argument(help="The neighbour, which goes.")],
    json: Json = False,
) -> None:
    """Make one shot of two neighbours. SHOT survives, and takes over the lines of OTHER."""
    from scenelab_assets.cli.deciding import ShotDesk
    from scenelab_assets.services.directing import merge_shots

    desk = ShotDesk(episode, json)
    desk.record([merge_shots(desk.settled, desk.shot(name), desk.shot(other))])


@shot.command()
def move(
    episode: EpisodeKey,
    name: Name,
    before: Annotated[str | None, typer.Option(metavar="SHOT", help="By default, the scene's end.")] = None,
    json: Json = False,
) -> None:
    """Put a shot elsewhere in its scene."""
    from scenelab_assets.cli.deciding import ShotDesk
    from scenelab_assets.services.directing import move_shot

    desk = ShotDesk(episode, json)
    desk.record([move_shot(desk.shot(name), desk.shot(before) if before else None)])


@shot.command()
def pin(
    episode: EpisodeKey,
    name: Name,
    take: Annotated[
        int | None, typer.Option(metavar="NUMBER", help="This take, and not the picture now shown.")
    ] = None,
    picture: Annotated[Path | None, typer.Option(metavar="FILE", help="A picture of your own.")] = None,
    off: Annotated[bool, typer.Option("--off", help="Unpin it.")] = False,
    json: Json = False,
) -> None:
    """Hold a panel's picture through every rerun and redraft: the present one, another take, or your own."""
    from scenelab_assets.cli.deciding import ShotDesk
    from scenelab_assets.services import pictures
    from scenelab_assets.services.decisions import undo
    from scenelab_assets.services.finding import find_panel
    from scenelab_assets.services.uploads import File

    if (take is not None) + (picture is not None) + off > 1:
        raise BadInput("Give just one of --take, --picture and --off.")
    desk = ShotDesk(episode, json)
    panel = find_panel(desk.situation, name)
    if off:
        desk.report(
            undo(desk.home, desk.episode, pictures.pins_of(desk.situation, panel.shot_id)), f"{name} is not pinned."
        )
    elif picture:
        desk.record([pictures.supply_panel(desk.situation, panel.shot_id, File.at(picture))])
    else:
        desk.record(
            [pictures.pin(panel) if take is None else pictures.choose_take(desk.home, desk.episode, panel, take)]
        )


@shot.command()
def takes(episode: EpisodeKey, name: Name, json: Json = False) -> None:
    """List every picture that a shot has had."""
    from scenelab_assets.cli.deciding import ShotDesk
    from scenelab_assets.services.finding import find_panel
    from scenelab_assets.services.pictures import takes_of

    desk = ShotDesk(episode, json)
    folder = desk.home.files(desk.episode.project).folder
    found = takes_of(desk.home, desk.episode, find_panel(desk.situation, name))
    found = [take.but(path=f"{folder}/{take.path}") for take in found]
    rows = ((f"{take.number}{'*' * take.shown}", take.made.replace("_", " "), take.model, take.path) for take in found)
    answer({"takes": found}, json, lambda: table(("Take", "How", "By", "File"), rows))


@shot.command()
def redo(
    episode: EpisodeKey, name: Name, out: Out = None, budget: Budget = None, yes: Yes = False, json: Json = False
) -> None:
    """Draw a new take of one shot, with the image model. The old one is kept."""
    from scenelab_assets.cli.attending import attend, conclude
    from scenelab_assets.cli.deciding import ShotDesk
    from scenelab_assets.services.redrawing import warn_if_by_rule
    from scenelab_assets.services.running import Request

    desk = ShotDesk(episode, json)
    result = attend(desk.home, desk.episode, Request(force=True, keys=(name,), yes=yes, budget=budget), out)
    warn_if_by_rule(desk.situation)
    conclude([result], json)


@shot.command("import")
def import_(
    episode: EpisodeKey, file: Annotated[Path, typer.Argument(help="Our CSV or XLSX, edited.")], json: Json = False
) -> None:
    """Take in an edited shot list: all of its changes, or none."""
    from scenelab_assets.cli.deciding import ShotDesk
    from scenelab_assets.services.shot_lists import read_shot_list
    from scenelab_assets.services.uploads import File

    desk = ShotDesk(episode, json)
    desk.record(read_shot_list(desk.situation, File.at(file)))
