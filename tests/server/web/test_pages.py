"""What comes over plain HTTP: the page, its files, its cookie and its headers."""

import re

import pytest

from tests.server.web.support import answer_to, fetch


@pytest.mark.parametrize(
    ("path", "command"),
    [
        ("/", ""),
        ("/solo", " solo"),
        ("/JOIN/lunch/?from=chat", " JOIN lunch"),
        ("/watch/lunch", " watch lunch"),
        ("/plain/join/lunch", " plain join lunch"),
    ],
)
async def test_a_page_gives_the_ssh_line_to_the_same_place(server, path, command):
    response = await fetch(server, path)
    assert response.status == 200
    without_scripts = response.page.partition("<noscript>")[2]
    assert f"<code>ssh -t moth.example.org{command}</code>" in without_scripts


async def test_fetching_a_link_as_a_chat_preview_does_leaves_nothing_behind(server):
    await fetch(server, "/join/lunch")
    assert (await fetch(server, "/join/lunch", "HEAD")).page == ""
    assert not server.hub.rooms.open and not server.hub.roster.online


async def test_a_path_stays_text_in_the_page_and_in_a_shell(server):
    page = (await fetch(server, "/rejoin/%22%3E%3Cscript%3E;rm%20$(x)")).page
    [line] = set(re.findall("<code>(.*)</code>", page))
    assert re.fullmatch(r"ssh -t moth\.example\.org rejoin [\w%]+", line)


@pytest.mark.parametrize(
    "path", ["/admin/who", "/join", "/solo/9", "/static/../cli.py", "/static/%2e%2e/%2e%2e/cli.py"]
)
async def test_there_is_nothing_else_to_fetch(server, path):
    answer = await answer_to(server, f"GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
    assert answer.startswith(b"HTTP/1.1 404") and b"no such page" in answer


async def test_only_reading_is_allowed(server):
    response = await fetch(server, method="POST")
    assert (response.status, response.headers["Allow"]) == (405, "GET, HEAD")
    assert not response.cookies


async def test_every_file_that_the_page_names_is_served_here(server):
    paths = re.findall(r'(?:src|rel="\w+" href)="([^"]+)"', (await fetch(server)).page)
    assert len(paths) >= 4
    for path in paths:
        zipped, plain = await fetch(server, path), await fetch(server, path, Accept_Encoding="")
        assert (zipped.status, zipped.headers["Content-Encoding"]) == (200, "gzip")
        assert "Content-Encoding" not in plain.headers and plain.page == zipped.page


async def test_the_borrowed_bundle_exports_what_the_page_uses(server):
    folder = re.search(r"/static/\w+", (await fetch(server)).page)[0]
    used = set(re.findall(r"new xterm\.(\w+)", (await fetch(server, f"{folder}/screen.js")).page))
    [exports] = re.findall("window.xterm={(.*?)}", (await fetch(server, f"{folder}/xterm.js")).page)
    assert "Terminal" in used and used <= set(re.findall(r"(\w+):", exports))


@pytest.mark.parametrize("path", ["/", "/nowhere"])
async def test_the_policy_allows_nothing_from_elsewhere_and_no_framing(server, path):
    policy = (await fetch(server, path)).headers["Content-Security-Policy"]
    sources = {name: rest for name, *rest in map(str.split, policy.split(";"))}
    assert sources["default-src"] == sources["frame-ancestors"] == ["'none'"]
    assert sources["script-src"] == ["'self'"]
    assert all(re.match("'(none|self|sha256-)", s) for rest in sources.values() for s in rest)


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("rebound.example", 421),
        ("[bad", 421),
        ("localhost:1", 200),
        ("[::1]:1", 200),
        ("Moth.example.org:1", 200),
    ],
)
async def test_a_server_on_loopback_answers_to_no_strange_name(server, host, status):
    assert (await fetch(server, Host=host)).status == status
