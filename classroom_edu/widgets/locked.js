// Shown in place of a teacher's screen until the key is given.
import { html, useApp, useState } from "classroom_edu/html.js";

export default function Locked({ view }) {
  const { signIn } = useApp();
  const [key, setKey] = useState("");
  const submit = (event) => (event.preventDefault(), signIn(key));
  return html`<form class="panel narrow stack" onSubmit=${submit}>
    <h2>Cette page est réservée à l'enseignant</h2>
    <p>La clé est écrite dans la fenêtre où le programme a été lancé.</p>
    <label class="field">Clé de l'enseignant
      <input type="password" autocomplete="off" maxlength="100" required value=${key}
        onInput=${(event) => setKey(event.target.value)} />
    </label>
    <p role="alert" class="error">${view.problem}</p>
    <button class="primary">Ouvrir</button>
  </form>`;
}
