// The set square, the compass and the fold. Each lies on the card in a `pose`, and has:
//   start(points) -> pose; grip(pose, at, points) -> what a finger took hold of;
//   drag(pose, grip, at, points) -> pose; steps: [label, (pose, points) -> pose], for the keyboard;
//   seen(pose, points) -> what the eye sees, in words. The conclusion is left to the pupil.
import { html } from "classroom_edu/html.js";
import {
  add, around, distance, heading, middle, minus, nearest, towards, turned, winding, wrapped,
} from "kelpoly_edu/plane.js";

const SNAP = 15;
const GRIP = 20;
// Coordinates are rounded to 0.01; the hardest deck's near misses are over ten times these.
const SAME_LENGTH = 0.1;
const SAME_ANGLE = 0.1;
const LEG = 84;

const Handle = ({ at }) => html`<circle class="kp-handle" cx=${at[0]} cy=${at[1]} r="6.5" />`;

/** In the corner `vertex`, the long edge along the next side (`way` 1) or the previous (-1). */
function squareOn(points, vertex, way) {
  const at = around(points, vertex);
  const angle = heading(at, around(points, vertex + way));
  return { at, angle, way, face: way * winding(points), vertex: points.indexOf(at) };
}

const setSquare = {
  label: "Équerre",
  icon: "M4 3v18h16zM8 13v4h4z",
  help: "Fais glisser le coin de l'équerre sur un sommet.",
  start: () => ({ at: [24, 176], angle: 0, way: 1, face: -1, vertex: -1 }),
  grip(pose, at, points) {
    if (nearest(points, at, SNAP / 2) >= 0) return [0, 0];
    if (distance(at, towards(pose.at, pose.angle, LEG)) < GRIP) return "tip";
    const [x, y] = turned(minus(at, pose.at), -pose.angle);
    const inside = x > 0 && y * pose.face > 0 && x + (y * pose.face) / 0.7 < LEG;
    return inside ? minus(pose.at, at) : [0, 0];
  },
  drag(pose, grip, at, points) {
    if (grip === "tip") {
      const angle = heading(pose.at, at);
      const fits = pose.vertex < 0 ? [] : [1, -1].map((way) => squareOn(points, pose.vertex, way));
      return fits.find((fit) => Math.abs(wrapped(fit.angle - angle)) < 8) ?? { ...pose, angle };
    }
    const corner = add(at, grip);
    const vertex = nearest(points, corner, SNAP);
    return vertex < 0 ? { ...pose, at: corner, vertex } : squareOn(points, vertex, pose.way);
  },
  steps: [
    [() => "Sommet suivant", (pose, points) => squareOn(points, pose.vertex + 1, pose.way)],
    [() => "Autre côté", (pose, points) => squareOn(points, Math.max(pose.vertex, 0), -pose.way)],
  ],
  seen(pose, points) {
    if (pose.vertex < 0 || pose.angle !== squareOn(points, pose.vertex, pose.way).angle) return "";
    const other = heading(pose.at, around(points, pose.vertex - pose.way));
    const gap = ((pose.face * (other - pose.angle) + 720) % 360) - 90;
    if (Math.abs(gap) < SAME_ANGLE) return "Les deux côtés longent l'équerre.";
    return gap > 0 ? "Il reste un espace entre l'équerre et le côté." : "L'équerre cache un côté.";
  },
  Drawing: ({ pose }) => html`<g class="kp-square"
    transform="translate(${pose.at.join(" ")}) rotate(${pose.angle}) scale(1 ${pose.face})">
    <path d="M0 0H${LEG}L0 ${0.7 * LEG}zM14 14V32L40 14z" />
    <path class="kp-corner" d="M0 0h8v8H0z" />
    <${Handle} at=${[LEG, 0]} />
  </g>`,
};

/** The needle on a vertex, the pencil towards the one `reach` further on; `span` opens it. */
function compassOn(points, vertex, reach, span) {
  const [at, target] = [around(points, vertex), around(points, vertex + reach)];
  const opening = span ?? distance(at, target);
  return { at, angle: heading(at, target), span: opening, reach, vertex: points.indexOf(at) };
}
const pencil = (pose) => towards(pose.at, pose.angle, pose.span);
const onCircle = (pose, points) =>
  points.filter((point) => Math.abs(distance(point, pose.at) - pose.span) < SAME_LENGTH);

