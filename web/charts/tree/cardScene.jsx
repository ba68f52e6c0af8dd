/** The full and compact forms: a card for each node. */
import { t } from "../../locales/words.js";
import { textWidth } from "../text.js";
import { Branch } from "./Branch.jsx";
import { SMALL, Text } from "./blocks.jsx";
import { branchLabel, bundleCard, CARD_RADIUS, leafCard, questionCard } from "./cards.jsx";
import { layOut } from "./layout.js";
import { FADED } from "./paint.js";
import { nodeText } from "./words.js";

/** @import { Spot } from "./layout.js" */
/** @import { Concealed, Drawing, DrawnNode, Scene, SceneState } from "./types.js" */

const UNLIT = 0.4;

/** @param {{card: import("./cards.jsx").Card, reach: number, color: string, item?: object}} props */
function Ring({ card, reach, color, item }) {
  return (
    <rect
      {...item}
      x={-card.width / 2 - reach}
      y={-reach}
      width={card.width + 2 * reach}
      height={card.height + 2 * reach}
      rx={CARD_RADIUS + reach}
      fill="none"
      stroke={color}
      stroke-width="3"
    />
  );
}

/** Under a folded node, what is hidden; under an open one, a handle to fold it. @param {{spot: Spot}} props */
function FoldHandle({ spot: { node, height } }) {
  const text = node.folded ? `+ ${t("drawing.leaves", { count: node.leaves })}` : "−";
  const width = node.folded ? textWidth(text, SMALL) + 14 : 18;
  return (
    <g
      class={node.folded ? "tree-fold" : "tree-fold open"}
      data-fold
      transform={`translate(0,${height})`}
    >
      <rect
        x={-width / 2 - 5}
        y="-4"
        width={width + 10}
        height="28"
        fill="none"
        pointer-events="all"
      />
      <rect
        x={-width / 2}
        y="2"
        width={width}
        height="18"
        rx="9"
        fill="var(--sunken)"
        stroke="var(--line-strong)"
      />
      <Text y={15.2} type={SMALL}>
        {text}
      </Text>
    </g>
  );
}

/**
 * @param {Drawing} drawing
 * @param {{isFull: boolean, conceal: readonly Concealed[], canFade: boolean}} look
 * @returns {Scene}
 */
export function cardScene(drawing, look) {
  const { isFull, conceal, canFade } = look;
  const parts = new Map(
    drawing.nodes.map((node) => {
      const card = node.question
        ? questionCard(drawing, node, node.question, look)
        : (node.bundled ? bundleCard : leafCard)(drawing, node, look);
      const asLeaf = canFade && node.question ? leafCard(drawing, node, look) : card;
      return [node, { card, asLeaf, label: branchLabel(node, look) }];
    }),
  );
  /** @param {DrawnNode} node */
  const partsOf = (node) =>
    /** @type {NonNullable<ReturnType<typeof parts.get>>} */ (parts.get(node));
  // Ribbons that turn the same way need room to do so one under another.
  const hasFans = drawing.nodes.some(({ question }) => (question?.branches ?? 0) > 2);
  const layout = layOut(
    drawing.nodes,
    (node) => {
      const { card, asLeaf, label } = partsOf(node);
      const handle = node.folded
        ? textWidth(t("drawing.leaves", { count: node.leaves }), SMALL) + 26
        : 0;
      const width = Math.max(card.width, asLeaf.width, handle);
      return { box: { width, height: Math.max(card.height, asLeaf.height) }, label };
    },
    {
      gap: isFull ? 12 : 6,
      drop: (isFull ? 24 : 20) + (hasFans ? 10 : 0),
      stem: isFull ? 25 : 21,
      margin: 8,
      foot: drawing.nodes.some((node) => node.folded) ? 20 : 0,
    },
  );

  /** @param {SceneState} state */
  function draw({ selected, lit = [], faded, cursor, canFold }) {
    /** @param {Spot} spot */
    const isLit = ({ node }) => lit.some((end) => end.startsWith(node.path));
    /** @param {Spot} spot */
    const opacity = ({ node }) => (faded?.(node) ? FADED : undefined);
    // Lit branches are drawn last, so that their glow lies over their siblings.
    const branches = layout.spots.toSorted((a, b) => Number(isLit(a)) - Number(isLit(b)));
    return (
      <>
        <g>
          {branches.map(
            (spot) =>
              spot.parent && (
                <g
                  key={spot.node.path}
                  class="tree-branch"
                  opacity={opacity(spot) ?? (lit.length > 0 && !isLit(spot) ? UNLIT : undefined)}
                >
                  <Branch
                    drawing={drawing}
                    parent={spot.parent}
                    spot={spot}
                    widest={isFull ? 28 : 18}
                    isLit={isLit(spot)}
                    isPlain={conceal.length > 0}
                  />
                </g>
              ),
          )}
        </g>
        {/* A faded card is see-through, and the branches that start under it must not show. */}
        <g fill="var(--surface)">
          {layout.spots.filter(opacity).map(({ node, x, y }) => {
            const { width, height } = partsOf(node).card;
            return (
              <rect
                key={node.path}
                x={x - width / 2}
                y={y}
                width={width}
                height={height}
                rx={CARD_RADIUS}
              />
            );
          })}
        </g>
        {layout.spots.map((spot) => {
          const { node, children } = spot;
          const { card, asLeaf, label } = partsOf(node);
          const isCut = children.length > 0 && faded?.(children[0].node) && !faded(node);
          const shown = isCut ? asLeaf : card;
          return (
            <g
              key={node.path}
              class="tree-node"
              transform={`translate(${spot.x},${spot.y})`}
              opacity={opacity(spot)}
              data-path={node.path}
              data-lit={isLit(spot) || undefined}
            >
              <g transform={`translate(0,${-label.height - (isFull ? 7 : 5)})`}>{label.picture}</g>
              {isLit(spot) && <Ring card={shown} reach={2} color="var(--highlight-line)" />}
              {cursor && (
                <Ring
                  card={shown}
                  reach={isLit(spot) ? 5.5 : 3}
                  color={node.path === selected ? "var(--accent)" : "none"}
                  item={cursor.item(node, nodeText(drawing, node, conceal))}
                />
              )}
              {!cursor && node.path === selected && (
                <Ring card={shown} reach={3} color="var(--accent)" />
              )}
              {shown.picture}
              {(node.folded || (canFold && !node.is_leaf && !isCut)) && (
                <FoldHandle spot={{ ...spot, height: shown.height }} />
              )}
            </g>
          );
        })}
      </>
    );
  }

  return { layout, draw };
}
