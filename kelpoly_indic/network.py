"""Who can reach the running server. A teacher's screen asks from its kernel, and may change it."""

import json
import os
import socket
from dataclasses import dataclass
from typing import Any

from classroom_edu.errors import Refused

CONTROL_VARIABLE = "KELPOLY_CONTROL"
"""`port:secret` of the server's private socket. Only its own kernels are given it."""


@dataclass(frozen=True, slots=True)
class Network:
    open: bool = False
    """Other devices can connect."""
    can_change: bool = False
    """False behind a proxy, with `--host`, and outside our own server."""
    proxied: bool = False
    """The server is under a prefix of another one, such as JupyterHub."""
    addresses: tuple[str, ...] = ()
    """What pupils type, the likeliest first, each ending in "/". Empty if closed or offline."""


def status() -> Network:
    """Takes about a millisecond, so that a view may call it."""
    try:
        return _ask({})
    except Refused:
        return Network()


def set_open(wanted: bool) -> Network:
    """Open the server to the class network, or close it. Call it from teachers' screens only."""
    return _ask({"open": wanted})


def call_server(request: dict[str, Any]) -> socket.socket:
    """Send one request to the private socket, and give the connection."""
    port, secret = os.environ[CONTROL_VARIABLE].split(":")
    line = socket.create_connection(("127.0.0.1", int(port)), timeout=10)
    line.sendall(json.dumps(request | {"secret": secret, "pid": os.getpid()}).encode() + b"\n")
    return line


def _ask(request: dict[str, Any]) -> Network:
    try:
        with call_server(request) as line, line.makefile("rb") as replies:
            reply = json.loads(replies.readline())
    except (KeyError, OSError, ValueError) as error:
        raise Refused("Pour jouer en classe, lancez le programme avec « start.py ».") from error
    if "error" in reply:
        raise Refused(reply["error"])
    return Network(**reply | {"addresses": tuple(reply["addresses"])})
