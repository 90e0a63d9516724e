// Shown in place of a screen that cannot be opened.
import { html } from "classroom_edu/html.js";
import { Go } from "classroom_edu/ui.js";

export default ({ view }) => html`<section class="panel narrow stack">
  <p role="alert">${view.message}</p>
  <${Go} to="accueil" class="primary">Revenir à l'accueil<//>
</section>`;
