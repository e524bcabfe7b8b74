"""One bot's gateway connection: the World's events, fed to discord.py's parsers."""

from bot.demo.loopback.sessions import Session

EVENT_SECONDS = 0.02


class Link:
    def __init__(self, timeline, world, client, loop):
        self._timeline, self._world, self._client, self._loop = timeline, world, client, loop
        self.delays = lambda event: (0,)  # How late each copy of an event is.
        self._session = None
        self._last_seen = 0
        self._cut = False

    @property
    def is_up(self):
        return bool(self._session and self._session.deliver)

    def identify(self):
        """Begin a new session. Whatever happened since the last one is missed."""
        self._end_session()
        self._session = Session(self._world, self._deliver)
        self._session.open()

    def drop(self):
        self._session.deliver = None
        self._later(0, self._client.dispatch, "shard_disconnect", 0)

    def resume(self):
        if not self._session.resume(self._deliver, self._last_seen):
            self.identify()

    def cut(self):
        self._cut = True
        self._end_session()

    def _end_session(self):
        if self._session:
            self._session.close()
            self._session = None

    def _deliver(self, packet):
        self._last_seen, name = packet["s"], packet["t"]
        data = {"__shard_id__": 0} if name == "RESUMED" else packet["d"]
        for delay in self.delays(name):
            self._later(delay, self._client._connection.parsers[name], data)

    def _later(self, delay, action, *arguments):
        def arrive():
            if not self._cut:
                self._loop.call_soon(lambda: self._cut or action(*arguments))

        self._timeline.after(EVENT_SECONDS + delay, arrive)
