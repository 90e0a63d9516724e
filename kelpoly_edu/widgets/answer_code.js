// Coding a figure: a tap on a corner marks a right angle, a tap on a side adds a stroke.
import { html } from "classroom_edu/html.js";
import { Svg } from "classroom_edu/ui.js";

const STROKES = [[], [0], [-2.5, 2.5]];
const STROKE_NAMES = ["sans trait", "un trait", "deux traits"];

function towards([x, y], [toX, toY], length) {
  const share = length / Math.hypot(toX - x, toY - y);
  return [(toX - x) * share, (toY - y) * share];
}

const place = ([x, y]) => ({ left: `${x / 2}%`, top: `${y / 2}%` });

export default function AnswerCode({ picture, answer, onChange }) {
  const { points } = picture;
  const { right = [], sides = points.map(() => 0) } = answer;
  const corner = (at) => points[(at + points.length) % points.length];
  const middle = (at) => corner(at).map((value, axis) => (value + corner(at + 1)[axis]) / 2);

  const squares = right.map((at) => {
    const [a, b] = [towards(corner(at), corner(at + 1), 13), towards(corner(at), corner(at - 1), 13)];
    return `M${corner(at)}m${a}l${b}l${a.map((value) => -value)}`;
  });
  const strokes = sides.flatMap((count, at) => {
    const [x, y] = towards(corner(at), corner(at + 1), 1);
    return STROKES[count].map((shift) =>
      `M${middle(at)}m${shift * x - 7 * y},${shift * y + 7 * x}l${14 * y},${-14 * x}`);
  });
  const markCorner = (at) => onChange({
    sides, right: right.includes(at) ? right.filter((other) => other !== at) : [...right, at],
  });
  const markSide = (at) => onChange({ right, sides: sides.map((n, side) => (side === at ? (n + 1) % 3 : n)) });

  return html`<div class="kp-answer">
      <${Svg} markup=${picture.svg} aria-hidden="true" />
      <svg viewBox="0 0 200 200" aria-hidden="true"><path d=${[...squares, ...strokes].join("")} /></svg>
      ${onChange && points.map((point, at) => html`
        <button type="button" style=${place(point)} aria-label="Angle ${at + 1} droit"
          aria-pressed=${right.includes(at)} onClick=${() => markCorner(at)} />
        <button type="button" style=${place(middle(at))} onClick=${() => markSide(at)}
          aria-label="Côté ${at + 1} : ${STROKE_NAMES[sides[at]]}" />`)}
    </div>
    ${onChange && html`<p class="soft">Touche les ronds pour coder la figure.</p>`}`;
}
