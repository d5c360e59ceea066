import os
import subprocess
import sys

import pytest

from scenelab_assets.film.words.screen_text import screen_text


@pytest.mark.parametrize(
    ("paragraph", "kind", "text"),
    [
        ("SUPER: Lisbon, 1974", "super", "Lisbon, 1974"),
        ("TITLE OVER:", "super", "What follows."),
        ('She passes a sign that reads "No Swimming!" and dives.', "sign", "No Swimming!"),
        ("On the card is written:", "paper", "What follows."),
        ("The monitor says “DISK FULL”.", "screen", "DISK FULL"),
        ("자막 : 그해 겨울", "super", "그해 겨울"),
        ("간판에 ‘행복 세탁소’라고 적혀 있다.", "sign", "행복 세탁소"),
        ('A "Gone Fishing" sign hangs crooked.', "sign", "Gone Fishing"),
        ("He finds a sign. Reads it:", "sign", "What follows."),
        ("액정에 <큰형>", "screen", "큰형"),
        ("‘폭우 경보’라는 문자.", "screen", "폭우 경보"),
    ],
)
def test_words_are_taken_exactly(paragraph, kind, text):
    shown, _ = screen_text(paragraph, ["What follows."])
    assert (shown.kind, shown.text) == (kind, text)


@pytest.mark.parametrize(
    "paragraph",
    [
        "He reads in bed.",
        'Her look says "not now".',
        "He has lost his title.",
        "Super fast.",
        "‘공사중’ 팻말을 걷어찬다.",
    ],
)
def test_other_uses_of_the_words_show_nothing(paragraph):
    assert screen_text(paragraph, ["What follows."]) is None


def test_a_note_goes_on_through_its_short_lines():
    shown, borrowed = screen_text("The note reads:", ["Pier 9", "Midnight", "She burns it."])
    assert (shown.text, borrowed) == ("Pier 9\nMidnight", 2)


def test_a_message_may_be_quoted_below():
    shown, borrowed = screen_text("Her phone lights up. A text.", ['"Pier 9. Come alone."', "She runs."])
    assert (shown.kind, shown.text, borrowed) == ("screen", "Pier 9. Come alone.", 1)


def test_a_users_word_for_what_leads_to_lettering_is_text_and_no_pattern(tmp_path):
    (tmp_path / "carriers.toml").write_text('leads = [" (torn"]')
    program = f"from {screen_text.__module__} import screen_text; print(screen_text('A banner (torn: \"SALE\"', ()))"
    environment = os.environ | {"SCENELAB_VOCABULARY": str(tmp_path)}
    assert "SALE" in subprocess.check_output([sys.executable, "-c", program], env=environment, text=True)
