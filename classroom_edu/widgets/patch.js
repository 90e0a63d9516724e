/** Applies a change made by patch.py. Whatever did not change keeps its identity. */
export function patched(old, change) {
  if ("set" in change) return change.set;
  const next = Array.isArray(old) ? old.slice(0, change.length) : { ...old };
  for (const [key, inner] of Object.entries(change.in)) next[key] = patched(old[key], inner);
  for (const key of change.gone ?? []) delete next[key];
  return next;
}
