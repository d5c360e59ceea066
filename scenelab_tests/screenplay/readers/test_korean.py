import pytest

from scenelab_assets.screenplay.readers import read_screenplay, split_episodes
from scenelab_tests.screenplay.readers.files import KOREAN, read, texts, typed

PLACES = ["세탁소 / 밤", "골목 / 새벽", "옥상 / 낮"]
TALK = "미루가 다리미를 내려놓는다.\n\n미루{0}(웃으며) 어서 와요.\n온유{0}(머뭇거리며) 단추 있어요?\n미루{0}그럼요.\n"
WITH_COLONS = TALK.format(" : ")


def scenes(form="S#{}. {}", body=WITH_COLONS, places=PLACES):
    return "\n".join(f"{form.format(number, place)}\n\n{body}" for number, place in enumerate(places, start=1))


@pytest.mark.parametrize(
    "form",
    ["S# {}. {}", "s#{} {}", "#{}. {}", "# {}  {}", "씬{}. {}", "{}씬. {}", "{}. {}", "{}.{}", "{}. # {}", "{} {}"],
)
def test_each_form_of_heading_is_learnt(form):
    headings = [(each.label, each.text) for each in read(scenes(form)).elements if each.kind == "heading"]
    assert headings == list(zip("123", PLACES, strict=True))


@pytest.mark.parametrize("separator", [" : ", ":", "：", "\t", " \t\t", "    ", " "])
def test_each_separator_parts_name_from_speech(separator):
    assert typed(scenes(body=TALK.format(separator))) == typed(scenes())
    assert texts(scenes(), "speaker") == ["미루", "온유", "미루"] * 3


def test_names_may_stand_above_their_speech():
    body = "비가 온다.\n\n미루\n어서 와요.\n\n온유\n단추 있어요?\n"
    assert [kind for kind, _ in typed(scenes(body=body))] == ["heading", "action", *["speaker", "dialogue"] * 2] * 3


@pytest.mark.parametrize("form", ["#{}. {}", "{}. {}"])
@pytest.mark.parametrize(
    "lines",
    [
        "#2의 연결이다.",
        "씬 1 에서 본 외투.",
        "1998. 3. 2. 맑음",
        "# 달리는 온유",
        "1. 달리는 온유\n2. 넘어지는 미루",
    ],
)
def test_references_dates_and_montage_items_are_not_headings(form, lines):
    assert texts(scenes(form, f"{lines}\n\n{TALK.format(' : ')}"), "heading") == PLACES


def test_a_scene_that_was_moved_or_added_without_renumbering_is_still_a_scene():
    text = "\n".join(f"{number}. 옥상 / 낮\n\n비가 온다.\n" for number in ["1", "40", "2", "2-1"])
    assert len(texts(text, "heading")) == 4


@pytest.mark.parametrize(
    ("line", "speaker", "extension"),
    [
        ("미루(E) : 여보세요.", "미루", "E"),
        ("미루 : (o.s) 여보세요.", "미루", "o.s"),
        ("미루N : 여보세요.", "미루", "N"),
        ("김    씨 : 여보세요.", "김씨", ""),
        ("온유 엄마 : 여보세요.", "온유 엄마", ""),
        ("(온유) : 여보세요.", "온유", ""),
        ("강 : 여보세요.", "강", ""),
    ],
)
def test_forms_of_name(line, speaker, extension):
    last = read(scenes() + line).elements[-1]
    assert (last.speaker, last.extension, last.text) == (speaker, extension, "여보세요.")


@pytest.mark.parametrize(
    "place", ["집 : 부엌 / 밤 / 비", "부엌. 밤.", "부엌 - 밤", "부엌(밤)", "63빌딩 앞", "1980. 부엌"]
)
def test_a_heading_keeps_its_own_punctuation(place):
    assert texts(scenes("{}. {}", places=[*PLACES, place]), "heading")[-1] == place


def test_opening_scenes_without_a_time_are_not_a_list():
    headings = ["1. 검은 화면", "1-1. 타이틀", *(f"{number}. {place}" for number, place in enumerate(PLACES, start=2))]
    text = "".join(f"{heading}\n\n비가 온다.\n\n" for heading in headings)
    assert texts(text, "heading") == ["검은 화면", "타이틀", *PLACES]


