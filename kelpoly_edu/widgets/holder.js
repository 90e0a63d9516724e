// The holder's side: the mystery card, and OUI or NON.
import { html, useEffect, useState } from "classroom_edu/html.js";
import { counted } from "classroom_edu/french.js";
import { Dialog, Icon } from "classroom_edu/ui.js";
import { LastAnswer } from "kelpoly_edu/ask.js";
import { Asked, called, Face, useNextFocus } from "kelpoly_edu/parts.js";
import { Workbench } from "kelpoly_edu/workbench.js";

function YesNo({ round, play, onDone }) {
  const answer = (yes) => (event) => {
    if (event.detail > 1) return; // A double tap would also answer the computer's next question.
    onDone?.();
    play("answer", { yes, asked: round.asked });
  };
  return html`<div class="kp-yesno">
    <button type="button" class="big yes" onClick=${answer(true)}>OUI</button>
    <button type="button" class="big no" onClick=${answer(false)}>NON</button>
  </div>`;
}

/** On a shared screen the card is fetched for each look, and forgotten after it. */
function Peek({ query, onClose, children }) {
  const [card, setCard] = useState(null);
  useEffect(() => void query("mystery").then((found) => (found ? setCard(found) : onClose())), []);
  return html`<${Dialog} title="La carte mystère" class="kp-closeup" onClose=${onClose}>
    ${card ? html`<${Workbench} card=${card} />` : html`<div class="kp-bench"></div>`}
    ${children}
  <//>`;
}

const lookAway = (view) =>
  view.robots.includes(view.round.guesser)
    ? "L'ordinateur ne regarde pas : il ne connaîtra que les réponses."
    : `${view.names[view.round.guesser]}, ne regarde pas !`;

export function PassTablet({ view, play, query }) {
  const { holder, guesser, secretary, index } = view.round;
  const [looking, setLooking] = useState(false);
  const button = useNextFocus(index);
  return html`<section class="kp-pass">
    <div class="kp-big-back" aria-hidden="true">?</div>
    <h2>${view.mode === "projector"
      ? "À la classe de cacher une carte"
      : `Passe la tablette à ${called(view, holder)}`}</h2>
    <p>${lookAway(view)}</p>
    <button type="button" ref=${button} class="big primary" onClick=${() => setLooking(true)}>
      <${Icon} name="eye" />Voir la carte mystère
    </button>
    <p class="row kp-centred">
      <span class="badge">Tour ${index + 1}</span>
      <span class="badge">${view.names[holder]} cache</span>
      <span class="badge">${view.names[guesser]} devine</span>
      ${secretary !== null && html`<span class="badge">${view.names[secretary]} écrit</span>`}
    </p>
    ${looking && html`<${Peek} query=${query} onClose=${() => setLooking(false)}>
      <button type="button" class="big primary" onClick=${() => (setLooking(false), play("seen"))}>
        Cacher la carte et jouer
      </button>
    <//>`}
  </section>`;
}

/** Answering on a shared screen, where the card is shown only behind a warning. */
export function SharedAnswer({ view, play, query }) {
  const { round } = view;
  const [step, setStep] = useState(null);
  const close = () => setStep(null);
  return html`<div class="row">
    <${YesNo} round=${round} play=${play} />
    <button type="button" onClick=${() => setStep("warn")}><${Icon} name="eye" />Revoir la carte mystère</button>
    ${step === "warn" && html`<${Dialog} title=${lookAway(view)} onClose=${close}>
      <button type="button" class="big primary" onClick=${() => setStep("look")}>Voir la carte mystère</button>
    <//>`}
    ${step === "look" && html`<${Peek} query=${query} onClose=${close}>
      <div class="row">
        <div class="grow"><${Asked} line=${round.lines.at(-1)} /></div>
        <${YesNo} round=${round} play=${play} onDone=${close} />
      </div>
    <//>`}
  </div>`;
}

/** The holder's own screen. */
export function Holder({ view, play }) {
  const { round, phase } = view;
  const line = round.lines.at(-1);
  const guesser = view.names[round.guesser];
  const panel = useNextFocus(round.asked);
  const left = view.cards.length - round.down.length;
  const waiting = phase === "name" ? "va proposer une carte" : "réfléchit";
  return html`<div class="kp-bar">
      <h2 class="kp-order" aria-live="polite">${phase === "answer"
        ? "Regarde bien ta carte mystère, puis réponds."
        : `Cache ton écran et étudie ta carte mystère. ${guesser} ${waiting}…`}</h2>
    </div>
    <div class="panel kp-held"><${Workbench} card=${round.mystery} /></div>
    <div class="panel kp-talk kp-holder-talk" ref=${panel} tabindex="-1">
      <div class="grow" role="status">${phase === "answer"
        ? html`<div key=${round.asked} class="kp-new">
            <p class="soft kp-small">${guesser} demande (question ${round.lines.length} sur 5) :</p>
            <${Asked} line=${line} />
          </div>`
        : line
          ? html`<${LastAnswer} line=${line} />`
          : html`<p>Vérifie ses angles et ses côtés : une mauvaise réponse donne 10 points à ${called(view, round.guesser)} !</p>`}
      </div>
      ${phase === "answer" && html`<${YesNo} round=${round} play=${play} />`}
    </div>
    <div class="kp-strip" role="img" aria-label="${guesser} a encore ${counted(left, "carte")} en jeu">
      ${view.cards.map((card) => html`<${Face} key=${card.number} card=${card}
        class=${round.down.includes(card.number) ? "kp-out" : ""} />`)}
    </div>
    <p class="kp-small kp-caption" aria-hidden="true">${guesser} a encore ${counted(left, "carte")} en jeu.</p>`;
}
