import { html } from "classroom_edu/html.js";

export const toggled = (items, item) =>
  items.includes(item) ? items.filter((other) => other !== item) : [...items, item];

/** Any number of `[key, title]` topics. */
export const Topics = ({ label, topics, chosen, onChange }) => html`<fieldset class="choice">
  <legend>${label}</legend>
  ${topics.map(([key, title]) => html`<label class="button">
    <input type="checkbox" checked=${chosen.includes(key)}
      onChange=${() => onChange(toggled(chosen, key))} />${title}
  </label>`)}
</fieldset>`;
