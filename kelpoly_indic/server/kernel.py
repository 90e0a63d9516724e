"""A kernel process, and the warm parent from which kernels are forked.

python -m kelpoly_indic.server.kernel kernel TICKET
python -m kelpoly_indic.server.kernel parent FOLDER    (one ticket a line on standard input)
"""

import gc
import os
import shutil
import signal
import socket
import sys
import threading
import traceback
from contextlib import suppress
from typing import Any, NoReturn

from ipykernel.kernelapp import IPKernelApp
from traitlets.config import Config

from kelpoly_indic.network import call_server
from kelpoly_indic.server.warm import warm_up

CONFIG = Config(
    HistoryManager=Config(enabled=False),
    IPKernelApp=Config(log_level="ERROR", capture_fd_output=False, quiet=False),
)


class _App(IPKernelApp):
    """Reports its ports to the server, in place of a connection file and a heartbeat."""

    ticket = ""

    def _skip(self, *_: Any, **__: Any) -> None:
        pass

    init_connection_file = init_heartbeat = write_connection_file = load_config_file = _skip
    log_connection_info = init_gui_pylab = init_extensions = init_code = _skip

    def report(self) -> None:
        connection = self.get_connection_info() | {"key": self.session.key.decode()}
        lifeline = call_server({"ticket": self.ticket, "connection": connection})
        threading.Thread(target=_end_with, args=(lifeline,), daemon=True).start()


def _end_with(lifeline: socket.socket) -> NoReturn:
    lifeline.settimeout(None)
    with suppress(OSError):
        lifeline.recv(1)
    os._exit(0)


def run_kernel(ticket: str, **address: str) -> NoReturn:
    try:
        app = _App.instance(config=CONFIG, **address)
        app.ticket = ticket
        app.initialize([])
        app.report()
        app.start()
    except ConnectionError:
        pass  # The server has gone.
    except Exception:
        traceback.print_exc(file=sys.__stderr__)
    finally:
        os._exit(0)


def run_parent(folder: str) -> None:
    assert sys.platform != "win32"
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # Kernels that end leave no zombie.
    gc.collect()
    gc.freeze()  # A collection in a child would copy every page that it looks at.
    for line in sys.stdin:
        with suppress(OSError):  # Out of memory: this page fails, and asks again.
            if os.fork() == 0:
                signal.signal(signal.SIGCHLD, signal.SIG_DFL)
                run_kernel(line.strip(), transport="ipc", ip=f"{folder}/{line.strip()}")
    shutil.rmtree(folder, ignore_errors=True)  # The server was killed, and could not.


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    warm_up()
    role, argument = sys.argv[1:]
    if role == "parent":
        run_parent(argument)
    else:
        run_kernel(argument)
