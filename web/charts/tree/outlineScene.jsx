/** The outline form: dots and lines, merged into a few paths so that thousands redraw in a frame. */
import { t } from "../../locales/words.js";
import { classShape } from "../../ui/classes.js";
import { SMALL } from "./blocks.jsx";
import { layOut } from "./layout.js";
import { outlineLabels } from "./outlineLabels.js";
import { FADED, paintOf } from "./paint.js";
import { namedPredictionText, nodeText } from "./words.js";

/** @import { Spot } from "./layout.js" */
/** @import { Concealed, Drawing, Scene, SceneState } from "./types.js" */

const SIDE = 12;
// Curves and round ends are most of the cost of painting, and the smallest cannot be seen.
const LEAST_BEND = 6;
const NOTHING = { width: 0, height: 0 };

/** @param {Spot} parent @param {Spot} spot */
function curve(parent, spot) {
  const [x0, y0, x1, y1] = [parent.x, parent.y, spot.x, spot.y].map((at) => at.toFixed(1));
  if (Math.abs(spot.x - parent.x) < LEAST_BEND) return `M${x0},${y0}L${x1},${y1}`;
  const middle = ((parent.y + spot.y) / 2).toFixed(1);
  return `M${x0},${y0}C${x0},${middle} ${x1},${middle} ${x1},${y1}`;
}

/** The least distance between two of `spots` in a row. @param {Spot[]} spots in preorder */
function narrowestGap(spots) {
  const lastInRow = new Map();
  let narrowest = Infinity;
  for (const { node, x } of spots) {
    narrowest = Math.min(narrowest, x - (lastInRow.get(node.depth) ?? -Infinity));
    lastInRow.set(node.depth, x);
  }
  return narrowest;
}

/**
 * @param {Drawing} drawing
 * @param {{width: number, maxHeight: number, conceal: readonly Concealed[]}} look
 * @returns {Scene}
 */
