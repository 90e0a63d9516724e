"""Plugs the nursery into Jupyter's kernel managers."""

import asyncio
import os
import signal
from contextlib import suppress
from queue import Empty
from typing import Any

from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_client.kernelspec import KernelSpec
from jupyter_client.manager import AsyncKernelManager
from jupyter_client.multikernelmanager import AsyncMultiKernelManager
from jupyter_client.provisioning.provisioner_base import KernelProvisionerBase
from traitlets import List, Unicode

from kelpoly_indic.server.nursery import Nursery, Process

_SPEC = KernelSpec(language="python")
_GREETING_SECONDS = 0.5


class Provisioner(KernelProvisionerBase):
    nursery: Nursery
    process: Process | None = None

    @property
    def has_process(self) -> bool:
        return self.process is not None

    async def pre_launch(self, **kwargs: Any) -> dict[str, Any]:
        return {"cmd": []}

    async def launch_kernel(self, cmd: list[str], **kwargs: Any) -> Any:
        self.process = await self.nursery.start()
        self.connection_info = self.process.connection
        return self.connection_info

    async def poll(self) -> int | None:
        return None if self.process and not self.process.ended.is_set() else 0

    async def wait(self) -> int | None:
        if self.process:
            await self.process.ended.wait()
        return 0

    async def send_signal(self, signum: int) -> None:
        """Nothing interrupts a page's kernel: it is only ever killed."""

    async def kill(self, restart: bool = False) -> None:
        if self.process and await self.poll() is None:
            with suppress(OSError):
                os.kill(self.process.pid, getattr(signal, "SIGKILL", signal.SIGTERM))

    terminate = kill

    async def cleanup(self, restart: bool = False) -> None:
        self.process = None


class _Client(AsyncKernelClient):
    """Outlives the rendering of the notebook, so that the relay misses no message."""

    def start_channels(self, *_: bool, **__: bool) -> None:
        super().start_channels(stdin=False, hb=False, control=False)

    def stop_channels(self) -> None:
        """Voilà calls this after the last cell. `Kernel.close_channels` closes them."""

    async def wait_for_ready(self, timeout: float | None = None) -> None:
        """The kernel is up, and greets a new subscriber. Under load it may miss one: ask then."""
        async with asyncio.timeout(timeout):
            while True:
                with suppress(Empty):
                    await self.get_iopub_msg(timeout=_GREETING_SECONDS)
                    return
                self.kernel_info()


class Kernel(AsyncKernelManager):
    channels: _Client | None = None

    @property
    def kernel_spec(self) -> KernelSpec:
        return _SPEC

    def client(self, **kwargs: Any) -> Any:
        self.client_factory = _Client
        self.channels = super().client(context=self.context, **kwargs)  # type: ignore[assignment]
        assert self.channels
        return self.channels

    def _reconcile_connection_info(self, info: Any) -> None:
        self.load_connection_info(info)

    def close_channels(self) -> None:
        if self.channels:
            self.channels.shell_channel.close()
            self.channels.iopub_channel.close()


class Kernels(AsyncMultiKernelManager):
    allowed_message_types = List(Unicode())  # Voilà sets it. The relay is stricter.

    def pre_start_kernel(self, kernel_name: str | None, kwargs: Any) -> tuple[Any, str, str]:
        self.kernel_manager_class = f"{__name__}.Kernel"
        kernel, name, kernel_id = super().pre_start_kernel(kernel_name, kwargs)
        provisioner = Provisioner(kernel_id=kernel_id, kernel_spec=_SPEC, parent=kernel)
        provisioner.nursery = self.parent.nursery  # type: ignore[union-attr]
        kernel.provisioner = provisioner
        return kernel, name, kernel_id
