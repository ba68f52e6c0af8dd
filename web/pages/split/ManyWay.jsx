import "./ManyWay.css";
import { fixed } from "../../base/format.js";
import { winners } from "../../charts/strip/winners.js";
import { conditionText } from "../../charts/tree/words.js";
import { useRequest } from "../../engine/useRequest.js";
import { t } from "../../locales/index.js";
import { Answered } from "../../ui/Answered.jsx";
import { Button } from "../../ui/Button.jsx";
import { Icon } from "../../ui/Icon.jsx";
import { Message } from "../../ui/Message.jsx";
import { Branches } from "./Branches.jsx";
import { Impurities } from "./Impurities.jsx";
import { Scored, ScoreTable } from "./ScoreTable.jsx";
import { CriterionChoice } from "./ViewControls.jsx";

/** @typedef {[feature: number, level: number | null]} Step */
/** @typedef {import("namulab/bridge/split").ManyWayNode} Reply */
/** @typedef {Pick<import("../../ui/Fold.jsx").FoldProps, "open" | "onToggle">} Working The state of the working's fold. */
/** @typedef {keyof Reply["best"]} Score */

/**
 * @typedef {object} Choices
 * @property {Step[]} path The branches taken.
 * @property {string} criterion
 * @property {number | null} feature The column whose branches are shown; by default the best.
 */

/** @type {Record<Score, (column: Reply["columns"][number]) => number>} */
const SCORES = {
  gain: ({ worked }) => worked.gain.value,
  gain_ratio: ({ ratio }) => ratio.ratio,
  binary_gain: ({ binary_gain }) => binary_gain,
};

/** @param {{reply: Reply, selected: number, onSelect: (feature: number) => void, places: number}} props */
function Scores({ reply: { columns, best }, selected, onSelect, places }) {
  /** @typedef {import("./ScoreTable.jsx").Column<Reply["columns"][number]>} Column */
  /** @param {"many" | "binary"} part */
  const under = (part) => ({ part, group: t(`split.many_way.${part}`) });
  /** @param {Score} key */
  const marked = (key) =>
    columns.length > 1 ? winners({ best: best[key], gain: columns.map(SCORES[key]) }) : [];
  /** @param {Score} key @returns {Column} */
  const score = (key) => ({
    key,
    ...under(key === "binary_gain" ? "binary" : "many"),
    numeric: true,
    label: t(key === "gain_ratio" ? "split.many_way.gain_ratio" : "common.gain"),
    render: (row, index) => (
      <Scored value={fixed(SCORES[key](row), places)} index={index} best={marked(key)} />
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
          render: (row) => fixed(row.ratio.sizes.impurity.value, places),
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
function Way({ reply: { path, node }, onDepth }) {
  const rows = Number(node.weight.value.toPrecision(7));
  const texts = [
    t("split.many_way.all_rows"),
    ...path.map(({ condition }) => conditionText(condition)),
  ];
  return (
    <div class="many-way-path">
      {texts.map((text, depth) => (
        <span key={depth}>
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

/** The columns' scores, and the chosen one's branches. @param {{reply: Reply, places: number, feature: number | null, onFeature: (feature: number) => void, onStep: (step: Step) => void, working?: Working}} props */
function Choice({ reply, places, feature, onFeature, onStep, working }) {
  const asked = reply.columns.findIndex((column) => column.feature === feature);
  const selected = asked < 0 ? reply.best.gain[0] : asked;
  const column = reply.columns[selected];
  const isPure = reply.node.impurity.value === 0;
  const cut = reply.columns.filter(({ is_cut }) => is_cut).map(({ name }) => name);
  if (isPure || !column) {
    return (
      <Message kind="success">
        {t(isPure ? "split.verdict.pure" : "split.many_way.exhausted")}
      </Message>
    );
  }
  return (
    <>
      <Scores reply={reply} selected={selected} onSelect={onFeature} places={places} />
      {cut.length > 0 && (
        <p class="small muted">{t("split.many_way.cut_in_two", { names: cut })}</p>
      )}
      <Branches
        column={column}
        classes={reply.classes}
        places={places}
        working={working}
        onBranch={(level) => onStep([column.feature, level])}
      />
    </>
  );
}

/**
 * ID3's choice among the columns, repeated down whichever branches are clicked.
 * @param {{source: import("namulab/bridge/split_source").SplitSource, choices: Choices, onChoices: (choices: Choices) => void, working?: Working, nats?: boolean, places: number}} props
 */
export function ManyWay({ source, choices, onChoices, working, nats = false, places }) {
  const { path, criterion, feature } = choices;
  const answer = useRequest("split.many_way", { source, path, criterion, nats });
  const taken =
    answer.data?.path.map(
      ({ condition, level }) => /** @type {Step} */ ([condition.feature, level]),
    ) ?? [];
  /** @param {Step[]} steps */
  const onPath = (steps) => onChoices({ criterion, path: steps, feature: null });

  return (
    <div class="many-way">
      <Answered answer={answer} height={240}>
        {(reply) => (
          <>
            <div class="many-way-head">
              <Way reply={reply} onDepth={(depth) => onPath(taken.slice(0, depth))} />
              {reply.criteria.length > 0 && (
                <div class="no-print">
                  <CriterionChoice
                    hideLabel
                    criteria={reply.criteria}
                    value={reply.criteria.includes(criterion) ? criterion : reply.node.criterion}
                    onChange={(chosen) => onChoices({ ...choices, criterion: chosen })}
                  />
                </div>
              )}
            </div>
            <Impurities nodes={[reply.node]} places={places} />
            <Choice
              key={String(taken)}
              reply={reply}
              places={places}
              feature={feature}
              onFeature={(chosen) => onChoices({ ...choices, feature: chosen })}
              working={working}
              onStep={(step) => onPath([...taken, step])}
            />
          </>
        )}
      </Answered>
    </div>
  );
}
