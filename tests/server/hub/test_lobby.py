from tests.server.hub.club import count_wakes, notices


def keep_reading(person, seen):
    person.listen(lambda: seen.append((person, person.lobby().online)))
    person.lobby()


def test_a_crowd_arriving_wakes_each_reader_about_once(club):
    seen, crowd = [], [club.guest(f"g{number}") for number in range(100)]
    for person in crowd:
        keep_reading(person, seen)
    for number in range(200):
        club.guest(f"late{number}")
        club.clock.advance(0.001)
    club.clock.advance(10)
    assert len(seen) < 1.2 * len(crowd)
    assert dict(seen) == dict.fromkeys(crowd, 300)


def test_the_lobby_shows_only_the_first_few(club):
    for number in range(40):
        club.guest(f"g{number}").create(public=True)
    lobby = club.guest("ann").lobby()
    assert (lobby.online, lobby.table_count) == (41, 40)
    assert (len(lobby.names), len(lobby.tables)) == (24, 20)


def test_the_lobby_wakes_nobody_at_a_table(club):
    ann = club.player("ann")
    ann.lobby()
    ann.create(public=False)
    wakes = count_wakes(ann)
    club.guest("bob")
    club.clock.advance(1)
    assert wakes == []


def test_a_private_game_does_not_wake_the_lobby(club):
    ann, eve = club.player("ann"), club.guest("eve")
    eve.lobby()
    wakes = count_wakes(eve)
    ann.solo(3)
    club.clock.advance(60)
    assert wakes == []


def test_an_announcement_reaches_lobby_and_tables(club):
    people = [*club.gather("ann"), club.guest("bob")]
    club.hub.announce("Back in five")
    assert [notices(person)[-1] for person in people] == ["Operator: Back in five"] * 2
