import { html, useApp, useState } from "classroom_edu/html.js";
import { tab } from "classroom_edu/storage.js";
import { Choice, Options } from "classroom_edu/ui.js";

export default function NewGame({ view }) {
  const { call } = useApp();
  const [key, setKey] = useState(view.mode);
  const [wanted, setWanted] = useState(null);
  const [typed, setTyped] = useState(() => tab.get("names", {}));
  const [options, setOptions] = useState(() =>
    Object.fromEntries(view.options.map((option) => [option.key, option.value])));
  const mode = view.modes.find((m) => m.key === key) ?? view.modes[0];
  const size = mode.sizes.includes(wanted) ? wanted : mode.best;
  const noun = mode.teams ? "Équipe" : "Joueur";
  const labels = size > 1 ? Array.from({ length: size }, (_, n) => `${noun} ${n + 1}`) : [];

  function start(event) {
    event.preventDefault();
    tab.set("names", typed);
    const names = labels.map((label) => typed[label]?.trim() || label);
    call("start", { mode: mode.key, names, options });
  }

  return html`<form class="panel stack new-game" onSubmit=${start}>
    <h2>Prépare la partie</h2>
    <${Choice} label="Comment veux-tu jouer ?" value=${mode.key} onChange=${setKey}
      choices=${view.modes.map((m) => [m.key, m.label])} />
    ${mode.sizes.length > 1 && html`<${Choice} label="Combien êtes-vous ?" value=${size}
      onChange=${setWanted}
      choices=${mode.sizes.map((n) => [n, `${n} ${noun.toLowerCase()}s`])} />`}
    ${labels.length > 0 && html`<div class="new-game-names">
      ${labels.map((label) => html`<label class="field" key=${label}>${label}
        <input maxlength="40" autocomplete="off" list=${view.pupils.length ? "pupils" : null}
          placeholder=${mode.teams ? "Les deux prénoms" : "Prénom"} value=${typed[label] ?? ""}
          onInput=${(event) => setTyped({ ...typed, [label]: event.target.value })} />
      </label>`)}
      <datalist id="pupils">${view.pupils.map((name) => html`<option value=${name} />`)}</datalist>
    </div>`}
    <${Options} options=${view.options.filter((o) => !o.mode || o.mode === mode.key)}
      values=${options} onChange=${(name, value) => setOptions({ ...options, [name]: value })} />
    <button class="big primary">Commencer la partie</button>
  </form>`;
}
