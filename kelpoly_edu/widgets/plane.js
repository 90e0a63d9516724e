// Points are [x, y] in a card's coordinates: 200 by 200, y downwards. Angles are in degrees.
export const CENTRE = [100, 100];

export const add = (a, b) => [a[0] + b[0], a[1] + b[1]];
export const minus = (a, b) => [a[0] - b[0], a[1] - b[1]];
export const middle = (a, b) => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
export const distance = (a, b) => Math.hypot(...minus(a, b));
export const heading = (from, to) => (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;

/** The same angle, from -180 to 180. */
export const wrapped = (angle) => angle - 360 * Math.round(angle / 360);

export function turned([x, y], angle) {
  const [cos, sin] = [Math.cos, Math.sin].map((f) => f((angle * Math.PI) / 180));
  return [x * cos - y * sin, x * sin + y * cos];
}

export const towards = (from, angle, length) => add(from, turned([length, 0], angle));

/** The index of the point nearest to `at`, or -1 if none is within `reach`. */
export function nearest(points, at, reach) {
  const distances = points.map((point) => distance(point, at));
  const least = Math.min(...distances);
  return least <= reach ? distances.indexOf(least) : -1;
}

/** Item `index` of a list that goes round. */
export const around = (list, index) => list[((index % list.length) + list.length) % list.length];

/** 1 if the outline goes clockwise on the screen, -1 if not. */
export function winding(points) {
  const cross = ([x, y], at) => x * around(points, at + 1)[1] - y * around(points, at + 1)[0];
  return Math.sign(points.reduce((area, point, at) => area + cross(point, at), 0));
}
