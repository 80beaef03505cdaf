"""An event loop in which waiting takes no real time, and a busy machine changes nothing."""

import asyncio
import selectors
import socket


class HurriedLoop(asyncio.SelectorEventLoop):
    """Its clock jumps ahead whenever every task is waiting for it.

    Every connection is a socket pair that leads to the loop's own server. A pair delivers at
    once, as loopback may not, so the clock never jumps while a request is on its way.
    """

    def __init__(self):
        self.now = 0.0
        super().__init__(HurriedSelector(self))

    def time(self):
        return self.now

    async def create_server(self, protocol_factory, *args, **kwargs):
        self.server_protocol = protocol_factory
        return await super().create_server(protocol_factory, *args, **kwargs)

    async def create_connection(self, protocol_factory, *args, **kwargs):
        near, far = socket.socketpair()
        await self.connect_accepted_socket(self.server_protocol, far)
        return await super().create_connection(protocol_factory, sock=near)


class HurriedSelector(selectors.DefaultSelector):
    def __init__(self, loop):
        super().__init__()
        self.loop = loop

    def select(self, timeout=None):
        if timeout is None:
            return super().select()
        ready = super().select(0)
        if not ready:
            self.loop.now += timeout
        return ready
