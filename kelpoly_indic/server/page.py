"""One rendered notebook with its kernel, and the only messages that may pass to and from it."""

import json
import time
from contextlib import suppress
from typing import Any

import zmq
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from kelpoly_indic.server.provisioner import Kernel

_DEAD = '{"channel":"iopub","header":{"msg_type":"status"},"content":{"execution_state":"dead"}}'


def say_gone(socket: WebSocketHandler) -> None:
    """Have the browser ask for a new page. A closing code would not cross a proxy."""
    with suppress(WebSocketClosedError):
        socket.write_message(_DEAD).add_done_callback(lambda sent: sent.exception())
    socket.close()


class Page:
    def __init__(self, kernel: Kernel, html: str, comm_id: str) -> None:
        assert kernel.channels
        self.kernel, self.html, self.comm_id = kernel, html, comm_id
        self.process = kernel.provisioner.process  # type: ignore[union-attr]
        self.socket: WebSocketHandler | None = None
        self.origin = ""
        self.heard = time.monotonic()
        """When the browser last sent something, came or left."""
        self.asked: float | None = None
        """Since when the kernel has owed an answer."""
        self._shell: Any = zmq.Socket.shadow(kernel.channels.shell_channel.socket)
        self._iopub: Any = kernel.channels.iopub_channel.socket

    def attach(self, socket: WebSocketHandler | None) -> None:
        """A page has one socket: the newest."""
        if self.socket and socket:
            self.socket.close()
        self.socket, self.heard = socket, time.monotonic()

    def to_kernel(self, frame: str | bytes) -> None:
        """Pass on a custom message for the page's widget, in a new envelope. Drop all else."""
        try:
            message = json.loads(frame)
            content, kind = message["content"], message["header"]["msg_type"]
            data = {"method": "custom", "content": content["data"]["content"]}
            target = kind, content["comm_id"], content["data"]["method"]
            packed = json.dumps({"comm_id": self.comm_id, "data": data}, allow_nan=False).encode()
        except (ValueError, LookupError, TypeError, RecursionError):
            return
        # Once the kernel has ended, its socket is closed and the shadow points at nothing.
        if target != ("comm_msg", self.comm_id, "custom") or self.process.ended.is_set():
            return
        self.heard = time.monotonic()
        self.asked = self.asked or self.heard
        session = self.kernel.session
        envelope = session.msg("comm_msg") | {"content": packed}
        with suppress(zmq.ZMQError):
            self._shell.send_multipart(session.serialize(envelope), zmq.DONTWAIT)

    async def to_browser(self) -> None:
        """For ever, pass on what the widget sends. Outputs and tracebacks stay here."""
        while True:
            parts = await self._iopub.recv_multipart()
            self.asked = None
            header, _, _, content = self.kernel.session.feed_identities(parts)[1][1:5]
            if self.socket and json.loads(header)["msg_type"] == "comm_msg":
                frame = b'{"channel":"iopub","header":{"msg_type":"comm_msg"},"content":%b}'
                with suppress(WebSocketClosedError):
                    await self.socket.write_message(frame % content)