const compass = {
  label: "Compas",
  icon: "M12 2v4M12 6L5 21M12 6l7 15M8 15h8",
  help: "Tire le crayon pour ouvrir le compas. Tire la pointe pour reporter la longueur.",
  start: (points) => compassOn(points, 0, 1),
  grip: (pose, at) => (distance(at, pencil(pose)) < GRIP ? "pencil" : "needle"),
  drag(pose, grip, at, points) {
    const vertex = nearest(points, at, SNAP);
    if (grip === "needle") {
      return vertex < 0 ? { ...pose, at, vertex } : compassOn(points, vertex, pose.reach, pose.span);
    }
    const tip = points[vertex] ?? at;
    if (distance(pose.at, tip) < SNAP) return pose;
    const reach = vertex < 0 || pose.vertex < 0 ? pose.reach : vertex - pose.vertex;
    const forward = (reach + points.length) % points.length;
    return { ...pose, angle: heading(pose.at, tip), span: distance(pose.at, tip), reach: forward };
  },
  steps: [
    [
      () => "Reporter plus loin",
      (pose, points) => compassOn(points, pose.vertex + 1, pose.reach, pose.span),
    ],
    [
      () => "Changer l'écartement",
      (pose, points) => {
        const vertex = Math.max(pose.vertex, 0);
        const there = distance(pencil(pose), around(points, vertex + pose.reach)) < SAME_LENGTH;
        return compassOn(points, vertex, there ? (pose.reach % (points.length - 1)) + 1 : pose.reach);
      },
    ],
  ],
  seen(pose, points) {
    if (pose.vertex < 0) return "";
    const count = onCircle(pose, points).length;
    if (!count) return "Le cercle ne passe par aucun sommet.";
    return `Le cercle passe par ${["un sommet", "deux sommets", "trois sommets"][count - 1]}.`;
  },
  Drawing({ pose, points }) {
    const tip = pencil(pose);
    const rise = Math.sqrt(Math.max(95 ** 2 - (pose.span / 2) ** 2, 400)) * 0.6;
    const hinge = towards(middle(pose.at, tip), pose.angle + 90 * winding(points), rise);
    return html`<g class="kp-compass">
      <circle class="kp-trace" cx=${pose.at[0]} cy=${pose.at[1]} r=${pose.span} />
      <path class="kp-legs" d="M${pose.at}L${hinge}L${tip}" />
      <path class="kp-pencil" d="M${tip}L${towards(tip, heading(tip, hinge), 26)}" />
      <circle class="kp-hinge" cx=${hinge[0]} cy=${hinge[1]} r="4.5" />
      <${Handle} at=${pose.at} /><${Handle} at=${tip} />
      ${onCircle(pose, points).map(([x, y]) => html`<circle class="kp-hit" cx=${x} cy=${y} r="3" />`)}
    </g>`;
  },
};

/** Vertices and middles of sides, in turn. An axis always joins two that face each other. */
const landmarks = (points) =>
  points.flatMap((point, at) => [point, middle(point, around(points, at + 1))]);

function foldOn(points, index) {
  const ends = [index, index + points.length].map((at) => around(landmarks(points), at));
  return { ends, index, folded: false };
}
const inFold = ([a, b], points) => points.map((point) => turned(minus(point, a), -heading(a, b)));

const fold = {
  label: "Pliage",
  icon: "M12 2v3M12 9v2M12 15v2M12 20v2M8 7l-6 11h6zM16 7l6 11h-6z",
  help: "Place les deux bouts du pli, puis plie la figure.",
  start: (points) => foldOn(points, 0),
  grip: (pose, at) => nearest(pose.ends, at, Infinity),
  drag(pose, grip, at, points) {
    const marks = landmarks(points);
    const end = marks[nearest(marks, at, SNAP)] ?? at;
    if (distance(end, pose.ends[1 - grip]) < SNAP / 2) return pose;
    return { ...pose, folded: false, ends: pose.ends.map((old, n) => (n === grip ? end : old)) };
  },
  steps: [
    [(pose) => (pose.folded ? "Déplier" : "Plier"), (pose) => ({ ...pose, folded: !pose.folded })],
    [() => "Autre pli", (pose, points) => foldOn(points, pose.index + 1)],
  ],
  seen(pose, points) {
    if (!pose.folded) return "";
    const flat = inFold(pose.ends, points);
    const match = flat.every(([x, y]) => nearest(flat, [x, -y], 2 * SAME_LENGTH) >= 0);
    return match ? "Les deux parties se superposent." : "Une partie dépasse de l'autre.";
  },
  Drawing({ pose, points }) {
    const [a, b] = pose.ends;
    const outline = inFold(pose.ends, points).join(" ");
    const half = (top) => html`<svg x="-400" y=${top} width="800" height="400"
      viewBox="-400 ${top} 800 400"><polygon points=${outline} /></svg>`;
    return html`<g class="kp-fold ${pose.folded ? "kp-folded" : ""}">
      <g transform="translate(${a.join(" ")}) rotate(${heading(a, b)})">
        <g class="kp-half">${half(0)}</g>
        <g class="kp-half kp-flap">${half(-400)}</g>
        <path class="kp-crease" d="M-400 0H400" />
      </g>
      ${landmarks(points).map(([x, y]) => html`<circle class="kp-hit" cx=${x} cy=${y} r="1.6" />`)}
      <${Handle} at=${a} /><${Handle} at=${b} />
    </g>`;
  },
};

export const INSTRUMENTS = { setSquare, compass, fold };
