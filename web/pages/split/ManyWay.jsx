import "./ManyWay.css";
import { useState } from "preact/hooks";
import { fixed } from "../../base/format.js";
import { winners } from "../../charts/strip/winners.js";
import { conditionText } from "../../charts/tree/words.js";
import { useRequest } from "../../engine/useRequest.js";
import { t } from "../../locales/index.js";
import { Answered } from "../../ui/Answered.jsx";
import { Button } from "../../ui/Button.jsx";
import { Icon } from "../../ui/Icon.jsx";
import { Message } from "../../ui/Message.jsx";
import { Branches, branchText } from "./Branches.jsx";
import { Impurities } from "./Impurities.jsx";
import { Scored, ScoreTable } from "./ScoreTable.jsx";
import { CriterionChoice } from "./ViewControls.jsx";

/** @typedef {[feature: number, level: number | null]} Step */
/** @typedef {"gain" | "gain_ratio" | "binary_gain"} Score */

/**
 * @typedef {object} Reply The reply to "split.many_way".
 * @property {string[]} classes
 * @property {{feature: number, level: number | null, name: string, label: string | null}[]} path
 * @property {number} rows
 * @property {import("../../charts/worked/tex.js").WorkedNode} node
 * @property {import("./Branches.jsx").ManyWayColumn[]} columns
 * @property {Record<Score, number[]>} best
 */

/** @param {{reply: Reply, selected: number, onSelect: (feature: number) => void, places: number}} props */
function Scores({ reply: { columns, best }, selected, onSelect, places }) {
  /** @typedef {import("./ScoreTable.jsx").Column<Reply["columns"][number]>} Column */
  /** @param {"many" | "binary"} part */
  const under = (part) => ({ part, group: t(`split.many_way.${part}`) });
  /** @param {Score} key */
  const marked = (key) =>
    columns.length > 1 ? winners({ best: best[key], gain: columns.map((row) => row[key]) }) : [];
  /** @param {Score} key @returns {Column} */
  const score = (key) => ({
    key,
    ...under(key === "binary_gain" ? "binary" : "many"),
    numeric: true,
    label: t(key === "gain_ratio" ? "split.many_way.gain_ratio" : "common.gain"),
    render: (row, index) => (
      <Scored value={fixed(row[key], places)} index={index} best={marked(key)} />
    ),
  });
  return (
    <ScoreTable
      caption={t("split.many_way.title")}
      parts={["many", "binary"]}
      rows={columns}
      selected={selected}
      onSelect={(row) => onSelect(row.feature)}
      columns={[
        { key: "name", label: t("split.many_way.column") },
        score("gain"),
        {
          key: "sizes",
          ...under("many"),
          numeric: true,
          label: t("split.many_way.information"),
          render: (row) => fixed(row.sizes.impurity.value, places),
        },
        score("gain_ratio"),
        {
          key: "binary",
          ...under("binary"),
          label: t("split.candidates.cut"),
          render: (row) => conditionText(row.binary[0]),
        },
        score("binary_gain"),
      ]}
    />
  );
}

/** The branches taken so far, each a way back up. @param {{reply: Reply, onDepth: (depth: number) => void}} props */
function Way({ reply: { path, rows }, onDepth }) {
  const texts = [
    t("split.many_way.all_rows"),
    ...path.map(({ name, label }) => branchText(name, label)),
  ];
  return (
    <div class="many-way-path">
      {texts.map((text, depth) => (
        <span key={text}>
          {depth > 0 && <Icon name="next" />}
          {depth < path.length ? (
            <Button small onClick={() => onDepth(depth)}>
              {text}
            </Button>
          ) : (
            <strong aria-live="polite">
              {depth
                ? `${text} (${t("common.row_count", { count: rows })})`
                : t("split.many_way.all_counted", { count: rows })}
            </strong>
          )}
        </span>
      ))}
    </div>
  );
}

/** The columns' scores, and the chosen one's branches. @param {{reply: Reply, places: number, onStep: (step: Step) => void}} props */
function Choice({ reply, places, onStep }) {
  const [feature, setFeature] = useState(-1);
  const asked = reply.columns.findIndex((column) => column.feature === feature);
  const selected = asked < 0 ? reply.best.gain[0] : asked;
  const column = reply.columns[selected];
  const isPure = reply.node.impurity.value === 0;
  if (isPure || !column) {
    return (
      <Message kind="success">
        {t(isPure ? "split.verdict.pure" : "split.many_way.exhausted")}
      </Message>
    );
  }
  return (
    <>
      <Scores reply={reply} selected={selected} onSelect={setFeature} places={places} />
      <Branches
        column={column}
        classes={reply.classes}
        places={places}
        onBranch={(level) => onStep([column.feature, level])}
      />
    </>
  );
}

/**
 * ID3's choice among the categorical columns, repeated down whichever branches are clicked.
 * @param {{source: import("./input.js").Source, path: Step[], onPath: (path: Step[]) => void, nats?: boolean, places?: number}} props
 */
export function ManyWay({ source, path, onPath, nats = false, places = 5 }) {
  const [criterion, setCriterion] = useState("entropy");
  /** @type {import("../../engine/useRequest.js").Answer<Reply>} */
  const answer = useRequest("split.many_way", { source, path, criterion, nats });
  const taken =
    answer.data?.path.map((step) => /** @type {Step} */ ([step.feature, step.level])) ?? [];

  return (
    <div class="many-way">
      <Answered answer={answer} height={240}>
        {(reply) => (
          <>
            <div class="many-way-head">
              <Way reply={reply} onDepth={(depth) => onPath(taken.slice(0, depth))} />
              {reply.classes.length > 0 && (
                <div class="no-print">
                  <CriterionChoice hideLabel value={criterion} onChange={setCriterion} />
                </div>
              )}
            </div>
            <Impurities nodes={[reply.node]} places={places} />
            <Choice
              key={String(taken)}
              reply={reply}
              places={places}
              onStep={(step) => onPath([...taken, step])}
            />
          </>
        )}
      </Answered>
    </div>
  );
}
