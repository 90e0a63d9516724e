import { html } from "classroom_edu/html.js";
import { Table } from "classroom_edu/table.js";
import { Go } from "classroom_edu/ui.js";

export default function OwnGame({ view }) {
  const again = html`<${Go} to="nouvelle/${view.game}" class="primary">Nouvelle partie<//>`;
  return html`<${Table} table=${view.table} after=${again} />`;
}
