// The two piles that a question makes.
import { html } from "classroom_edu/html.js";
import { counted, listed } from "classroom_edu/french.js";
import { Face } from "kelpoly_edu/parts.js";

/** `view` has `cards`, `yes` and `no`. `kept` is the answer given; `starred`, the mystery card. */
export default function Split({ view, kept = null, starred = null }) {
  const byNumber = Object.fromEntries(view.cards.map((card) => [card.number, card]));
  const pile = (yes, numbers) => html`<div style="--cards: ${Math.max(numbers.length, 3)}"
    class="kp-pile ${yes ? "kp-pile-yes" : "kp-pile-no"} ${kept === !yes ? "kp-dropped" : ""}">
    <p><b>${yes ? "OUI" : "NON"}</b> : ${counted(numbers.length, "carte")}${kept === !yes && numbers.length > 0 && " à retourner"}</p>
    <div role="img" aria-label=${numbers.length ? `Figures n° ${listed(numbers)}` : "Aucune figure"}>
      ${numbers.map((number) => html`<${Face} key=${number} card=${byNumber[number]}
        class=${number === starred ? "kp-starred" : ""} />`)}
    </div>
  </div>`;
  return html`<div class="kp-split">${pile(true, view.yes)}${pile(false, view.no)}</div>`;
}
