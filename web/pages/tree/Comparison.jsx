import { count } from "../../base/format.js";
import { scoreText } from "../../charts/scores.js";
import { TreeDrawing } from "../../charts/tree/TreeDrawing.jsx";
import { impurityFigure, questionText } from "../../charts/tree/words.js";
import { methodOf } from "../../lab/address.js";
import { lab } from "../../lab/state.js";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { DataTable } from "../../ui/DataTable.jsx";
import { Fold } from "../../ui/Fold.jsx";
import { Message } from "../../ui/Message.jsx";
import { undoPicks } from "./picks.js";

/** @import { Figures } from "namulab/bridge/tree" */
/** @typedef {import("namulab/bridge/tree").PickComparison} Compared */

/** Who won, in a sentence. @param {{compared: Compared}} props */
export function Verdict({ compared: { verdict, limit } }) {
  return (
    <Message kind={verdict === "won" ? "success" : "info"}>
      {t(`tree.compare.${verdict}`, { limit, method: methodOf(lab.value.settings).title })}
    </Message>
  );
}

/** The tree with the reader's own splits, against the one that CART grows alone. @param {{data: Compared}} props */
export function Comparison({ data }) {
  const { metric, yours, greedy } = data;
  /** @param {keyof Figures} key @param {string} name @param {(value: number) => string} format */
  const line = (key, name, format) =>
    yours[key] === null
      ? []
      : [
          {
            name,
            yours: format(yours[key] ?? Number.NaN),
            greedy: format(greedy[key] ?? Number.NaN),
          },
        ];
  /** @param {number} value */
  const score = (value) => scoreText(metric, value);
  const scoreName = t(`metrics.${metric}`);
  return (
    <div class="stack">
      <DataTable
        caption={t("tree.compare.title")}
        hideCaption
        columns={[
          { key: "name", label: t("tree.compare.measure") },
          { key: "yours", label: t("tree.compare.yours"), numeric: true },
          { key: "greedy", label: t("tree.compare.greedy"), numeric: true },
        ]}
        rows={[
          ...line("leaves", t("tree.compare.leaves"), count),
          ...line("impurity", t("tree.compare.impurity"), impurityFigure),
          ...line("training", t("tree.compare.training", { score: scoreName }), score),
          ...line("held_out", t("tree.compare.held_out", { score: scoreName }), score),
        ]}
      />
      <div class="small">
        <strong>{t("tree.compare.picks")}</strong>
        <ul class="tree-picks">
          {data.picks.map(({ path, feature, branches }) => {
            const pick = branches.length
              ? t("tree.compare.pick", { depth: path.length, question: questionText(branches) })
              : t("tree.compare.unused", { depth: path.length, name: feature });
            return (
              <li key={path}>
                {pick}
                <Button
                  small
                  kind="quiet"
                  icon="trash"
                  label={t("tree.compare.undo", { pick })}
                  onClick={() => undoPicks(path)}
                />
              </li>
            );
          })}
        </ul>
      </div>
      <Fold compact title={t("tree.compare.show_greedy")}>
        <TreeDrawing drawing={data.drawing} label={t("tree.compare.greedy")} hasKey savable />
      </Fold>
    </div>
  );
}
