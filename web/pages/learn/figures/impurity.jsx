/** One node's impurity. */
import { count, fixed } from "../../../base/format.js";
import { href } from "../../../base/router.js";
import { ImpurityCurves } from "../../../charts/ImpurityCurves.jsx";
import { ClassLegend } from "../../../charts/Legend.jsx";
import { WorkedNode } from "../../../charts/worked/WorkedNode.jsx";
import { classLetter } from "../../../charts/worked/words.js";
import { t } from "../../../locales/index.js";
import { Button } from "../../../ui/Button.jsx";
import { ClassMark } from "../../../ui/ClassMark.jsx";
import { DataTable } from "../../../ui/DataTable.jsx";
import { Slider } from "../../../ui/Slider.jsx";
import { Stat } from "../../../ui/Stat.jsx";
import { USUAL_PLACES } from "../../split/input.js";
import { CriterionChoice } from "../../split/ViewControls.jsx";
import { Reveal } from "../Reveal.jsx";
import { useChoice } from "../useChoice.js";
import { Ask, Crowd, LabLink } from "./shared.jsx";

/**
 * @import { Draws as Drawn, Measured } from "namulab/bridge/learn"
 */

const MOST_PAIRS = 100_000;
const MEASURES = /** @type {const} */ (["gini", "bits", "nats"]);

/** A node of two classes, whose mixture the reader sets. @param {{counts: number[], onChange: (counts: number[]) => void}} props */
function Bag({ counts: [first, second], onChange }) {
  const rows = first + second;
  return (
    <>
      <div class="figure-bag">
        <Crowd counts={[first, second]} />
        <ClassLegend classes={[0, 1].map(classLetter)} />
      </div>
      <Slider
        label={t("learn.bag.label")}
        value={second}
        min={0}
        max={rows}
        format={(value) => t("learn.bag.value", { first: rows - value, second: value })}
        onChange={(value) => onChange([rows - value, value])}
      />
    </>
  );
}

/** @param {{counts: number[]}} options */
export function Draws(options) {
  const [{ counts, pairs }, setState] = useChoice("draws", { counts: options.counts, pairs: 0 });
  return (
    <>
      <Bag counts={counts} onChange={(next) => setState({ counts: next, pairs: 0 })} />
      <div class="row no-print">
        {[1, 10, 1000].map((more) => (
          <Button
            key={more}
            small
            kind={more === 1 ? "primary" : "plain"}
            onClick={() => setState({ counts, pairs: Math.min(pairs + more, MOST_PAIRS) })}
          >
            {t("learn.draws.draw", { count: more, pairs: count(more) })}
          </Button>
        ))}
      </div>
      <Ask request="learn.draws" params={{ counts, pairs }}>
        {(drawn) => (
          <>
            <div class="figure-draws" aria-hidden="true">
              {drawn.latest.map(([a, b], place) => (
                <span key={place} class={a === b ? undefined : "differs"}>
                  <ClassMark index={a} />
                  {a === b ? "=" : "≠"}
                  <ClassMark index={b} />
                </span>
              ))}
              {drawn.pairs === 0 && <p class="small muted">{t("learn.draws.none")}</p>}
            </div>
            <div class="figure-stats" aria-live="polite">
              <Stat
                label={t("learn.draws.share")}
                value={fixed(drawn.share)}
                note={t("learn.draws.of", {
                  different: count(drawn.different),
                  pairs: count(drawn.pairs),
                })}
              />
              <Reveal>
                <Stat
                  label={t("learn.draws.gini")}
                  value={<mark>{fixed(drawn.node.impurity.value)}</mark>}
                  note={t("learn.draws.exact")}
                />
              </Reveal>
            </div>
          </>
        )}
      </Ask>
      <LabLink href={href("split", { counts: counts.join() })} />
    </>
  );
}

/** @param {{counts: number[]}} options */
export function Curves(options) {
  const [counts, setCounts] = useChoice("counts", options.counts);
  const [measure, setMeasure] = useChoice("measure", "entropy");
  return (
    <>
      <div class="columns figure-pair">
        <div class="stack">
          <Bag counts={counts} onChange={setCounts} />
          <CriterionChoice hideLabel value={measure} onChange={setMeasure} />
        </div>
        <Ask request="split.curves" params={{ children: [counts], chosen: 1 }}>
          {(curves) => (
            <ImpurityCurves curves={curves} measure={measure} className={classLetter(1)} />
          )}
        </Ask>
      </div>
      <LabLink
        href={href("split", { counts: counts.join(), criterion: measure, open: "curves" })}
      />
    </>
  );
}

/** @param {{counts: string[], chosen?: number}} options `chosen` counts from 1. */
export function Nodes({ counts, chosen: start = 1 }) {
  const [chosen, setChosen] = useChoice("chosen", start - 1);
  /** @type {import("../../../ui/DataTable.jsx").Column<Measured>} */
  const nodeColumn = {
    key: "node",
    label: t("learn.nodes.node"),
    render: (node) => (
      <span class="figure-node">
        <span>{node.counts.join(":")}</span> <Crowd counts={node.counts} />
      </span>
    ),
  };
  const measures = MEASURES.map((key) => ({
    key,
    label: t(`learn.nodes.${key}`),
    numeric: true,
    render: (/** @type {Measured} */ node) => fixed(node[key].impurity.value),
  }));
  const caption = t("common.impurity");
  return (
    <>
      <Ask request="learn.nodes" params={{ counts }}>
        {(nodes) => (
          <Reveal
            instead={
              <DataTable caption={caption} hideCaption rows={nodes} columns={[nodeColumn]} />
            }
          >
            <DataTable
              caption={caption}
              hideCaption
              rows={nodes}
              selected={chosen}
              onSelect={(_, index) => setChosen(index)}
              columns={[nodeColumn, ...measures]}
            />
            <div class="columns">
              <WorkedNode places={USUAL_PLACES} node={nodes[chosen].gini} marked />
              <WorkedNode places={USUAL_PLACES} node={nodes[chosen].bits} marked />
            </div>
          </Reveal>
        )}
      </Ask>
      <LabLink href={href("split", { counts: counts[chosen] })} />
    </>
  );
}
