import re

import pytest
from msgspec.structs import replace

from moth_tui.game.house_rules import with_rules
from moth_tui.plain import narrator
from tests.plain.listener import seated, visit
from tests.support.deals import HOUR_MS, UNHURRIED
from tests.support.servers import inside_server

CHEATERS = ("1 2 4", "1 3 5M", "1 3 5M")


async def test_the_guard_sees_a_sneak_in_the_lamp_and_catches_it(server):
    options = replace(UNHURRIED, swing_ms=1, moth_slip_ms=HOUR_MS)
    ann, bo, cleo = await seated(server, *CHEATERS, turn=1, options=options)
    await ann.asks("c", "Nobody is rustling now")
    await cleo.asks("s", r"Sneaking moth 5\.")
    await ann.hears(r"^cleo rustles\.")
    await ann.asks("a", r"^cleo is sneaking!\nLamp on cleo\.")
    await cleo.hears(r"^Lamp on you\.")
    await ann.asks("Caught!", r"^CAUGHT! You caught cleo cheating\.")
    for player, whose in ((ann, "cleo's"), (cleo, "Your")):
        await player.hears(rf"^{whose} sneak: the lamp had \d+ ms to spare\.")
    await ann.asks("give 2", "You gave cleo a 2")
    await cleo.hears(r"^You became the Guard")
    await bo.hears("ann gave|cleo became the Guard")
    assert not re.search("is sneaking|to spare|cleo a 2", bo.text)


async def test_a_lamp_that_comes_late_shows_nothing_and_the_guard_may_still_guess(server):
    # With no credit for lag, the swing outlasts the slip however soon the Guard aims.
    options = replace(UNHURRIED, swing_ms=2, moth_slip_ms=1, lag_cap_ms=0)
    ann, _, cleo = await seated(server, *CHEATERS, turn=1, options=options)
    await cleo.asks("l", r"Your costliest is moth 5\. This card could outrun the lamp\.")
    await cleo.asks("s", "Sneaking")
    await ann.asks("a", r"^Too late to see cleo\.")
    await ann.asks("c", r"^CAUGHT! .*\ncleo's sneak: the lamp was \d+ ms late\.")


async def test_a_fake_in_the_lamp_is_named_and_costs_a_guard_who_accuses(server):
    ann, bo, _ = await seated(server, *CHEATERS, turn=2)
    await bo.asks("fake", r"Faking\.\nLamp on you\.")
    await ann.hears(r"^bo is faking\.")
    await ann.asks("caught BO", r"False alarm!\nYou drew ")


async def test_a_sneak_and_a_fake_off_the_lamp_give_the_same_bytes(tmp_path):
    async def overheard(command):
        async with inside_server(tmp_path) as server:
            ann, bo, cleo = await seated(server, *CHEATERS)
            others = ann, bo, await visit(server, "dev", "watch lunch")
            for other in others:
                await other.so_far()
            starts = [len(other.raw) for other in others]
            await cleo.hears(r"^Lamp away\. You can sneak\.")
            await cleo.asks(command, "Sneaking|Faking")
            for other in others:
                other.send("table\nlamp\nfits\nscores\nreveal\n")
                assert "cleo rustles." in await other.so_far()
            return [other.raw[start:] for other, start in zip(others, starts, strict=True)]

    assert await overheard("sneak moth") == await overheard("fake")


@pytest.mark.parametrize("gift", ["give ant 5 to cleo", "g 5 cl", "GIVE CLEO ANT", "give ant5 3"])
async def test_a_spiders_gift_is_named_only_to_the_two_it_concerns(server, gift):
    ann, bo, cleo = await seated(server, "4s 5a 1 2M", "1 2", "1 2")
    await ann.asks("spider", "Give anyone a card")
    await ann.asks("give moth", "A moth cannot be given away")
    await ann.asks(gift, r"You gave cleo ant 5\.")
    await cleo.hears(r"ann gave you ant 5\.")
    await bo.hears(r"ann gave cleo a card\.")
    await bo.so_far()
    assert "ant 5" not in bo.text


