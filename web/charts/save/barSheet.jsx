import { LABEL, SMALL, Text, textBlock } from "../tree/blocks.jsx";
import { flowing, Sheet } from "./Sheet.jsx";

const [NAMES, TRACK, VALUES] = [180, 320, 70];
const LINE = 20;

/**
 * A `BarChart`, which on the page is a table, as a picture.
 * @param {Required<Omit<import("../BarChart.jsx").BarChartProps, "max">> & {place: (value: number) => number}} chart
 *   `place` gives a value's place along a bar's track, from 0 to 100.
 */
export function barSheet({ description, valueLabel, series, rows, format, place }) {
  const names = rows.map(({ label }) => textBlock(label, SMALL, NAMES));
  const left = Math.max(0, ...names.map(({ width }) => width)) + 12;
  const width = left + TRACK + VALUES;
  /** @param {number} value */
  const x = (value) => left - width / 2 + (TRACK * place(value)) / 100;
  const bars = rows.map(({ values, errors }, row) => {
    const name = names[row];
    const draw = () => (
      <>
        <g transform={`translate(${left - 12 - (width + name.width) / 2},2)`}>{name.draw(0)}</g>
        {values.map((value, index) => {
          const error = errors?.[index];
          return (
            <g key={index} transform={`translate(0,${index * LINE})`}>
              <path
                d={`M${x(0)},3H${x(value ?? 0)}v14H${x(0)}z`}
                fill={series[index].color}
                opacity={error ? 0.6 : 1}
              />
              <path d={`M${x(0)},-4v${LINE + 8}`} stroke="var(--line-strong)" />
              {value !== null && !!error && (
                <path
                  d={`M${x(value - error)},6v8m0,-4H${x(value + error)}m0,-4v8`}
                  stroke="var(--ink)"
                  fill="none"
                />
              )}
              <Text x={width / 2} y={14} type={SMALL} anchor="end">
                {value === null ? "–" : format(value)}
              </Text>
            </g>
          );
        })}
      </>
    );
    return { width, height: Math.max(name.height, values.length * LINE), draw };
  });
  const legend = series.map(({ label, color }) => {
    const text = textBlock(label, SMALL, width - 20);
    const draw = () => (
      <g transform="translate(8,0)">
        <rect x={-text.width / 2 - 16} y="1.5" width="12" height="12" rx="3" fill={color} />
        {text.draw(0)}
      </g>
    );
    return { ...text, width: text.width + 16, draw };
  });
  const key = flowing(series.length > 1 ? legend : [], width);
  return <Sheet title={description} blocks={[key, ...bars, textBlock(valueLabel, LABEL, width)]} />;
}
