import "./Strip.css";
import { useMemo } from "preact/hooks";
import { short } from "../../base/format.js";
import { t } from "../../locales/words.js";
import { leftMargin } from "../Axis.jsx";
import { ChartFrame } from "../ChartFrame.jsx";
import { CutControl } from "./CutControl.jsx";
import { CutLine } from "./CutLine.jsx";
import { Gains, gainScale, gainTick } from "./Gains.jsx";
import { Labels } from "./Labels.jsx";
import { layOutStrip } from "./layout.js";
import { Residuals, targetScale } from "./Residuals.jsx";
import { Tiles } from "./Tiles.jsx";

/**
 * @typedef {object} StripProps
 * @property {import("./types.js").Cuts} cuts
 * @property {number | null} [cut] The chosen candidate.
 * @property {(candidate: number) => void} [onCut] Makes the line movable.
 * @property {string} [criterion] Draws every candidate's gain underneath.
 * @property {string} [xLabel] By default, the column's name.
 */

const MOST_READ_ALOUD = 30;
const GAIN_HEADROOM = 28;
const NARROW = 480;

/** The heights of the strip's bands. @param {StripProps} props @param {number} width With the margins. */
function bandsOf({ cuts, criterion }, width) {
  const isNarrow = width < NARROW;
  const rows = cuts.is_regression ? 150 : isNarrow ? 60 : 84;
  const labels = cuts.groups[0].weights ? 64 : 46;
  const gains = criterion && cuts.candidates.length ? (isNarrow ? 104 : 128) : 0;
  const gainsTop = rows + labels + GAIN_HEADROOM;
  return { rows, labels, gains, gainsTop, total: gains ? gainsTop + gains : rows + labels };
}

/** @param {import("./types.js").Cuts} cuts */
function describe({ groups, is_crowded, classes, name }) {
  if (is_crowded) return t("strip.description", { name, rows: "" });
  const rows = groups.slice(0, MOST_READ_ALOUD).map(({ label, y }) => {
    const values = y.slice(0, MOST_READ_ALOUD).map((value) => classes[value] ?? short(value));
    return `${label ?? t("common.missing")}: ${values.join(", ")}`;
  });
  return t("strip.description", {
    name,
    rows: rows.join("; ") + (groups.length > rows.length ? "; …" : ""),
  });
}

/** One node's rows in x order, with a cut through them. @param {StripProps} props */
export function Strip(props) {
  const { cuts, criterion, onCut } = props;
  const top = onCut || cuts.is_regression ? 44 : 14;
  const left = useMemo(
    () =>
      Math.max(
        4,
        criterion && cuts.candidates.length
          ? leftMargin(gainScale(cuts.scores[criterion]), gainTick) - 6
          : 0,
        cuts.is_regression ? leftMargin(targetScale(cuts)) : 0,
      ),
    [cuts.scores, criterion],
  );
  const margin = { top, left, right: 4, bottom: 10 };
  return (
    <div class="strip">
      <ChartFrame
        description={describe(cuts)}
        interactive={Boolean(onCut)}
        margin={margin}
        height={(width) => bandsOf(props, width).total + top + margin.bottom}
      >
        {({ width }) => (
          <Picture {...props} width={width} bands={bandsOf(props, width + left + margin.right)} />
        )}
      </ChartFrame>
    </div>
  );
}

/** @param {StripProps & {width: number, bands: ReturnType<typeof bandsOf>}} props */
function Picture({ cuts, cut, onCut, criterion, xLabel, width, bands }) {
  const order = cuts.orders.find((each) => each.candidates.includes(cut ?? -1)) ?? cuts.orders[0];
  const layout = useMemo(() => layOutStrip(cuts, order, width), [order, width]);
  const { stops } = layout;
  const stop = stops.find(({ candidate }) => candidate === cut);
  const tiles = useMemo(
    () => <Tiles layout={layout} classes={cuts.classes} height={bands.rows} />,
    [layout, bands.rows],
  );
  const labels = useMemo(
    () => <Labels layout={layout} isWeighted={Boolean(cuts.groups[0].weights)} />,
    [layout],
  );
  const movable = onCut && stops.length > 0;
  // The line skips the axes' titles, which it would cross out.
  /** @type {{height: number, below?: [number, number]}} */
  const line = bands.gains
    ? { height: bands.rows + bands.labels - 22, below: [bands.gainsTop - 6, bands.total] }
    : { height: bands.rows + 10 };
  return (
    <>
      {movable && (
        <CutControl
          cuts={cuts}
          stops={stops}
          stop={stop}
          onCut={onCut}
          width={width}
          height={bands.total}
        />
      )}
      <g class="strip-picture">
        {cuts.is_regression ? (
          <Residuals cuts={cuts} layout={layout} stop={stop} width={width} height={bands.rows} />
        ) : (
          tiles
        )}
        {stop ? (
          <CutLine x={stop.x} {...line} movable={Boolean(movable)} />
        ) : (
          movable && <CutLine x={layout.from} {...line} movable ghost />
        )}
        <g class="strip-labels" transform={`translate(0,${bands.rows})`}>
          {labels}
          <text x={layout.to} y={bands.labels - 5} text-anchor="end" font-weight="650">
            {xLabel ?? cuts.name}
          </text>
        </g>
        {criterion && bands.gains > 0 && (
          <g transform={`translate(0,${bands.gainsTop})`}>
            <Gains
              scores={cuts.scores[criterion]}
              layout={layout}
              stop={stop}
              width={width}
              height={bands.gains}
            />
          </g>
        )}
      </g>
    </>
  );
}
