"""A player's terminal: a real SSH session, read with pyte."""

import asyncio
import re

import asyncssh
import pyte

LEFT, RIGHT, UP, DOWN, ENTER, ESC = "\x1b[D", "\x1b[C", "\x1b[A", "\x1b[B", "\r", "\x1b"
PATIENCE_S = 30
"""How long a condition may take to come true. No test passes or fails by being quick."""


class Guest(asyncssh.SSHClient):
    """Tries keyboard-interactive, as OpenSSH does, and would fail at any prompt."""

    banner = ""

    def auth_banner_received(self, msg, lang):
        self.banner += msg

    def kbdint_auth_requested(self):
        tried, self._tried = getattr(self, "_tried", False), True
        return None if tried else ""


def new_key():
    return asyncssh.generate_private_key("ssh-ed25519")


async def connect(port, name="ann", key=None, host="127.0.0.1", **options):
    options.setdefault("client_factory", Guest)
    return await asyncssh.connect(
        host,
        port,
        username=name,
        client_keys=[key] if key else None,
        known_hosts=None,
        agent_path=None,
        config=None,
        gss_host=None,
        x509_trusted_certs=None,
        **options,
    )


class Client(asyncssh.SSHClientSession):
    def __init__(self, size):
        self.screen = pyte.Screen(size[0] or 80, size[1] or 24)
        self.raw = bytearray()
        self.closed = False
        self.connection = self.channel = None
        self._stream = pyte.ByteStream(self.screen)
        self._fed = 0
        self._changed = asyncio.Event()

    @classmethod
    async def open(
        cls,
        port,
        name="ann",
        command=None,
        *,
        key=None,
        term="xterm-256color",
        size=(80, 24),
        env=(),
    ):
        client = cls(size)
        client.connection = await connect(port, name, key)
        client.channel, _ = await client.connection.create_session(
            lambda: client, command, term_type=term, term_size=size, env=dict(env), encoding=None
        )
        return client

    def data_received(self, data, datatype):
        self.raw += data
        self._changed.set()

    def connection_lost(self, exc):
        self.closed = True
        self._changed.set()

    @property
    def lines(self):
        self._stream.feed(bytes(self.raw[self._fed :]))
        self._fed = len(self.raw)
        rows = (self.screen.buffer[y] for y in range(self.screen.lines))
        return ["".join(row[x].data for x in range(self.screen.columns)) for row in rows]

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def hand(self):
        """The numbers in the cards' corners at 80x24, from left to right."""
        corners = (match for line in self.lines[15:17] for match in re.finditer("[1-5]", line))
        return tuple(int(corner[0]) for corner in sorted(corners, key=re.Match.start))

    def send(self, keys):
        self.channel.write(keys if isinstance(keys, bytes) else keys.encode())

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        self.channel.change_terminal_size(columns, rows)

    def click(self, words):
        y, line = next((y, line) for y, line in enumerate(self.lines) if words in line)
        x = line.index(words)
        self.send(f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m")

    async def until(self, condition):
        """Returns the condition's first true value."""
        try:
            async with asyncio.timeout(PATIENCE_S):
                while not (result := condition()):
                    assert not self.closed, f"the session ended:\n{self.text}"
                    self._changed.clear()
                    await self._changed.wait()
        except TimeoutError:
            raise AssertionError(f"it never came true:\n{self.text}") from None
        return result

    async def sees(self, words):
        await self.until(lambda: words in self.text)

    async def looks(self):
        """As long as a person takes over a new page. A press made sooner may be dropped."""
        await asyncio.sleep(0.45)

    async def matches(self, pattern):
        return await self.until(lambda: re.search(pattern, self.text))

    async def ended(self):
        """Returns what was written after the terminal was restored."""
        await self.until(lambda: self.closed)
        return self.raw.rpartition(b"\x1b[?1049l")[2].decode()

    async def play_to_the_end(self, on_screen=lambda: None):
        """With Enter and Space alone."""
        async with asyncio.timeout(4 * PATIENCE_S):
            while "Final scores" not in (text := self.text):
                assert not self.closed, text
                on_screen()
                if "SLAP!" in text or "RACE!" in text:
                    self.send(" ")
                elif re.search(r"Enter (play|draw|give|pass|go on)", self.lines[-1]):
                    self.send(ENTER)
                await asyncio.sleep(0.05)

    def drop(self):
        self.connection.abort()
