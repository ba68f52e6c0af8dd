import { t } from "../../locales/words.js";
import { column, LABEL, SMALL, SOFT, TITLE, textBlock } from "../tree/blocks.jsx";
import { GapMark } from "../tree/cards.jsx";
import { chooseScene } from "../tree/scene.js";
import { keyOf } from "../tree/TreeKey.jsx";
import { treeText } from "../tree/words.js";
import { flowing, Sheet } from "./Sheet.jsx";

/** @import { Drawing, Form } from "../tree/types.js" */

const LEAST_WIDTH = 440;
const OUTLINE = { width: 1400, maxHeight: 900 };

/** @param {Drawing} drawing @param {Form} form @param {number} room */
function key(drawing, form, room) {
  const { notes, marksGaps } = keyOf(drawing, form);
  const blocks = drawing.target.classes.map((name, mark) =>
    textBlock(String(name), LABEL, room - 20, { mark }),
  );
  if (notes) blocks.push(textBlock(notes, SMALL, room, SOFT));
  if (marksGaps) {
    const text = textBlock(t("drawing.key.gap_side"), SMALL, room - 20, SOFT);
    const draw = () => (
      <g transform="translate(7,0)">
        <GapMark x={-text.width / 2 - 9} y={8} />
        {text.draw(text.width)}
      </g>
    );
    blocks.push({ ...text, width: text.width + 14, draw });
  }
  return flowing(blocks, room);
}

/** The unfolded nodes, with a title and a key. A file has room for everything, so "auto" means full cards.
 * @param {Drawing} drawing @param {Form | "auto"} [wanted] @param {import("../tree/types.js").SceneState} [state] */
export function treeSheet(drawing, wanted = "auto", state = {}) {
  const form = wanted === "auto" ? "full" : wanted;
  const canFade = Boolean(state.faded);
  const { layout, draw } = chooseScene(drawing, form, { ...OUTLINE, conceal: [], canFade });
  const room = Math.max(layout.width, LEAST_WIDTH);
  const name = treeText(drawing);
  const [{ depth }] = drawing.nodes;
  const title = column([
    textBlock(name, TITLE, room),
    depth > 0 && textBlock(t("drawing.from_depth", { depth }), SMALL, room),
  ]);
  const tree = {
    width: room,
    height: layout.height,
    draw: () => <g transform={`translate(${-layout.width / 2},0)`}>{draw(state)}</g>,
  };
  return <Sheet title={name} blocks={[title, tree, key(drawing, form, room)]} />;
}
