// Drawing on squared paper: each tap, or Enter on the cursor, places the next vertex.
import { html, useState } from "classroom_edu/html.js";
import { Svg } from "classroom_edu/ui.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

export default function AnswerGrid({ picture, answer, onChange }) {
  const { grid } = picture;
  const { vertices = [] } = answer;
  const [cursor, setCursor] = useState({ x: 1, y: 1 });
  const node = (x, y) => {
    const [column, row] = [x, y].map((value) => Math.min(Math.max(Math.round(value), 0), grid));
    return { x: column, y: row };
  };

  function tap(event) {
    const box = event.currentTarget.getBoundingClientRect();
    const scaled = (pixels) => (pixels / box.width) * (grid + 1) - 0.5;
    const byKeyboard = event.detail === 0;
    const at = byKeyboard ? cursor : node(scaled(event.clientX - box.left), scaled(box.bottom - event.clientY));
    setCursor(at);
    const taken = vertices.some(({ x, y }) => x === at.x && y === at.y);
    if (!taken && vertices.length < 4) onChange({ vertices: [...vertices, at] });
  }
  function press(event) {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    setCursor(node(cursor.x + step[0], cursor.y + step[1]));
  }

  return html`<button type="button" class="kp-answer kp-squared" onClick=${tap} onKeyDown=${press}
      disabled=${!onChange}
      aria-label="Quadrillage : colonne ${cursor.x}, ligne ${cursor.y}. Déplace-toi avec les flèches.">
      <${Svg} markup=${picture.svg} aria-hidden="true" />
      <svg viewBox="-.5 -.5 ${grid + 1} ${grid + 1}" aria-hidden="true">
        <polygon points=${vertices.map(({ x, y }) => `${x},${grid - y}`).join(" ")} />
        ${vertices.map(({ x, y }) => html`<circle cx=${x} cy=${grid - y} r=".14" />`)}
        <circle class="kp-cursor" cx=${cursor.x} cy=${grid - cursor.y} r=".3" />
      </svg>
    </button>
    ${onChange && html`<p class="soft">Touche les sommets un par un, en faisant le tour de ta figure.</p>
    <button type="button" onClick=${() => onChange({ vertices: vertices.slice(0, -1) })}>
      Enlever le dernier sommet
    </button>`}`;
}
