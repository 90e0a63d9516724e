// Sending files to be imported, and what came of each.
import { html, useApp, useState } from "classroom_edu/html.js";
import { Icon } from "classroom_edu/ui.js";

const PAUSE_MS = 60; // A large folder stays under the limit on actions per second.

/** `[reports, send]`: `send(file, args)` suits `FilePicker`. The newest report comes first. */
export function useImports() {
  const { attempt } = useApp();
  const [reports, setReports] = useState([]);
  async function send(file, args = {}) {
    const { result, error } = await attempt("import", { file, ...args });
    const report = error ? { name: file.name, ok: false, message: error, games: [] } : result;
    if (report) setReports((others) => [report, ...others.filter(({ name }) => name !== file.name)]);
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  }
  return [reports, send];
}

const Game = ({ game, open }) => html`<p><strong>${game.score}</strong></p>
  ${game.remarks.length > 0 && html`<details open=${open}>
    <summary>À vérifier (${game.remarks.length}). Les points suivent la feuille.</summary>
    <ul>${game.remarks.map((remark) => html`<li>${remark}</li>`)}</ul>
  </details>`}`;

/** Refusals come first, so that one among thirty files is seen. */
export const Reports = ({ reports }) => html`<div class="stack import-reports" role="status">
  ${[...reports].sort((a, b) => a.ok - b.ok).map((report) => html`<div class="import-report" data-ok=${String(report.ok)}>
    <p class=${report.ok ? "" : "error"}>
      <${Icon} name=${report.ok ? "check" : "warning"} /> ${report.name && html`<strong>${report.name} : </strong>`}${report.message}
    </p>
    ${report.games.map((game) => html`<${Game} game=${game} open=${reports.length === 1} />`)}
  </div>`)}
</div>`;
