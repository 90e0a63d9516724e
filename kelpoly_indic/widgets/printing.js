import { html, useApp, useState } from "classroom_edu/html.js";
import { Choice } from "classroom_edu/ui.js";
import { TeacherPage } from "kelpoly_indic/teacher.js";
import { Topics } from "kelpoly_indic/topics.js";

function Sheets({ view }) {
  const { call, toast } = useApp();
  const [aim, setAim] = useState(view.pupils && view.games ? "errors" : "topics");
  const [topics, setTopics] = useState([]);
  const [count, setCount] = useState(4);
  const [common, setCommon] = useState(!view.pupils);
  const [seed, setSeed] = useState(view.seed);
  const byTopic = aim === "topics";
  const single = (byTopic && common) || view.pupils < 2;

  function print(key) {
    if (byTopic && !topics.length) return toast("Choisissez d'abord au moins un thème.");
    call("exercises", { key, seed, count, common: byTopic && common, topics: byTopic ? topics : [] });
  }

  return html`<section class="panel stack">
    <h2>Fiches d'exercices</h2>
    ${view.pupils && view.games
      ? html`<${Choice} label="Sur quoi ?" value=${aim} onChange=${setAim} choices=${[
          ["errors", "Les erreurs de chaque élève"], ["topics", "Des thèmes que je choisis"]]} />`
      : html`<p>Quand les élèves auront joué, chaque fiche visera leurs propres erreurs.</p>`}
    ${byTopic && html`<${Topics} label="Thèmes" topics=${view.topics} chosen=${topics} onChange=${setTopics} />`}
    <div class="row printing-options">
      ${byTopic && view.pupils > 0 && html`<${Choice} label="Pour qui ?" value=${common} onChange=${setCommon}
        choices=${[[false, "Une fiche par élève"], [true, "Une seule, à photocopier"]]} />`}
      <${Choice} label="Longueur" value=${count} onChange=${setCount}
        choices=${[[4, "Une page"], [8, "Recto verso"]]} />
      <label class="field">Série
        <input type="number" min="0" max="999999" value=${seed}
          onInput=${(event) => setSeed(event.target.valueAsNumber)} />
      </label>
    </div>
    <div class="row">
      <button class="big primary" onClick=${() => print(false)}>
        ${single ? "Créer la fiche" : `Créer les ${view.pupils} fiches`}
      </button>
      <button class="big" onClick=${() => print(true)}>
        ${single ? "Créer le corrigé" : "Créer les corrigés"}
      </button>
    </div>
    <p class="soft">
      ${"Vous recevez un fichier PDF à imprimer. Pour d'autres exercices, changez le numéro de série. " +
      "Pour retrouver les corrigés plus tard, reprenez les mêmes choix et le numéro écrit au bas des fiches."}
    </p>
  </section>`;
}

export default function Printing({ view }) {
  const { call } = useApp();
  const games = [...new Set(view.files.map(([, game]) => game))];
  const batches = [1, 10, view.games].filter((n, at, all) => n && n <= view.games && all.indexOf(n) === at);
  return html`<${TeacherPage}>
    <${Sheets} view=${view} />
    <div class="tiles">
      ${games.map((game) => html`<section class="panel stack">
        <h2>Jouer à ${game} sur papier</h2>
        ${view.files.filter((file) => file[1] === game).map(([name, , title]) =>
          html`<button onClick=${() => call("file", { name })}>${title}</button>`)}
      </section>`)}
      <section class="panel stack">
        <h2>Feuilles de marque remplies</h2>
        ${batches.map((count) => html`<button onClick=${() => call("filled", { count })}>
          ${count > 1 ? `Les ${count} dernières parties` : "La dernière partie"}
        </button>`)}
        ${!view.games && html`<p>Il n'y a pas encore de partie de Kelpolygones.</p>`}
      </section>
    </div>
  <//>`;
}
