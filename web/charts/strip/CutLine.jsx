export const HANDLE_Y = -22;

/**
 * @param {{x: number, height: number, below?: [number, number], movable: boolean, ghost?: boolean}} props
 *   `below` is a second stretch of the line. A ghost marks where the focus is before any cut is chosen.
 */
export function CutLine({ x, height, below, movable, ghost }) {
  return (
    <g
      class={ghost ? "strip-cut strip-moving ghost" : "strip-cut strip-moving"}
      style={{ transform: `translateX(${x}px)` }}
    >
      <line y1={movable ? HANDLE_Y : -10} y2={height} />
      {below && <line y1={below[0]} y2={below[1]} />}
      {movable && (
        <g class="no-print" transform={`translate(0,${HANDLE_Y})`}>
          <rect class="strip-focus" x="-26" y="-17" width="52" height="34" rx="17" />
          <rect x="-22" y="-13" width="44" height="26" rx="13" />
          <path d="M-7-5l-5 5 5 5M7-5l5 5-5 5" />
        </g>
      )}
    </g>
  );
}
