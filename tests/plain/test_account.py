"""Names, faces and linking in line mode."""

from tests.plain.listener import visit
from tests.support.client import new_key


async def test_link_between_two_records_with_games_asks_once_and_yes_merges(server):
    server.hub.services.store.players.has_games = lambda _: True
    laptop, phone = await visit(server, key=new_key()), await visit(server, "bo", key=new_key())
    await phone.asks("yes", "no question")
    command = (await laptop.asks("link", "type: (link .*)\n"))[1]
    await phone.asks(command, r"Are you also ann\?")
    await phone.asks("no", "Nothing was linked")
    await phone.asks(command, "Answer yes or no")
    await phone.asks("yes", "Linked. You are now ann")
    await laptop.hears("Linked. Both devices")
    await phone.asks("profile", "2 devices are linked")


async def test_a_taken_name_is_asked_about_without_holding_up_a_join(server):
    await visit(server, key=new_key())
    second = await visit(server, "ann", "join lunch", key=new_key())
    await second.hears(r"Are you ann\?")
    await second.hears("^Invite")
    await second.asks("name Annie", "You are Annie")
    assert server.hub.rooms.open["lunch"].info.host == "Annie"


async def test_a_face_and_a_colour_are_chosen_by_name(server):
    ann = await visit(server, key=new_key())
    await ann.asks("face", "The faces are: Cat, Owl")
    await ann.asks("face dragon", "Choose Cat, Owl")
    await ann.asks("face FOX", "Your face: Fox")
    await ann.asks("color green", "Your colour: Green")
    assert server.hub.services.store.players.by_name("ann").settings.face == "fox"


async def test_a_record_is_deleted_only_by_its_name(server):
    ann, players = await visit(server, key=new_key()), server.hub.services.store.players
    await ann.asks("delete", "type: delete ann")
    assert players.by_name("ann") is not None
    await ann.asks("delete ann", "Your record is gone")
    assert players.by_name("ann") is None


async def test_a_language_is_chosen_by_its_code(server):
    ann, players = await visit(server, key=new_key()), server.hub.services.store.players
    await ann.asks("language", r"en \(English\)")
    await ann.asks("language EN", "Language: English")
    assert players.by_name("ann").settings.language == "en"
    await ann.asks("language klingon", "Choose .*English")
    await ann.asks("language auto", "Language: English")
    assert players.by_name("ann").settings.language == ""
