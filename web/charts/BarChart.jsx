import "./BarChart.css";
import { scaleLinear } from "d3-scale";
import { fixed } from "../base/format.js";
import { seriesColor } from "../ui/classes.js";
import { Legend } from "./Legend.jsx";
import { SaveButton } from "./save/SaveButton.jsx";

/**
 * @typedef {object} BarChartProps
 * @property {string} description
 * @property {string} valueLabel What the bars measure.
 * @property {readonly {label: string, color?: string}[]} [series] One per value in a row.
 * @property {readonly {label: string, values: readonly (number | null)[], errors?: readonly (number | null)[]}[]} rows
 * @property {(value: number) => string} [format]
 * @property {number} [max] The value of a full bar, if not the greatest.
 */

/** Level bars, each with its value. It is a table underneath, so long names wrap and a screen reader reads it. @param {BarChartProps} props */
export function BarChart({
  description,
  valueLabel,
  series = [{ label: valueLabel }],
  rows,
  format = fixed,
  max = 0,
}) {
  const colored = series.map(({ label, color }, index) => ({
    label,
    color: color ?? seriesColor(index),
  }));
  const ends = rows.flatMap(({ values, errors }) =>
    values.flatMap((value, index) =>
      [-1, 1].map((side) => (value ?? 0) + side * (errors?.[index] ?? 0)),
    ),
  );
  const [low, high] = [Math.min(0, ...ends), Math.max(max, ...ends)];
  const x = scaleLinear([low, high > low ? high : 1], [0, 100]);
  /** @param {number} from @param {number} to */
  const between = (from, to) => ({
    left: `${x(Math.min(from, to))}%`,
    width: `${Math.abs(x(to) - x(from))}%`,
  });

  return (
    <figure class="bar-chart">
      {series.length > 1 && <Legend items={colored} />}
      <table>
        <caption class="sr-only">{description}</caption>
        <tbody>
          {rows.map(({ label, values, errors }) => (
            <tr key={label}>
              <th scope="row">
                <span class="bar-name">{label}</span>
              </th>
              <td>
                {values.map((value, index) => {
                  const error = errors?.[index];
                  return (
                    <div key={colored[index].label} class="bar-line">
                      <span class="bar-track">
                        <span class="bar-zero" style={between(0, 0)} />
                        <span
                          class="bar-fill"
                          style={{ ...between(0, value ?? 0), background: colored[index].color }}
                        />
                        {value !== null && !!error && (
                          <span class="bar-error" style={between(value - error, value + error)} />
                        )}
                      </span>
                      <span class="sr-only">{colored[index].label}</span>
                      <span class="bar-value">{value === null ? fixed(value) : format(value)}</span>
                    </div>
                  );
                })}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <figcaption>{valueLabel}</figcaption>
      <SaveButton
        name="chart"
        sheet={({ barSheet }) =>
          barSheet({ description, valueLabel, series: colored, rows, format, place: x })
        }
      />
    </figure>
  );
}
