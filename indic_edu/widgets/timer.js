// The 10-second timer. It counts to the server's deadline, so a reload does not restart it.
import { html, useApp, useEffect, useRef } from "classroom_edu/html.js";
import { useClock } from "classroom_edu/ui.js";
import { beep } from "indic_edu/sound.js";

const SECONDS = 10;

export function Timer({ ends }) {
  const { now } = useApp();
  const left = Math.min(Math.max(ends - useClock(100), 0), SECONDS);
  const shown = Math.ceil(left);
  const dial = useRef();
  useEffect(() => {
    // During a pause of the class the table is hidden, and must be silent too.
    if (shown && dial.current.offsetParent) beep(shown > 3 ? 660 : 990, 0.09);
  }, [shown]);
  // The server takes the timer away when it ends, maybe just before this clock reaches zero.
  useEffect(() => () => Math.abs(now() - ends - 0.6) < 1 && beep(196, 1.1), [ends]);
  return html`<div ref=${dial} class="indic-timer ${shown <= 3 ? "urgent" : ""}" role="timer" aria-label="Chrono">
    <svg viewBox="0 0 40 40" aria-hidden="true">
      <circle cx="20" cy="20" r="17" />
      <circle cx="20" cy="20" r="17" pathLength=${SECONDS} stroke-dasharray="${left} ${SECONDS}" />
    </svg>
    <b>${shown}</b>
  </div>`;
}
