import { html, useApp, useState } from "classroom_edu/html.js";
import { counted } from "classroom_edu/french.js";
import { tab } from "classroom_edu/storage.js";
import { Go, Icon } from "classroom_edu/ui.js";

export default function HandIn({ view }) {
  const { attempt } = useApp();
  const [name, setName] = useState(view.name || tab.get("hand-in-name", ""));
  const [reply, setReply] = useState({});
  const work = [
    view.games && counted(view.games, "partie"),
    view.exercises && counted(view.exercises, "série d'exercices", "séries d'exercices"),
  ].filter(Boolean).join(" et ");
  async function submit(event) {
    event.preventDefault();
    tab.set("hand-in-name", name);
    setReply(await attempt("download", { name }));
  }
  return html`<form class="panel narrow stack" onSubmit=${submit}>
    <h2>${work ? `Tu as ${work} à rendre.` : "Il n'y a encore rien à rendre."}</h2>
    ${view.practice && html`<p>
      <${Icon} name="warning" /> Ici, ton travail s'efface quand tu fermes la page ou que tu la laisses trop longtemps.
    </p>`}
    ${view.heldBack && html`<p class="soft">
      Un tour ou une enquête que tu n'as pas fini ne sera pas dans le fichier.
    </p>`}
    ${work && html`<label class="field">
        Ton prénom et la première lettre de ton nom
        <input value=${name} maxlength="40" autocomplete="off" onInput=${(e) => setName(e.target.value)} />
      </label>
      <button class="big primary">Télécharger mon travail</button>`}
    <div role="status">
      ${reply.error && html`<p class="error">${reply.error}</p>`}
      ${reply.result && html`<p>
        <${Icon} name="check" /> Le fichier <strong>${reply.result.download.name}</strong> est dans tes téléchargements. Envoie-le à ton enseignant.
      </p>`}
    </div>
    <div class="row">
      <${Go} to="parties">Reprendre une partie<//>
      <${Go} to="accueil">Retourner aux jeux<//>
    </div>
  </form>`;
}
