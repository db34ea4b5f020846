/** The names that computer players take, in this order, and the face that goes with each. */
export const COMPUTERS: ReadonlyMap<string, string> = new Map([
  ['Duke', '🤴'],
  ['Duchess', '👸'],
  ['Baron', '🧛'],
  ['Countess', '🧝‍♀️'],
  ['Earl', '🧙'],
  ['Squire', '💂'],
  ['Marquis', '🧞'],
  ['Dame', '🧚'],
]);