export function outlineScene(drawing, { width, maxHeight, conceal }) {
  const { nodes } = drawing;
  const levels = nodes.reduce((most, node) => Math.max(most, node.depth - nodes[0].depth), 1);
  const drop = Math.min(62, (Math.min(maxHeight, 560) - 44) / levels);
  const spacing = { gap: 1, drop, stem: 0, margin: 16, foot: 14 };
  const tidy = layOut(nodes, () => ({ box: NOTHING, label: NOTHING }), spacing);
  const columns = tidy.width - 2 * spacing.margin;
  const pitch = Math.min(90, (width - 2 * SIDE) / (columns || 1));
  for (const spot of tidy.spots) spot.x = width / 2 + (spot.x - tidy.width / 2) * pitch;
  const layout = { ...tidy, width };

  const marks = layout.spots.map((spot) => {
    const { node, parent, x, y } = spot;
    const { color, depth } = paintOf(drawing, node);
    const shade = drawing.mean_range ? 0.6 + Math.round(depth * 4) * 0.1 : 1;
    const thickness = Math.max(1, Math.round((28 * node.rows) / (nodes[0].rows || 1)) / 2);
    return {
      spot,
      color,
      shade,
      line: {
        key: `${color} ${shade} ${thickness}`,
        thickness,
        d: parent ? curve(parent, spot) : "",
      },
      dot: `M${x.toFixed(1)},${y.toFixed(1)}h0`,
    };
  });

  /** @param {SceneState} state */
  function draw({ selected, lit = [], faded, cursor }) {
    /** @param {Spot} spot */
    const isFork = ({ children }) => children.length > 0 && !faded?.(children[0].node);
    // Faded nodes give up their room to the dots and words of the rest.
    const standing = layout.spots.filter(({ node }) => !faded?.(node));
    const ends = standing.filter((spot) => !isFork(spot));
    const radius = Math.max(1.3, Math.min(5.5, narrowestGap(ends) * 0.42, drop * 0.4));
    // Shapes back up the colours while they are large enough to tell apart.
    const hasShapes = !drawing.mean_range && radius >= 3.5;
    const hasMeans = drawing.mean_range !== null && !conceal.includes("prediction");
    const { boxed, means } = outlineLabels(standing.filter(isFork), ends, {
      width,
      height: layout.height,
      hasMeans,
      explained: [selected, ...lit],
      endText: ({ node }) => {
        if (node.bundled) return t("drawing.bundle", { count: node.bundled });
        if (node.folded) return node.question?.name ?? "";
        return conceal.includes("prediction")
          ? ""
          : namedPredictionText(drawing.target, node.prediction);
      },
    });

    /** @type {Map<string, {d: string, stroke: string, "stroke-width": number, "stroke-opacity": number}>[]} */
    const [lines, dots] = [new Map(), new Map()];
    /** @param {typeof lines} paths @param {string} key @param {string} d @param {string} stroke @param {number} thickness @param {number} opacity */
    function add(paths, key, d, stroke, thickness, opacity) {
      const path = paths.get(key);
      if (path) path.d += d;
      else paths.set(key, { d, stroke, "stroke-width": thickness, "stroke-opacity": opacity });
    }
    const shapes = [];
    let glow = "";
    let wedges = "";
    for (const { spot, color, shade, line, dot } of marks) {
      const { node } = spot;
      const isFaded = faded?.(node) ?? false;
      const ink = isFaded ? "var(--line-strong)" : color;
      add(
        lines,
        isFaded ? `${line.thickness}` : line.key,
        line.d,
        ink,
        line.thickness,
        isFaded ? 2 * FADED : 0.85 * shade,
      );
      if (lit.some((end) => end.startsWith(node.path))) glow += line.d || dot;
      if (isFaded || isFork(spot)) continue;
      if (node.folded) wedges += `${dot}l${radius},${2.6 * radius}h${-2 * radius}z`;
      else if (!hasShapes) add(dots, `${color} ${shade}`, dot, color, 2 * radius, shade);
      else {
        const place = `translate(${spot.x},${spot.y})`;
        shapes.push(
          <path
            key={node.id}
            d={classShape(node.prediction, radius)}
            transform={place}
            fill={color}
          />,
        );
      }
    }
    const ringed = layout.byPath.get(cursor?.path ?? selected ?? "none");
    return (
      <>
        <g fill="none" stroke-linecap="round">
          <path d={glow} stroke="var(--highlight-line)" stroke-opacity="0.45" stroke-width="16" />
          {[...lines.values(), ...dots.values()].map((path, index) => (
            <path
              key={index}
              {...path}
              stroke-linecap={path["stroke-width"] > 1 ? "round" : "butt"}
            />
          ))}
        </g>
        <path d={wedges} fill="var(--ink-soft)" />
        <g>{shapes}</g>
        <g font-size={SMALL.size} font-weight={SMALL.weight} text-anchor="middle">
          {boxed.map(({ spot, text, x, y, half }) => (
            <g key={`${spot.node.id} ${y}`} transform={`translate(${x},${y})`}>
              <rect
                x={-half}
                y="-9"
                width={2 * half}
                height="18"
                rx="6"
                fill="var(--surface)"
                stroke="var(--line)"
              />
              <text y="4.2" fill="var(--ink)">
                {text}
              </text>
            </g>
          ))}
          {means.map(({ spot, text, x, y }) => (
            <text key={spot.node.id} x={x} y={y + 4.2} fill="var(--ink)">
              {text}
            </text>
          ))}
        </g>
        {ringed && (
          <g class="tree-node" data-path={ringed.node.path}>
            <Marker
              item={cursor?.item(ringed.node, nodeText(drawing, ringed.node, conceal))}
              spot={ringed}
              label={boxed.find(({ spot, y }) => spot === ringed && y === spot.y)}
              radius={radius}
              isSelected={ringed.node.path === selected}
            />
          </g>
        )}
      </>
    );
  }

  return { layout, draw };
}

/** @param {{spot: Spot, label?: {x: number, half: number}, radius: number, isSelected: boolean, item?: object}} props */
function Marker({ spot, label, radius, isSelected, item }) {
  const [across, down] = label ? [label.half + 1, 10] : [radius + 5, radius + 5];
  return (
    <rect
      {...item}
      x={(label ?? spot).x - across}
      y={spot.y - down}
      width={2 * across}
      height={2 * down}
      rx={label ? 7 : down}
      fill="none"
      stroke={isSelected ? "var(--accent)" : "none"}
      stroke-width="2.5"
    />
  );
}
