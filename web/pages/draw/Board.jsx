import "./Board.css";
import { useState } from "preact/hooks";
import { Regions } from "../../charts/regions/Regions.jsx";
import { scoreText } from "../../charts/scores.js";
import { PlainTree } from "../../charts/tree/PlainTree.jsx";
import { rich, t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { Message } from "../../ui/Message.jsx";
import { Stat } from "../../ui/Stat.jsx";
import { Switch } from "../../ui/Switch.jsx";
import { Term } from "../../ui/Term.jsx";
import { CutLayer, OwnLines } from "./CutLayer.jsx";
import { asLeaf, MOST_CUTS, moved } from "./cuts.js";
import { NodeTools } from "./NodeTools.jsx";
import { PointLayer } from "./PointLayer.jsx";

/** @import { Cut } from "namulab/explain/by_hand" */
/** @typedef {import("namulab/bridge/draw").Board} Reply */

/**
 * @typedef {object} BoardProps
 * @property {Reply} board
 * @property {Cut[]} cuts
 * @property {(cuts: Cut[], isMoving?: boolean) => void} onCuts
 * @property {boolean} compares
 * @property {(compares: boolean) => void} onCompare
 * @property {import("./PointLayer.jsx").Placing} [placing] Taps place points, and draw no cuts.
 * @property {boolean} [isPlain] Without the nodes' numbers, for a reader who has not met them.
 */

/** @param {{board: Reply}} props */
function Scores({ board: { metric, rows, held_out_rows, yours, cart } }) {
  /** @param {(shown: Reply["yours"]) => string} text */
  const both = (text) => ({
    value: text(yours),
    note: cart && t("draw.carts", { value: text(cart) }),
  });
  const name = t(`metrics.${metric}`);
  const held = <Term id="validation-set">{t("draw.held_out_rows", { count: held_out_rows })}</Term>;
  return (
    <div class="draw-scores" aria-live="polite">
      <Stat label={t("draw.leaves")} {...both(({ drawing }) => String(drawing.n_leaves))} />
      <Stat
        label={t(held_out_rows ? "draw.on_training" : "draw.on_all", { name, count: rows })}
        {...both(({ training }) => scoreText(metric, training))}
      />
      {held_out_rows > 0 && (
        <Stat
          label={rich("draw.on_held_out", { rows: held })}
          {...both(({ held_out }) => scoreText(metric, held_out))}
        />
      )}
    </div>
  );
}

/** @param {{board: Reply}} props */
function Verdict({ board: { verdict, yours, cart } }) {
  const [count, fewer] = [yours.drawing.n_leaves, cart?.drawing.n_leaves ?? 0];
  const key = count === 1 ? "uncut" : verdict === "tied" && fewer < count ? "fewer" : verdict;
  return (
    <Message kind={key === "won" || key === "tied" ? "success" : "info"}>
      {t(`draw.verdict.${key}`, { count, fewer })}
    </Message>
  );
}

/** A scatter to cut by hand, beside the tree that the cuts make. @param {BoardProps} props */
export function Board({ board, cuts, onCuts, compares, onCompare, placing, isPlain }) {
  const [wanted, setSelected] = useState("");
  const [refusal, setRefusal] = useState("");
  const { boxes, yours } = board;
  const cart = compares ? board.cart : null;
  const { regions, drawing } = cart ?? yours;
  const box = boxes.findLast(({ path }) => wanted.startsWith(path));
  const selected = box?.path ?? "";

  /** @param {string} path */
  function select(path) {
    setSelected(path);
    setRefusal("");
  }
  /** @param {Cut | null} cut */
  function draw(cut) {
    if (!cut || cuts.length >= MOST_CUTS) return setRefusal(cut ? "too_many" : "one_side");
    select(cut.path);
    onCuts([...asLeaf(cuts, cut.path), cut]);
  }
  /** @param {string} path @param {number} threshold */
  const move = (path, threshold) => onCuts(moved(cuts, path, threshold), true);

  /** @param {import("./CutLayer.jsx").Scales} scales */
  function layer(scales) {
    if (placing || cart)
      return (
        <>
          {cart && <OwnLines boxes={boxes} scales={scales} />}
          {placing && <PointLayer scales={scales} {...placing} />}
        </>
      );
    return (
      <CutLayer
        {...{ scales, boxes, selected }}
        axes={[regions.x, regions.y]}
        onSelect={select}
        onDraw={draw}
        onMove={move}
      />
    );
  }

  const notes = [
    cart && t("draw.dashed"),
    board.left_out > 0 && t("draw.left_out", { count: board.left_out }),
  ];
  return (
    <div class={`draw-board${placing || cart ? "" : " cutting"}`}>
      <div class="draw-plane">
        <Regions
          regions={regions}
          note={notes.filter(Boolean).join(" ")}
          savable={boxes.length > 1}
          interactive={Boolean(placing)}
        >
          {layer}
        </Regions>
      </div>
      <div class="stack draw-side">
        {box ? <Scores board={{ ...board, cart }} /> : <Message>{t("draw.no_points")}</Message>}
        {box && (
          <div class="row spread no-print">
            <Switch label={t("draw.compare")} checked={compares} onChange={onCompare} />
            {cuts.length > 0 && !cart && (
              <Button small kind="quiet" icon="reset" onClick={() => onCuts([])}>
                {t("draw.again")}
              </Button>
            )}
          </div>
        )}
        {cart && <Verdict board={board} />}
        {refusal && !cart && (
          <Message kind="warning">{t(`draw.${refusal}`, { count: MOST_CUTS })}</Message>
        )}
        {box && !cart && (
          <NodeTools
            box={box}
            threshold={cuts.find(({ path }) => path === selected)?.threshold}
            shown={yours}
            onDraw={draw}
            onMove={move}
            onLeaf={() => onCuts(asLeaf(cuts, selected))}
          />
        )}
        {box && (
          <PlainTree
            drawing={drawing}
            maxHeight={330}
            maxScale={1}
            conceal={isPlain ? ["numbers"] : []}
            {...(!cart && { selected, onSelect: select })}
          />
        )}
      </div>
    </div>
  );
}
