"""From typed elements to scenes, segments and lines."""

from scenelab_assets.screenplay.elements import Element, Screenplay
from scenelab_assets.screenplay.headings import parse_heading
from scenelab_assets.screenplay.scenes import Line, Scene, Scenes, Segment, Setting
from scenelab_assets.screenplay.sentences import sentences


def segment(screenplay: Screenplay) -> Scenes:
    groups: list[list[Element]] = []
    for element in screenplay.elements:
        if element.kind == "heading" or not groups:
            groups.append([])
        groups[-1].append(element)
    scenes, setting = [], Setting(place="")
    for number, group in enumerate(groups, 1):
        heading = group[0].text if group[0].kind == "heading" else None
        said = parse_heading(heading or "")
        setting = Setting(
            place=said.place or setting.place,
            interior=said.interior,
            phase=said.phase or setting.phase,
            period=said.period,
            weather=said.weather,
        )
        lines: list[Line] = []
        for paragraph, element in enumerate(group):
            if element.kind != "heading" and element.kind != "speaker":
                for text in sentences(element.text):
                    lines.append(
                        Line(
                            id=f"S{number}_L{len(lines) + 1}",
                            segment=f"S{number}_G1",
                            kind=element.kind,
                            text=text,
                            paragraph=paragraph,
                            speaker=element.speaker,
                            extension=element.extension,
                            page=element.page,
                        )
                    )
        scenes.append(
            Scene(
                id=f"S{number}",
                label=group[0].label or str(number),
                heading=heading,
                page=group[0].page,
                segments=(Segment(id=f"S{number}_G1", kind=said.kind, setting=setting),),
                lines=tuple(lines),
            )
        )
    return Scenes(title=screenplay.title, author=screenplay.author, language=screenplay.language, scenes=tuple(scenes))
