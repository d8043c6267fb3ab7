import pytest

from moth_tui.contract.terminal import Depth, Terminal


@pytest.mark.parametrize(
    "locale", ["en_IN", "vi_VN", "sr_RS@latin", "C.UTF-8", "de_DE.utf8@euro", "UTF-8"]
)
def test_a_locale_is_unicode_unless_it_says_otherwise(locale):
    assert not Terminal.detect("xterm", {"LANG": locale}).ascii


@pytest.mark.parametrize(
    "locale", ["C", "POSIX", "en_US.ISO-8859-1", "ru_RU.KOI8-R", "ja_JP.eucJP"]
)
def test_any_other_encoding_gets_ascii(locale):
    assert Terminal.detect("xterm", {"LANG": locale}).ascii


@pytest.mark.parametrize(
    ("term", "depth"),
    [
        ("screen", Depth.INDEXED),
        ("screen.xterm-256color", Depth.INDEXED),
        ("screen.alacritty", Depth.INDEXED),
        ("tmux-256color", Depth.TRUE),
    ],
)
def test_gnu_screen_is_never_sent_true_colour(term, depth):
    assert Terminal.detect(term, {"COLORTERM": "truecolor"}).depth is depth
