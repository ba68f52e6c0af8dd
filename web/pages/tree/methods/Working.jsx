import "./methods.css";
import { useState } from "preact/hooks";
import { WorkedNode } from "../../../charts/worked/WorkedNode.jsx";
import { t } from "../../../locales/index.js";
import { Message } from "../../../ui/Message.jsx";
import { GainColumn, GainTable } from "./gains.jsx";
import { TestedColumn, TestTable } from "./tests.jsx";

/** @import { NamedWorking } from "namulab/explain/named_working" */
/** @typedef {readonly (string | number | boolean)[]} Classes */

/**
 * @typedef {object} TableProps What the two tables of scores take.
 * @property {NamedWorking["words"]} words
 * @property {number[]} order The columns' places, as they are listed.
 * @property {{pageSize?: number, selected?: number, onSelect?: (place: number) => void}} choice
 */

/** The columns' places, best first. @param {NamedWorking} named */
function ranking({ working, words }) {
  const scores =
    working.form === "gain"
      ? working.columns.map((one) => (working.by_ratio ? one.gain_ratio : one.gain))
      : working.columns.map((one) => -(one.log10_adjusted_p ?? -Infinity));
  const merits = scores.map((score, at) => (words[at].answers.length > 0 ? score : -Infinity));
  /** @param {number} place */
  const isBest = (place) => Number(working.columns[place].feature === working.best);
  return [...merits.keys()].sort((a, b) => isBest(b) - isBest(a) || merits[b] - merits[a] || a - b);
}

/**
 * How ID3, C4.5 or CHAID scores every column of one node. One column at a time is worked out,
 * unless `isWhole`.
 * @param {{named: NamedWorking, classes: Classes, isWhole?: boolean, action?: (place: number) => import("preact").ComponentChildren}} props
 *   `action` stands under the column that is worked out.
 */
export function Working({ named, classes, isWhole, action }) {
  const { working, words, impurity, asked } = named;
  const order = ranking(named);
  const [chosen, choose] = useState(/** @type {number | null} */ (null));
  const place = chosen !== null && chosen < order.length ? chosen : order[0];
  const choice = isWhole ? {} : { pageSize: 8, selected: order.indexOf(place), onSelect: choose };
  const table =
    working.form === "gain" ? (
      <GainTable working={working} words={words} order={order} choice={choice} />
    ) : (
      <TestTable working={working} words={words} order={order} choice={choice} />
    );
  const shown = isWhole ? [...words.keys()].filter((at) => words[at].answers.length > 0) : [place];
  const columns = shown.map((at) => (
    <section key={at} class="stack tight working-column">
      <h3>{words[at].name}</h3>
      {working.form === "gain" ? (
        <GainColumn
          working={working}
          column={working.columns[at]}
          words={words[at]}
          classes={classes}
          isWhole={isWhole}
        />
      ) : (
        <TestedColumn
          working={working}
          column={working.columns[at]}
          words={words[at]}
          classes={classes}
          isWhole={isWhole}
        />
      )}
      {words[at].answers.length > 0 && action?.(at)}
    </section>
  ));
  const best = working.columns.findIndex(({ feature }) => feature === working.best);
  return (
    <div class="stack node-working">
      {impurity && <WorkedNode node={impurity} classes={classes} />}
      {isWhole && columns}
      {table}
      {asked !== null && best >= 0 && asked !== working.best && (
        <Message>{t("methods.not_the_best", { name: words[best].name })}</Message>
      )}
      {!isWhole && columns}
    </div>
  );
}
