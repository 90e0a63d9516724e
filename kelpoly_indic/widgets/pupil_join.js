// From the class code to one's own first name.
import { html, useApp, useState } from "classroom_edu/html.js";
import { Go, Icon } from "classroom_edu/ui.js";
import { OneField } from "kelpoly_indic/one_field.js";

export function Code({ view }) {
  const [problem, setProblem] = useState(view.problem);
  return html`<section class="panel narrow stack pupil-card pupil-code" onInput=${() => setProblem("")}>
    <h2>Écris le code qui est au tableau</h2>
    <${OneField} label="Code de la classe" action="code" name="code" button="Entrer" primary
      problem=${problem} autocapitalize="characters" maxlength="12" />
  </section>`;
}

const OtherClass = () => html`<${Go} to="classe">Ce n'est pas ma classe<//>`;

export const Closed = () => html`<section class="panel narrow stack pupil-card">
  <h2>La classe est fermée</h2>
  <p>Attends que ton enseignant l'ouvre : cette page changera toute seule.</p>
  <${OtherClass} />
</section>`;

export function Names({ view }) {
  const { call } = useApp();
  const { names } = view;
  // With no class list, the only names are those of classmates who came first.
  const listed = names.some((pupil) => !pupil.here);
  const field = html`<${OneField} key="field" action="join" name="name" button="C'est moi"
    label=${listed ? "Il n'est pas dans la liste ? Écris ton prénom" : "Ton prénom"}
    primary=${!listed} autocapitalize="words" />`;
  const list = html`<div key="list" class="pupil-names">
    ${names.map(({ id, name, here }) => html`<button key=${id} class=${here ? "pupil-here" : ""}
      aria-label=${here ? `${name} (déjà là)` : null} onClick=${() => call("join", { person: id })}>
      ${here && html`<${Icon} name="check" />`}${name}
    </button>`)}
  </div>`;
  return html`<section class="panel stack page pupil-door">
    <h2>${listed ? "Touche ton prénom" : "Écris ton prénom"}</h2>
    ${listed ? [list, field] : [field, list]}
    <div class="row"><${OtherClass} /></div>
  </section>`;
}

export function Asking({ view: { request } }) {
  const { call } = useApp();
  return html`<section class="panel narrow stack pupil-card">
    <h2>Le prénom ${request.name} est déjà pris</h2>
    <p role="status">
      ${request.refused
        ? "Ton enseignant a refusé ta demande."
        : html`C'est bien toi ? Lève la main : ton enseignant doit accepter
            ${" "}<b>la demande n° ${request.number}</b>.`}
    </p>
    <p>Un autre élève a le même prénom ? Écris le tien avec la première lettre de ton nom.</p>
    <button class="big" onClick=${() => call("withdraw")}>Choisir un autre prénom</button>
  </section>`;
}
