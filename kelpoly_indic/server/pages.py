"""Every open page: how it is made, how many there may be, and when it is reclaimed."""

import asyncio
import copy
import logging
import sys
import time
from collections import deque
from collections.abc import Coroutine
from typing import Any

from classroom_edu.errors import Refused
from kelpoly_indic.server.page import Page, say_gone

HOME = "accueil.ipynb"
# Windows waits on 512 sockets at most, and a page holds four or five.
MAX_PAGES = 100 if sys.platform == "win32" else 200
ABSENT_SECONDS = 60.0
"""A page with no socket is reclaimed after this long."""
SILENT_SECONDS = 180.0
"""So is one whose browser says nothing. A hidden tab still speaks once a minute."""
STUCK_SECONDS = 45.0
"""So is a kernel that does not answer."""
_RENDER_SECONDS = 90.0
_WIDGET = "application/vnd.jupyter.widget-view+json"
_logger = logging.getLogger(__name__)


class Pages:
    def __init__(self, kernels: Any, renderers: dict[str, Any], at_once: int) -> None:
        self.open: dict[str, Page] = {}
        """The pages that were given to a browser, by kernel id."""
        self.spares_wanted = 1
        self._kernels, self._renderers = kernels, renderers
        self._spares: deque[Page] = deque()
        self._waiting = 0
        self._turns = asyncio.Semaphore(at_once)
        self._tasks: set[asyncio.Task[Any]] = set()
        self._filling = False

    async def take(self, notebook: str) -> Page:
        """A page for one browser: a spare if there is one, or else a new one."""
        self._make_room()
        self._waiting += 1
        try:
            page = self._spare(notebook)
            if page is None:
                async with self._turns:
                    page = self._spare(notebook) or await self._render(notebook)
        finally:
            self._waiting -= 1
        page.attach(None)
        self.open[str(page.kernel.kernel_id)] = page
        return page

    def tend(self) -> None:
        """Reclaim what was abandoned, and heat spares while nobody waits."""
        now = time.monotonic()
        for page in list(self.open.values()):
            patience = SILENT_SECONDS if page.socket else ABSENT_SECONDS
            if now - page.heard > patience or now - (page.asked or now) > STUCK_SECONDS:
                self.release(page)
        while len(self._spares) > self.spares_wanted:
            self.release(self._spares.pop())
        if not self._filling:
            self._start(self._fill())

    async def heat(self) -> None:
        self._spares.append(await self._render(HOME))

    async def _fill(self) -> None:
        self._filling = True
        try:
            while len(self._spares) < self.spares_wanted and not self._waiting:
                await self.heat()
        except Refused:
            await asyncio.sleep(10)
        finally:
            self._filling = False

    def release(self, page: Page) -> None:
        self.open.pop(str(page.kernel.kernel_id), None)
        if page.kernel.provisioner:
            self._start(page.kernel.provisioner.kill())

    def _spare(self, notebook: str) -> Page | None:
        return self._spares.popleft() if notebook == HOME and self._spares else None

    def _make_room(self) -> None:
        if len(self.open) + self._waiting < MAX_PAGES:
            return
        absent = [page for page in self.open.values() if not page.socket]
        oldest = min(absent, key=lambda page: page.heard, default=None)
        if oldest is None or time.monotonic() - oldest.heard < ABSENT_SECONDS / 6:
            raise Refused(
                f"Il y a déjà {MAX_PAGES} pages ouvertes : c'est le maximum. "
                "Ferme les onglets qui ne servent pas."
            )
        self.release(oldest)

    async def _render(self, notebook: str) -> Page:
        kernel_id = self._kernels.new_kernel_id()
        renderer = copy.copy(self._renderers[notebook])
        try:
            async with asyncio.timeout(_RENDER_SECONDS):
                await self._kernels.start_kernel(kernel_id=kernel_id)
                kernel = self._kernels.get_kernel(kernel_id)
                html = await renderer.generate_content_str(kernel_id, kernel)
            outputs = [output for cell in renderer.executor.nb.cells for output in cell.outputs]
            shown = [each.data[_WIDGET] for each in outputs if _WIDGET in each.get("data", {})]
            page = Page(kernel, html, shown[0]["model_id"])
        except Exception as error:
            _logger.error("Une page n'a pas pu être préparée : %r", error)
            await self._dispose(kernel_id)
            raise Refused("La page n'a pas pu être préparée.") from error
        self._start(self._run(page))
        return page

    async def _run(self, page: Page) -> None:
        relay = asyncio.create_task(page.to_browser())
        try:
            await page.process.ended.wait()
            if page.socket:
                say_gone(page.socket)
        finally:
            relay.cancel()
            self.open.pop(str(page.kernel.kernel_id), None)
            if page in self._spares:
                self._spares.remove(page)
            await self._dispose(str(page.kernel.kernel_id))

    async def _dispose(self, kernel_id: str) -> None:
        if kernel_id in self._kernels:
            self._kernels.get_kernel(kernel_id).close_channels()
            await self._kernels.shutdown_kernel(kernel_id, now=True)

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
