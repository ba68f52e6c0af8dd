/** The cuts to mark as best. Where no cut gains anything, none is. @param {{best: number[], gain: number[]}} scores */
export function winners({ best, gain }) {
  return gain[best[0]] > 0 ? best : [];
}
