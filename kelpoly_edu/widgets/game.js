// Kelpolygones: one screen for each role and moment, beside the score sheet.
import { html, useEffect, useRef, useState } from "classroom_edu/html.js";
import { counted, listed, unbroken } from "classroom_edu/french.js";
import { Dialog } from "classroom_edu/ui.js";
import { Ask, Hint, LastAnswer, Pending } from "kelpoly_edu/ask.js";
import { Board } from "kelpoly_edu/board.js";
import { Help } from "kelpoly_edu/help.js";
import { Holder, PassTablet, SharedAnswer } from "kelpoly_edu/holder.js";
import { called, isMe, useNextFocus } from "kelpoly_edu/parts.js";
import { PastRound } from "kelpoly_edu/replay.js";
import { Review, Rulings } from "kelpoly_edu/review.js";
import { Lines, Scores, Sheet, WholeSheet } from "kelpoly_edu/sheet.js";

const CUP = "M7 3h10v6a5 5 0 01-10 0zM7 5H3c0 4 2 6 4.500 6M17 5h4c0 4-2 6-4.500 6M12 14v4M8 21h8v-3H8z";

/** The one thing to do now. */
function order(view) {
  const { round, phase, role, names } = view;
  const started = round.lines.some((line) => line.answer !== null);
  if (role === "secretary") {
    return started ? "Tu es secrétaire : retourne toi aussi les cartes éliminées." : "Tu es secrétaire : suis bien les questions.";
  }
  if (phase === "answer") {
    const holds = view.seats.includes(round.holder);
    return holds ? `${names[round.holder]}, réponds à la question.` : `${names[round.holder]} regarde sa carte…`;
  }
  let task = started ? "retourne les cartes éliminées, puis continue." : "pose une question.";
  if (phase === "name") task = "retourne les cartes éliminées, puis propose une carte.";
  if (role !== "all") return task[0].toUpperCase() + task.slice(1);
  const writer = round.secretary ?? round.holder;
  return `${names[round.guesser]}, ${task}${started ? "" : ` ${names[writer]} l'écrit.`}`;
}

function welcome(view) {
  const { round } = view;
  const hider = `${view.names[round.holder]} cache une de ces ${view.cards.length} cartes.`;
  if (view.variant === "training") return `${hider} Attention : une de ses réponses sera peut-être fausse !`;
  if (view.role === "secretary") return `${hider} Trouveras-tu avant ${called(view, round.guesser)} ?`;
  return `${hider} Tu as cinq questions pour la trouver !`;
}

/** Under the cards: the latest answer, and the next question. */
function Talk({ view, play, ...queries }) {
  const { round, phase, seats } = view;
  const line = round.lines.at(-1);
  const guesses = seats.includes(round.guesser);
  const panel = useNextFocus(phase, phase === "name");
  const latest = html`<div role="status" class="kp-latest">${line
    ? html`<${LastAnswer} key=${round.lines.length} line=${line} />`
    : html`<p class="kp-said">${unbroken(welcome(view))}</p>`}</div>`;
  let content = latest;
  if (phase === "answer") {
    const previous = !guesses && round.lines.at(-2);
    content = html`${previous && html`<${LastAnswer} line=${previous} />`}
    <${Pending} round=${round} play=${play} mayChange=${guesses}>
      ${seats.includes(round.holder) && html`<${SharedAnswer} view=${view} play=${play} ...${queries} />`}
    <//>`;
  } else if (guesses && phase === "ask") {
    content = html`<${Ask} view=${view} play=${play} ...${queries}>${latest}<//>`;
  } else if (guesses) {
    content = html`${latest}<p>C'était la dernière question. Propose une carte !</p>
      <${Hint} round=${round} play=${play} />`;
  }
  return html`<div class="panel kp-talk ${guesses ? "kp-asking" : ""}" ref=${panel} tabindex="-1">
    ${content}
    ${round.prediction && html`<p>Ton pronostic secret : la figure n° ${round.prediction}.</p>`}
  </div>`;
}

function Round({ view, play, ...queries }) {
  const move = (action, args) => play(action, { ...args, round: view.round.index });
  const props = { view, play: move, ...queries };
  if (view.phase === "review") return html`<${Review} ...${props} rule=${play} />`;
  if (view.phase === "pass") return html`<${PassTablet} ...${props} />`;
  if (view.round.mystery) return html`<${Holder} ...${props} />`;
  return html`<${Board} ...${props} order=${order(view)} /><${Talk} ...${props} />`;
}

function Winners({ view, after }) {
  const { winners, totals } = view.sheet;
  const panel = useNextFocus(null);
  const names = listed(winners.map((seat) => view.names[seat]));
  let news = isMe(view, winners[0]) ? "Bravo, tu gagnes la partie !" : `${names} gagne la partie !`;
  if (winners.length > 1) news = `Égalité : ${names} gagnent !`;
  return html`<section class="panel kp-winners" ref=${panel} tabindex="-1" aria-label="Résultat">
    <svg class="kp-cup" viewBox="0 0 24 24" aria-hidden="true"><path d=${CUP} /></svg>
    <div class="grow">
      <h2>${unbroken(news)}</h2>
      <p>${view.names.map((name, seat) => `${name} : ${counted(totals[seat], "point")}`).join(" · ")}</p>
    </div>
    ${after}
  </section>`;
}

export default function Game({ view, after, compact, play, query, tryQuery }) {
  const [whole, setWhole] = useState(false);
  const [past, setPast] = useState(null);
  const table = useRef();
  // On a phone, the button that leads on is far below what comes next.
  useEffect(() => {
    table.current?.closest("main").scrollTo(0, 0);
  }, [view.round?.index, view.phase === "review"]);
  const rulings = html`<${Rulings} view=${view} play=${play} />`;
  if (compact) {
    return html`<div class="kp-compact">${rulings}<div class="kp-sheet"><${Scores} view=${view} /></div></div>`;
  }
  const wholeSheet = html`<${WholeSheet} view=${view} onReplay=${setPast} />`;
  const replay = past !== null &&
    html`<${PastRound} view=${view} index=${past} query=${query} onClose=${() => setPast(null)} />`;
  if (!view.round) {
    return html`<div class="page stack" ref=${view.role === "watcher" ? null : table}>
      ${view.phase === "finished" && html`<${Winners} view=${view} after=${after} />`}
      ${rulings}${wholeSheet}${replay}
    </div>`;
  }
  return html`<div class="kp-table" ref=${table}>
    <div class="kp-play">
      <${Round} key=${view.round.index} view=${view} play=${play} query=${query} tryQuery=${tryQuery} />
    </div>
    <${Sheet} view=${view}>
      <${Lines} view=${view} index=${view.round.index} />
      <div class="kp-sheet-foot">
        <button type="button" onClick=${() => setWhole(true)}>Toute la feuille</button>
        <${Help} />
      </div>
    <//>
    ${whole && html`<${Dialog} title="Toute la feuille" class="kp-whole-dialog" onClose=${() => setWhole(false)}>
      ${wholeSheet}
    <//>`}
    ${replay}
  </div>`;
}