async def test_the_guards_a_and_a_number_aims_and_anyone_elses_is_a_card(server):
    ann, bo, _ = await seated(server, "2 3 4", "1 3 5", "1 3")
    await ann.asks("a 3", r"^Lamp on cleo\.")
    await ann.asks("A 2", r"^Lamp on bo\.")
    await ann.asks("2", "You played a 2")
    await bo.asks("a 3", "You played a 3")


async def test_a_double_enter_does_not_answer_the_next_question(server):
    options = replace(UNHURRIED, speed=0.3)
    ann, _, _ = await seated(server, "4s 5a 1", "1 2", "1 2", options=options)
    await ann.hears("Enter plays spider 4")
    await ann.asks("", "You played spider 4")
    await ann.asks("", "Give anyone a card")
    await ann.asks("pass", "You gave nothing")


async def test_under_poker_face_only_the_guard_hears_a_bare_name_until_the_story(server):
    options = with_rules(replace(UNHURRIED, rustle_ms=1, linger_ms=1), ["poker-face"])
    ann, bo, cleo = await seated(server, "2", "1 3", "1 3 5M", options=options)
    assert "House rule: Poker face. Nothing announces" in bo.text
    for player in (ann, bo):
        await player.so_far()
    await cleo.asks("s", "You sneaked moth 5 away")
    assert (await ann.so_far(), await bo.so_far()) == ("cleo.\n", "")
    await ann.asks("2", "cleo sneaked moth 5 past ann")


async def test_under_find_the_match_a_throw_is_typed(server):
    options = with_rules(replace(UNHURRIED, race_ms=HOUR_MS, max_reruns=0), ["find-the-match"])
    ann, _, cleo = await seated(server, "1 2c 5", "1 4", "1 2 2a 5", options=options)
    await ann.asks("cockroach", "You played")
    await cleo.hears("^RACE! Type the card that matches")
    for wrong in ("", "5"):
        await cleo.asks(wrong, "Pick a 2 to throw")
    await cleo.asks("2", "You threw a 2")


async def test_a_round_ends_with_advice_unless_hints_are_off(server):
    ann, bo, cleo = await seated(server, "2", "1 5M", "1 5M")
    (person,) = (each for each in server.hub.rooms.open["lunch"].present if each.name == "cleo")
    person.settings = replace(person.settings, hints=False)
    ann.send("2\n")
    for player in (bo, cleo):
        await player.hears("Enter goes on")
    assert "Each moth left in your hand" in bo.text
    assert "Each moth" not in cleo.text


async def test_bad_moves_get_one_line_each(server):
    ann, bo, _ = await seated(server, "1 2 2a", "1 2M", "1 2")
    await ann.so_far()
    ann.send("play 1\nplay 4\nplay banana\ndraw\nsneak\ngive\naim zed\nsolo\nhand over\nleave\n")
    assert (await ann.so_far()).splitlines() == [
        "That does not fit: play a 2 or a 4.",
        "You do not hold that card. Type hand to hear your cards.",
        "Name a card by its number, its insect or both, as in: ant 2.",
        "A card fits, so you may not draw.",
        "The Guard may not cheat.",
        "You have no gift to make now.",
        "Name one player: ann, bo, cleo.",
        "solo works only in the lobby.",
        "Type it as: hand.",
        "That gives your seat up for good. To do it, type: leave now.",
    ]
    await bo.asks("2", "it is someone else's move")
    await ann.asks("2", r"You played a 2\.")


@pytest.mark.parametrize(("pty", "key"), [(True, " "), (True, "\r"), (False, "\n")])
async def test_an_early_press_is_a_false_start_but_typing_is_not(server, pty, key):
    options = replace(UNHURRIED, early_ms=3_600_000, reflex_floor_ms=-1000, max_reruns=0)
    ann, bo, cleo = await seated(server, "1 2q 5", "1 2", "1 2", pty=pty, options=options)
    bo.send(key)
    await bo.so_far()
    await cleo.asks("say one or two words", "cleo says")
    ann.send("\n")
    for racer in (bo, cleo):
        await racer.hears(r"^SLAP!\nann played mosquito 2")
        racer.send(key)
    times = (await ann.hears(r"slapped last.*"))[0]
    assert re.search(r"bo \d+ ms \(false start\)", times)
    assert re.search(r"cleo \d+ ms[,.]", times)
    assert "SLAP!" not in ann.text


