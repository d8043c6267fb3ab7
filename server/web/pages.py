"""The HTTP answers: the game's page, a page that only says why not, and the files."""

from html import escape
from importlib.resources import files
from string import Template

import msgspec
from aiohttp import web

from moth_tui.language import tr
from server.web.assets import XTERM_STYLES, load_assets
from server.web.documents import Document
from server.web.page_words import template_words
from server.web.paths import Destination

_POLICY = (
    f"default-src 'none'; script-src 'self'; style-src 'self' {XTERM_STYLES}; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",  # A table's code is in the path.
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
    "Server": "CheatingMoth",
}
_NOT_KEPT = {"Cache-Control": "no-store", "Vary": "Accept-Language"}


class Pages:
    def __init__(self) -> None:
        self.folder, self._assets = load_assets()
        self._game, self._refusal = (
            Template((files("server.web") / "static" / name).read_text("utf-8"))
            for name in ("game.html", "refusal.html")
        )

    def game(self, destination: Destination, ssh_line: str | None) -> web.Response:
        return self._html(
            200,
            self._game,
            mode="lines" if destination.is_plain else "screen",
            ssh_line=ssh_line or tr("the ssh line in your invitation"),
        )

    def passphrase(self) -> web.Response:
        """In a document's place, the game's page asks for the passphrase and then reloads."""
        response = self.game(Destination.parse("/"), None)
        response.set_status(403)
        return response

    def document(self, found: Document) -> web.Response:
        return _response(found.status, found.body, found.content_type, found.headers | _NOT_KEPT)

    def redirect(self, path: str) -> web.Response:
        return _response(307, b"", "text/plain", {"Location": path} | _NOT_KEPT)

    def refusal(self, status: int, words: str) -> web.Response:
        return self._html(status, self._refusal, words=words)

    def welcome(self, move_to: str | None) -> web.Response:
        """The answer to a page's knock."""
        body = msgspec.json.encode({"move_to": move_to})
        return _response(200, body, "application/json", _NOT_KEPT)

    def words(self, status: int, words: str) -> web.Response:
        """A refusal for the page's script to show."""
        return _response(status, words.encode(), "text/plain", _NOT_KEPT)

    def asset(self, request: web.BaseRequest) -> web.Response | None:
        if (asset := self._assets.get(request.path)) is None:
            return None
        headers = {"Cache-Control": "max-age=31536000, immutable", "Vary": "Accept-Encoding"}
        body = asset.plain
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            body, headers["Content-Encoding"] = asset.gzipped, "gzip"
        return _response(200, body, asset.content_type, headers)

    def _html(self, status: int, template: Template, **words: str) -> web.Response:
        words = template_words() | words
        page = template.substitute({k: escape(v) for k, v in words.items()}, static=self.folder)
        return _response(status, page.encode(), "text/html", _NOT_KEPT)


def _response(status: int, body: bytes, content_type: str, headers: dict[str, str]) -> web.Response:
    headers = _HEADERS | headers | {"Content-Type": f"{content_type}; charset=utf-8"}
    response = web.Response(status=status, body=body, headers=headers)
    response.force_close()
    return response
