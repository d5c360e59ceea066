import sys
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import av
import opentimelineio as otio
import pytest

from scenelab_resources.errors import ScenelabError
from scenelab_tests.exports.boards import board, draw_still, export, line, scene, shot, story


@pytest.mark.parametrize(("format", "adapter"), [("otio", "otio_json"), ("xml", "fcp_xml")])
def test_a_timeline_names_times_and_finds_its_clips(tmp_path, format, adapter):
    folder = tmp_path / "편집 #1"
    folder.mkdir()
    path, _ = export(folder, format, story("ko", scenes=2).but(title="<a> & \x0b배"))
    (track,) = otio.adapters.read_from_file(str(path), adapter).video_tracks()
    assert [clip.name for clip in track][3:5] == ["1.4", "2.1 [갱신 필요]"]
    assert [clip.range_in_parent().start_time.to_seconds() for clip in track] == [2.5 * n for n in range(8)]
    assert track.duration().to_seconds() == 20
    stills = [Path(url2pathname(urlparse(clip.media_reference.target_url).path)) for clip in track]
    assert stills == sorted(path.parent.glob("*_stills/*.jpg"))


def test_the_animatic_holds_each_panel_for_its_duration_over_its_dialogue(tmp_path):
    draw_still(tmp_path / "red.jpg", colour="red")
    made = board(scene("S1", shot("S1_Shot1", line("Rain.")), shot("S1_Shot2", line("Go.", "NORA"), image="red.jpg")))
    with av.open(export(tmp_path, "mp4", made)[0]) as film:
        assert film.duration / av.time_base == pytest.approx(5, abs=0.01)
        frames = {round(frame.time * 24): frame.to_image() for frame in film.decode(video=0)}
    assert {moment: image.getpixel((50, 300))[0] > 220 for moment, image in frames.items()} == {
        0: False, 59: False, 60: True, 119: True,
    }  # fmt: skip
    silent, spoken = (frames[moment].crop((0, 568, 960, 656)).convert("L").getextrema()[1] for moment in (0, 60))
    assert silent < 60 < 200 < spoken


def test_a_long_speech_is_shown_a_screen_at_a_time(tmp_path):
    path, warnings = export(tmp_path, "mp4", story(aspect="9:16", scenes=1))
    with av.open(path) as film:
        assert film.duration / av.time_base == pytest.approx(10, abs=0.01)
        assert sum(2.5 <= frame.time < 5 for frame in film.decode(video=0)) > 20
    assert not warnings


def test_without_the_video_extra_the_error_says_how_to_get_it(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "av", None)
    with pytest.raises(ScenelabError, match=r"scenelab\[video\]"):
        export(tmp_path, "mp4", story(scenes=1))
    assert not list((tmp_path / "out").iterdir())
