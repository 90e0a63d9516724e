// On a server that will be thrown away, every page leads to the screen that saves the work.
import { html, useApp, useLayoutEffect, useRef } from "classroom_edu/html.js";
import { Go, Icon } from "classroom_edu/ui.js";

export function Reminder({ link }) {
  const { route } = useApp();
  const latest = useRef(); // An error page carries no reminder, and the work is still there.
  const reminder = (latest.current = link.view?.reminder ?? latest.current);
  useLayoutEffect(() => {
    if (!reminder?.unsaved) return;
    const warn = (event) => {
      if (link.lost) return; // The page may be reloading itself, to reconnect.
      event.preventDefault();
      event.returnValue = true;
    };
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [reminder?.unsaved]);
  if (!reminder?.unsaved || route === reminder.route) return null;
  const [verb, ...rest] = reminder.label.split(" ");
  return html`<${Go} to=${reminder.route} class="primary" aria-label=${reminder.label}>
    <${Icon} name="warning" />
    <span>${verb} <span class="wide-only">${rest.join(" ")}</span></span>
  <//>`;
}