def test_headings_without_numbers_are_known_by_their_time():
    assert texts(scenes("{1}"), "heading") == PLACES


def test_a_caption_is_not_a_speaker():
    assert typed(scenes() + "\n자막 : 삼 년 뒤")[-1] == ("action", "자막 : 삼 년 뒤")


def test_a_hanging_line_continues_the_speech_and_a_flush_one_is_action():
    *_, speech, action = read(KOREAN + "\n\t기다릴게요.\n문이 닫힌다.").elements
    assert (speech.text, action.kind) == ("내일 또 와요! 기다릴게요.", "action")


def test_words_broken_by_the_line_are_mended_and_spaces_are_kept():
    body = "미루 : 다리미가 뜨거우니까 조심하세요.\n"
    body += "온유 : 아까부터 다리\n       미가 뜨거우\n       니까\n       조심하세요.\n"
    assert texts(scenes(body=body), "dialogue")[1] == "아까부터 다리미가 뜨거우니까 조심하세요."


def test_a_cast_list_is_kept_as_text_and_not_as_speech():
    front = "[등장인물]\n미루 : 세탁소 주인. 서른 살.\n온유 : 단골 손님.\n해담 : 배달원.\n\n"
    assert [kind for kind, _ in typed(front + scenes())[:5]] == ["action"] * 4 + ["heading"]


def test_the_cover_gives_title_and_author():
    script = read("단추\n\n각    본    한 작가\n\n" + scenes())
    assert (script.title, script.elements[0].kind) == ("단추", "heading")


@pytest.mark.parametrize("title", ["제 {} 회\n\n", "EPISODE {}\n\n", ""])
def test_a_file_of_episodes_says_so_and_splits(title):
    script = read("\n".join(title.format(number) + scenes("{}. {}", places=PLACES * 2) for number in (1, 2)))
    first, second = split_episodes(script)
    assert "The file holds 2 episodes." in script.doubts
    assert [each.text for each in first.elements + second.elements] == [each.text for each in script.elements]
    assert len(first.elements) == len(second.elements)
    assert (second.elements[0].page, second.doubts, second.episode_starts) == (1, (), ())


def test_a_single_script_is_one_episode():
    assert split_episodes(read(KOREAN)) == (read(KOREAN),)


@pytest.mark.parametrize("row", ["인터컷 / 어느 침실", "카메라 빠지면.", "김을 뿜고 있는 낡은 다리미."])
def test_action_right_under_a_speech_is_not_taken_for_more_of_it(row):
    body = TALK.format(" ").replace("\n\n", "\n") + f"{row}\n"
    assert row in texts(scenes(body=body), "action")


@pytest.mark.parametrize("name", ["a.fountain", "a.txt"])
@pytest.mark.parametrize("others", ["", WITH_COLONS])
def test_forced_cues_are_speakers_under_numbered_headings(name, others):
    script = scenes(body=f"{others}\n비가 온다.\n\n@라디오 (V.O.)\n(작게)\n폭풍이\n옵니다.\n\n문이 열린다.\n")
    elements = read_screenplay(script.encode(), name).elements
    heard = [(each.kind, each.text) for each in elements if (each.speaker, each.extension) == ("라디오", "V.O.")]
    assert heard == [("speaker", "라디오"), ("parenthetical", "(작게)"), ("dialogue", "폭풍이 옵니다.")] * 3
    assert {each.speaker for each in elements} - {None} == ({"라디오", "미루", "온유"} if others else {"라디오"})


@pytest.mark.parametrize(
    ("speech", "asides"),
    [("=SUM(A1:A9)+합계", []), ("정(情)이 뭔데.", []), ("아니(웃음)그게", ["(웃음)"]), ("아니(E)그게", ["(E)"])],
)
def test_a_bracket_within_a_word_is_an_aside_only_if_it_directs(speech, asides):
    script = scenes(body=f"미루: {speech}\n온유: 네.\n")
    assert texts(script, "parenthetical") == asides * 3
    assert (speech in texts(script, "dialogue")) != bool(asides)
