// Walks each piece from where it stood to where it now stands, by way of the spaces that the server names.
const ROLL = 550,
  STEP = 170,
  LONGEST = 2200;

export const places = (root) =>
  new Map([...root.querySelectorAll(".pawn")].map((pawn) => [pawn.id, pawn.style.transform]));

/** Gives the milliseconds until all have arrived. */
export function travel(root, stood, afterThrow) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return 0;
  const trails = JSON.parse(root.dataset.trails || "{}");
  const delay = afterThrow ? ROLL : 0;
  let longest = 0;
  for (const pawn of root.querySelectorAll(".pawn")) {
    const from = stood.get(pawn.id),
      trail = trails[pawn.id] || [];
    if (!from || (from === pawn.style.transform && !trail.length)) continue;
    const way = [from, ...trail.slice(0, -1).map(([x, y]) => `translate(${x}px,${y}px)`), pawn.style.transform];
    const duration = Math.min(Math.max(STEP * (way.length - 1), 2 * STEP), LONGEST);
    pawn.animate(
      way.map((transform) => ({ transform, easing: "ease-in-out" })),
      { duration, delay, fill: "backwards" },
    );
    if (trail.length) longest = Math.max(longest, duration);
  }
  root.style.setProperty("--after", `${delay + longest}ms`);
  return delay + longest;
}
