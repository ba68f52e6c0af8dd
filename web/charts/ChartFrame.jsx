import "./ChartFrame.css";
import { useWidth } from "../ui/useWidth.js";
import { SaveButton } from "./save/SaveButton.jsx";

/** @typedef {{top: number, right: number, bottom: number, left: number}} Margin */

/** Room for `AxisLeft` with its label above, and `AxisBottom` with its label below. */
const AXIS_MARGIN = { top: 32, right: 16, bottom: 48, left: 48 };

/**
 * @typedef {object} FrameProps
 * @property {string} description What the picture shows, for a screen reader.
 * @property {number | ((width: number) => number)} [height] Of the whole frame, in pixels.
 * @property {Partial<Margin> | ((width: number) => Partial<Margin>)} [margin]
 * @property {boolean} [savable] False leaves out the button that saves it.
 * @property {boolean} [interactive] It holds controls, which a screen reader must be able to reach.
 * @property {(plot: {width: number, height: number, left: number}) => import("preact").ComponentChildren} children Draws inside the margins.
 */

/** An SVG as wide as its place, drawn in real pixels so that text keeps its size. @param {FrameProps} props */
export function ChartFrame(props) {
  const { description, height = 300, margin, interactive, savable = true, children } = props;
  const [ref, width] = useWidth();
  const { top, right, bottom, left } = {
    ...AXIS_MARGIN,
    ...(typeof margin === "function" ? margin(width) : margin),
  };
  const fullHeight = typeof height === "number" ? height : height(width);
  return (
    <div ref={ref} class="chart" style={{ minHeight: `${fullHeight}px` }}>
      {width > left + right && (
        <svg
          viewBox={`0 0 ${width} ${fullHeight}`}
          role={interactive ? "group" : "img"}
          aria-label={description}
        >
          <g transform={`translate(${left},${top})`}>
            {children({ width: width - left - right, height: fullHeight - top - bottom, left })}
          </g>
        </svg>
      )}
      {savable && <SaveButton name="chart" sheet={({ chartSheet }, frame) => chartSheet(frame)} />}
    </div>
  );
}

/**
 * Two scales, over the plot area. They are copies: a part given the same scale again is not redrawn.
 * @template {import("d3-scale").ScaleContinuousNumeric<number, number>} Scale
 * @param {Scale} across @param {Scale} up @param {{width: number, height: number}} plot
 */
export function stretched(across, up, { width, height }) {
  return [across.copy().range([0, width]), up.copy().range([height, 0])];
}
