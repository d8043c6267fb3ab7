"""Sends one room's posts, one at a time, and tries a failed one a few times more."""

import asyncio
import logging
from contextlib import suppress
from contextvars import Context
from typing import NamedTuple

from msgspec.structs import replace

from server.hub.services import Services
from server.hub.timing.clock import Alarm
from server.posts.courier import Courier
from server.posts.news import Kind, News, Post
from server.posts.send import Outcome
from server.store import Channel, StoreError

log = logging.getLogger(__name__)

RETRY_AFTER_S = (10, 60, 300)


class _Failures(NamedTuple):
    tries: int
    retry_at: float


class Poster:
    def __init__(
        self, services: Services, courier: Courier, news: News, code: str, channel: Channel
    ) -> None:
        self.channel = channel
        self.sending: asyncio.Task[None] | None = None
        self._saved = channel
        self._store, self._clock = services.store, services.clock
        self._courier = courier
        self._news = news
        self._code = code
        self._alarm = Alarm(services.clock)
        self._failures: dict[Kind, _Failures] = {}
        self._is_failing = False
        self._is_stopped = False
        self.look_in(0)

    def look_in(self, seconds: float) -> None:
        if not self._is_stopped:
            self._alarm.set(self._clock.now() + seconds, self._look)

    def someone_came(self) -> None:
        if self._news.waiting_since is None:
            self._news.waiting_since = self._store.now()
        self.resume_reminders()

    def resume_reminders(self) -> None:
        self.channel = replace(self.channel, unanswered=0)
        self.look_in(0)

    def stop(self) -> None:
        """A post that is on its way goes on, unless `sending` is cancelled."""
        self._is_stopped = True
        self._alarm.cancel()

    def _look(self) -> None:
        now = self._clock.now()
        retries = [f.retry_at - now for f in self._failures.values() if f.retry_at > now]
        self.look_in(min([self._news.seconds_to_next(), *retries]))
        self._save()
        if self.sending is None and (post := self._next_post(now)) is not None:
            # An empty context, or the task would keep alive the app of whoever caused the post.
            self.sending = asyncio.create_task(self._send(post), context=Context())

    def _next_post(self, now: float) -> Post | None:
        try:
            due = {post.kind: post for post in self._news.due(self.channel)}
        except StoreError:
            return None
        self._failures = {kind: self._failures[kind] for kind in self._failures if kind in due}
        put_off = [kind for kind, failures in self._failures.items() if failures.retry_at > now]
        return next((post for post in due.values() if post.kind not in put_off), None)

    async def _send(self, post: Post) -> None:
        is_sent = not post.lines or await self._deliver("\n".join(post.lines))
        earlier = self._failures.pop(post.kind, _Failures(0, 0)).tries
        if is_sent or earlier == len(RETRY_AFTER_S):
            self.channel = post.recorded(self.channel)
            self._save()
        else:
            retry_at = self._clock.now() + RETRY_AFTER_S[earlier]
            self._failures[post.kind] = _Failures(earlier + 1, retry_at)
        self.sending = None
        self.look_in(0)

    async def _deliver(self, text: str) -> bool:
        is_sent = await self._courier.deliver(self.channel.url, text) is Outcome.SENT
        if is_sent and self._is_failing:
            log.info("posts arrive again room=%r", self._code)
        elif not is_sent and not self._is_failing:
            log.warning("posts are failing room=%r", self._code)
        self._is_failing = not is_sent
        return is_sent

    def _save(self) -> None:
        """While the disk fails, the channel in memory keeps posts from being repeated."""
        if self.channel != self._saved:
            with suppress(StoreError):
                self._store.channels.save(self._code, self.channel)
                self._saved = self.channel
