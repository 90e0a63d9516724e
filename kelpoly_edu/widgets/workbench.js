// An enlarged card that can be turned, and checked with instruments.
import { html, useRef, useState } from "classroom_edu/html.js";
import { Icon } from "classroom_edu/ui.js";
import { INSTRUMENTS } from "kelpoly_edu/instruments.js";
import { around, CENTRE, heading, winding, wrapped } from "kelpoly_edu/plane.js";

/** The turns that lay the figure on each of its sides. */
const restingTurns = (points) =>
  points.map((point, at) => 90 + 90 * winding(points) - heading(point, around(points, at + 1)));

// Its pose is the card's own turn, and it is held in the coordinates of the table.
const hand = {
  label: "Tourner",
  icon: "M20 12a8 8 0 11-3-6.2M18 2v5h-5",
  help: "Fais tourner la carte, ou choisis un instrument.",
  start: () => 0,
  grip: (turn, at) => turn - heading(CENTRE, at),
  drag(_, grip, at, points) {
    const turn = grip + heading(CENTRE, at);
    return restingTurns(points).find((rest) => Math.abs(wrapped(rest - turn)) < 4) ?? turn;
  },
  steps: [
    [() => "Tourner un peu", (turn) => turn + 15],
    [
      () => "Poser sur un côté",
      (turn, points) =>
        turn + Math.min(...restingTurns(points).map((rest) => wrapped(rest - turn - 181) + 181)),
    ],
  ],
  seen: () => "",
  Drawing: () => null,
};
const TOOLS = { hand, ...INSTRUMENTS };

function Bench({ card, choice, setChoice }) {
  const { points } = card;
  const [poses, setPoses] = useState({});
  const [hidden, setHidden] = useState([]);
  const [stage, turning, held] = [useRef(), useRef(), useRef(null)];
  const tool = TOOLS[choice];
  const pose = poses[choice] ?? tool.start(points);
  const change = (next) =>
    setPoses((old) => ({ ...old, [choice]: next(old[choice] ?? tool.start(points)) }));

  function place(event) {
    const frame = (tool === hand ? stage : turning).current.getScreenCTM().inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(frame);
    return [x, y].map((value) => Math.min(Math.max(value, -18), 218));
  }
  function move(event) {
    if (held.current?.id !== event.pointerId) return;
    const [{ grip }, at] = [held.current, place(event)];
    change((old) => tool.drag(old, grip, at, points));
  }
  function take(event) {
    if (held.current || event.button) return;
    stage.current.setPointerCapture(event.pointerId);
    held.current = { id: event.pointerId, grip: tool.grip(pose, place(event), points) };
    move(event);
  }
  const drop = (event) => held.current?.id === event.pointerId && (held.current = null);
  const toggle = (key) =>
    setHidden(hidden.includes(key) ? hidden.filter((other) => other !== key) : [...hidden, key]);

  return html`<div class="kp-bench-layout">
    <div class="kp-stage" data-hidden=${hidden.join(" ")}>
      <svg ref=${stage} viewBox="-22 -22 244 244" role="img" aria-label="La figure agrandie"
        class=${pose.folded ? "kp-folding" : ""} onPointerDown=${take} onPointerMove=${move}
        onPointerUp=${drop} onPointerCancel=${drop}>
        <g ref=${turning} class="kp-turning" transform="rotate(${poses.hand ?? 0} 100 100)">
          <rect class="kp-blank" x="-4" y="-4" width="208" height="208" rx="30" />
          ${card.number && html`<text x="10" y="21">${card.number}</text>`}
          <svg class="kp-drawn" width="200" height="200" viewBox="0 0 200 200"
            dangerouslySetInnerHTML=${{ __html: card.svg }} />
          <${tool.Drawing} pose=${pose} points=${points} />
        </g>
      </svg>
    </div>
    <div class="kp-tools">
      <div class="kp-toolbox" role="group" aria-label="Instruments">
        ${Object.entries(TOOLS).map(([key, { label, icon }]) => html`<button type="button"
          aria-pressed=${key === choice} onClick=${() => setChoice(key)}>
          <${Icon} path=${icon} />${label}
        </button>`)}
      </div>
      <div class="kp-steps">
        ${tool.steps.map(([label, step]) => html`<button type="button"
          onClick=${() => change((old) => step(old, points))}>${label(pose)}</button>`)}
      </div>
      <p class="kp-seen" role="status">${tool.seen(pose, points)}</p>
      <p class="soft kp-small">${tool.help}</p>
      ${card.layers.length > 0 && html`<details class="kp-layers">
        <summary>Codage</summary>
        ${card.layers.map(([key, title]) => html`<label>
          <input type="checkbox" checked=${!hidden.includes(key)} onChange=${() => toggle(key)} />
          ${title}
        </label>`)}
      </details>`}
    </div>
  </div>`;
}

/** `card` comes from `card_view`. It fills its parent, and keeps its tool from card to card. */
export function Workbench({ card }) {
  const [choice, setChoice] = useState("hand");
  return html`<div class="kp-bench">
    <${Bench} key=${card.points.join()} card=${card} choice=${choice} setChoice=${setChoice} />
  </div>`;
}
