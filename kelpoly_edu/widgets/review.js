// Between two rounds: time to check the answers, to claim, and to settle claims.
import { html } from "classroom_edu/html.js";
import { listed, unbroken } from "classroom_edu/french.js";
import { Icon, useClock } from "classroom_edu/ui.js";
import { called, Face, Stamp, useNextFocus } from "kelpoly_edu/parts.js";
import { Replay } from "kelpoly_edu/replay.js";

/** Claims on questions that the referee did not understand. */
export function Rulings({ view, play }) {
  if (!view.judge) {
    return view.rulings.length > 0 && html`<p class="kp-ruling">Une réclamation attend la décision de l'enseignant.</p>`;
  }
  return view.rulings.map(({ round, line, said, answer, holder, card }) => {
    const rule = (upheld) => play("rule", { round, line, upheld });
    return html`<div class="kp-ruling" key="${round}-${line}" role="group" aria-label="Réclamation du tour ${round + 1}">
      <${Face} card=${card} />
      <div class="grow">
        <p><b>Réclamation${view.role === "all" ? " : décidez ensemble" : `, tour ${round + 1}`}</b></p>
        <p>${unbroken(`« ${said} »`)}</p>
        <p>${view.names[holder]} a répondu <${Stamp} yes=${answer} /></p>
      </div>
      <div class="row">
        <button type="button" onClick=${() => rule(true)}>Réponse fausse : 10 points</button>
        <button type="button" onClick=${() => rule(false)}>Réponse juste</button>
      </div>
    </div>`;
  });
}

function note(view, mayClaim, now) {
  const { review, seats } = view;
  const left = review.closes_at && `${Math.max(Math.ceil(review.closes_at - now), 0)} s`;
  if (!seats.some((seat) => review.readers.includes(seat))) {
    const others = listed(review.readers.map((seat) => called(view, seat)));
    return `On attend ${others}${left ? ` (${left} au plus)` : ""}.`;
  }
  if (left) return `On n'attend plus que toi : la partie continue dans ${left}.`;
  if (review.searching) return "Une réponse est-elle fausse ? Tu n'as qu'un essai !";
  if (view.variant === "training") {
    const at = review.steps.findIndex((step) => step.proof?.wrong);
    return at < 0 ? "Cette fois, toutes les réponses étaient justes." : `La réponse ${at + 1} était fausse.`;
  }
  return mayClaim ? "Vérifie les réponses. Si l'une est fausse, réclame : 10 points !" : "Relis le tour, puis continue.";
}

export function Review({ view, play, rule }) {
  const { review, seats, sheet } = view;
  const now = useClock(review.closes_at ? 1000 : null);
  const panel = useNextFocus(`${review.searching}${review.steps.map((step) => step.claim)}`);
  const checks = seats.includes(review.guesser) || seats.includes(review.secretary);
  const mayClaim = checks && !review.upheld && (view.variant !== "training" || review.searching);
  const reading = seats.some((seat) => review.readers.includes(seat));
  const undecided = view.judge && view.rulings.length > 0;
  return html`<section class="panel kp-review" ref=${panel} tabindex="-1" aria-label="Fin du tour">
    <${Replay} view=${view} replay=${review} cards=${view.cards}
      onClaim=${mayClaim ? (line) => play("claim", { line }) : null} />
    <${Rulings} view=${view} play=${rule} />
    <div class="row kp-onwards">
      <p class="grow">${unbroken(note(view, mayClaim, now))}</p>
      ${review.searching
        ? html`<button type="button" class="primary" onClick=${() => play("waive")}>Tout est juste</button>`
        : html`<button type="button" class="big primary" disabled=${!reading || undecided} onClick=${() => play("ready")}>
            ${sheet.rows.length < sheet.length ? "Tour suivant" : "Voir le résultat"}<${Icon} name="next" />
          </button>`}
    </div>
  </section>`;
}
