"""What the director is told of a shot: its lines, who is there, and how the scene has left them."""

from collections.abc import Mapping
from dataclasses import replace

from scenelab_assets.film.shots import (
    WIDE_FRAMINGS,
    Expression,
    Pose,
    Shot,
)
from scenelab_assets.records import CharacterId, LineId
from scenelab_assets.steps.shots.continuity.bearings import STANDING, Bearing
from scenelab_assets.steps.shots.continuity.riders import driver_of
from scenelab_assets.steps.shots.continuity.riding_words import is_a_ride
from scenelab_assets.steps.shots.continuity.tracking import Moment, follow
from scenelab_assets.steps.shots.directing.onlookers import with_those_in_view
from scenelab_assets.steps.shots.directing.shot_text import Player, ShotText
from scenelab_assets.steps.shots.directing.subjects import (
    attendants_first,
    in_the_car,
    with_the_listener,
    with_those_beside_them,
)
from scenelab_assets.steps.shots.reading.feelings import lasting_expressions
from scenelab_assets.steps.shots.reading.own_words import as_a_line
from scenelab_assets.steps.shots.reading.passages import Passage, Person, Sentence, directions, seen_in, unique

_NO_MOMENT = Moment((), {}, None)


class Briefing:
    """Writes the text of each of a segment's panels. Give it the shots in order."""

    def __init__(self, passage: Passage, moments: Mapping[LineId, Moment], heard: tuple[CharacterId, ...]) -> None:
        """`heard` are those who are only voices in this segment."""
        self._passage, self._moments, self._heard = passage, dict(moments), heard
        self._sentences = {each.id: _with_its_props(each, moments[each.id]) for each in passage.sentences}
        self._faces = lasting_expressions(passage)
        self._drawn: dict[CharacterId, Pose] = {}
        """The pose in which each was last framed."""

    def text_of(self, shot: Shot) -> ShotText:
        lines = tuple(self._sentences[line] for line in shot.covers if line in self._sentences)
        text = self._own_text(shot, lines) if shot.worded else self._text(shot, lines)
        text = with_the_listener(text, self._drawn)
        self._drawn |= {each.id: each.pose for each in text.present if each.id in text.subjects}
        return text

    def _own_text(self, shot: Shot, covered: tuple[Sentence, ...]) -> ShotText:
        """A person's words, played as the line after those that their shot covers."""
        passage, line = self._passage, as_a_line(shot, self._passage)
        last = covered[-1].id if covered else ""
        at = next((at + 1 for at, each in enumerate(passage.sentences) if each.id == last), 0)
        played = follow(replace(passage, sentences=(*passage.sentences[:at], line, *passage.sentences[at:])))
        before, after = played.get(last, _NO_MOMENT), played[line.id]
        # Only what the words change is taken, since this playing knows nothing of earlier scenes.
        changed = {who: each for who, each in after.bearings.items() if each != before.bearings.get(who)}
        self._moments[line.id] = replace(after, bearings={**self._moments.get(last, _NO_MOMENT).bearings, **changed})
        line = _with_its_props(line, after)
        return self._text(shot, (*covered, line)).but(moment=line.text, lines=(line,))

    def _text(self, shot: Shot, lines: tuple[Sentence, ...]) -> ShotText:
        passage, moments = self._passage, self._moments
        moment = moments[lines[-1].id] if lines else _NO_MOMENT
        subjects, there, bearings = self._people(shot, lines)
        bearings, faces = {**moment.found, **bearings}, self._faces.get(lines[0].id, {}) if lines else {}
        present = [_player(passage.people[who], bearings.get(who, STANDING), faces.get(who), there) for who in there]
        partners = unique((*seen_in(lines), *(moments[line.id].listener for line in lines[:1]), *moment.company))
        unframed = (person for person in partners if person in there and person not in subjects)
        return ShotText(
            place=passage.place,
            interior=passage.interior,
            role=shot.role,
            size=shot.size,
            moment=shot.moment,
            subjects=subjects,
            listener=next(unframed, None) if len(subjects) == 1 else None,
            present=tuple(present),
            props=passage.articles_of(lines, *(player.holds for player in present)),
            lines=lines,
            weather=moment.weather if shot.size in WIDE_FRAMINGS or moment.weather in directions(lines) else None,
        )

    def _people(
        self, shot: Shot, lines: tuple[Sentence, ...]
    ) -> tuple[tuple[CharacterId, ...], list[CharacterId], dict[CharacterId, Bearing]]:
        """Who is in frame, who is there at all, and how they are placed."""
        passage, moments, heard = self._passage, self._moments, self._heard
        bearings = {person: bearing for line in lines for person, bearing in moments[line.id].bearings.items()}
        if driver := driver_of(passage):
            bearings.setdefault(driver, Bearing("sitting"))
        there = [p for p in passage.people if p not in heard and (p in bearings or p in shot.subjects)]
        subjects = tuple(person for person in shot.subjects if person in there)
        if shot.subjects and not subjects:
            # The shot was planned on someone who proves to be only a voice, so it shows who hears it.
            subjects = tuple(there[:1])
        if subjects and is_a_ride(passage):
            named, subjects = subjects, in_the_car(shot, subjects, there, passage)
            there = [person for person in there if person in subjects or person not in named]
        elif shot.role != "insert":
            subjects = with_those_beside_them(shot, subjects, {who: bearings[who] for who in there if who in bearings})
        subjects, bearings = with_those_in_view(shot, subjects, bearings, passage, moments)
        subjects = attendants_first(tuple(person for person in subjects if person not in heard), lines, passage)
        there = [person for person in passage.people if person in subjects or (person in there and person in bearings)]
        return subjects, there, bearings


def _with_its_props(sentence: Sentence, moment: Moment) -> Sentence:
    return sentence if moment.props == sentence.props else sentence.but(props=moment.props)


def _player(who: Person, bearing: Bearing, face: Expression | None, there: list[CharacterId]) -> Player:
    bearing = bearing if bearing.partner in (None, *there) else bearing.at_rest()
    gait = "runs" if bearing.running else "walks"
    return Player(
        id=who.id,
        name=who.name,
        build=who.build,
        pose=bearing.pose,
        holds=bearing.holds,
        on_phone=bearing.on_phone,
        asleep=bearing.asleep,
        fallen=bearing.fallen,
        gesture=bearing.gesture,
        partner=bearing.partner,
        still=unique((gait if bearing.walking else None, face)),
        features=unique((*bearing.features, *bearing.sat_at)),
    )