async def test_only_those_who_can_throw_hear_the_cue(server):
    options = replace(UNHURRIED, race_ms=3_600_000, max_reruns=0)
    ann, bo, cleo = await seated(server, "1 2c 5", "1 4", "1 2 5", options=options)
    ann.send("\n")
    await bo.hears("ann played cockroach 2")
    await bo.asks("", "You have no 2 to throw")
    await cleo.hears("RACE!")
    await cleo.asks("", r"cleo \d+ ms.*\nYou threw a 2")
    assert "RACE!" not in ann.text + bo.text


async def test_an_enter_too_late_for_a_race_does_not_play_a_card(server):
    options = replace(UNHURRIED, race_ms=3_600_000, max_reruns=0, speed=0.001)
    ann, bo, cleo = await seated(server, "1 2c 5", "1 2 5", "1 2 5", options=options)
    ann.send("\n")
    await bo.hears("RACE!")
    bo.send("\n")
    await cleo.hears("Your turn")
    await cleo.asks("", r"Too late for the race\.\nYour turn")
    await cleo.asks("", "You played a 1")


async def test_a_warning_comes_by_itself_and_once(server, monkeypatch):
    monkeypatch.setattr(narrator, "_WARN_AT_SHARE_LEFT", 0.99995)
    ann, bo, _ = await seated(server, *CHEATERS)
    await ann.hears(r"^\d+ seconds left\.")
    assert "left" not in await ann.so_far() + await bo.so_far()


async def test_a_bot_covers_after_time_outs_until_a_key(server):
    options = replace(UNHURRIED, turn_ms=50)
    ann, _, _ = await seated(server, "2 5 5 5 5", "1 1 3 3 4", "2 2 4 4 3", options=options)
    await ann.hears("A bot is playing for you")
    await ann.asks("", "ann is back")


async def test_final_scores_name_the_winner_and_the_awards(server):
    ann, bo, cleo = await seated(server, "2 4", "1 3 5M", "1 3")
    await bo.asks("sneak", "Sneaking")
    await ann.asks("caught bo\ngive 4\nplay 2", "You played a 2")
    for player in (ann, bo, cleo):
        await player.hears("Enter goes on")
        player.send("\n")
    assert "Closest call: bo sneaking moth 5, and the lamp had 1300 ms to spare." in cleo.text
    await bo.hears(r"^Final scores\. ann wins!\nann: 0 points\.\ncleo: 2 points\.\nbo: 13 points")
    await bo.hears(r"^Sharpest Guard: ann, caught 1\.")
    await ann.asks("reopen", "You are the host")


async def test_a_guest_comes_back_to_line_mode_with_the_line_they_were_given(server):
    ann, _, _ = await seated(server, *CHEATERS)
    command = re.search(r"If you are cut off: ssh -t moth.example.org plain (.*)", ann.text)[1]
    ann.client.drop()
    again = await visit(server, "ann", command)
    await again.hears(r"^Your hand: 1, 2, 4\.\n(?s:.*)^Your turn")


async def test_round_scores_reveal_the_rustles_and_a_watcher_gets_no_hand(server):
    ann, bo, _ = await seated(server, "2", "1 3 5M", "1 1")
    watcher = await visit(server, "dev", "watch lunch")
    await watcher.asks("hand", "Hands stay private")
    await watcher.asks("play 2", "You are only watching")
    await bo.asks("fake", "Faking")
    ann.send("\n")
    await watcher.hears(r"Round 1 scores\.\nann: 0 points\.\ncleo: 2 points\.\nbo: 12 points\.\n")
    await watcher.hears("^bo faked, and ann let it go")
    await watcher.asks("reveal", "^bo faked")
    await watcher.asks("sit", "play in the next")
