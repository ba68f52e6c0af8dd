/** Forests and boosting: their pictures, one member's arithmetic, and their errors. */
import "../../forest/Page.css";
import { useEffect } from "preact/hooks";
import { LineChart } from "../../../charts/LineChart.jsx";
import { scoreText } from "../../../charts/scores.js";
import { useRequest } from "../../../engine/useRequest.js";
import { labHref } from "../../../lab/address.js";
import { t } from "../../../locales/index.js";
import { Pending } from "../../../ui/Pending.jsx";
import { RequestError } from "../../../ui/RequestError.jsx";
import { Segmented } from "../../../ui/Segmented.jsx";
import { Slider } from "../../../ui/Slider.jsx";
import { partsOf, pointsOf } from "../../forest/ErrorCurve.jsx";
import { Pictures } from "../../forest/Pictures.jsx";
import { Bag, Reweighting, Round } from "../../forest/Working.jsx";
import { Reveal } from "../Reveal.jsx";
import { useChoice } from "../useChoice.js";
import { Ask, LabLink } from "./shared.jsx";

/**
 * @typedef {object} Options
 * @property {string} sample
 * @property {Record<string, unknown>} [plan]
 * @property {{method: import("../../forest/recipe.js").Method, max_depth?: number, max_features?: number, learning_rate?: number}} settings
 * @property {number} trees
 */

/** @param {Options} options @param {object} [changed] */
function labOf({ sample, plan, settings, trees }, changed) {
  return { source: { sample }, plan, settings: { ...settings, n_estimators: trees, ...changed } };
}

/** @param {{options: Options, keys?: import("../../../base/router.js").QueryPatch}} props */
function ForestLink({ options: { sample, plan, settings, trees }, keys }) {
  const { method: ensemble, max_depth: depth, max_features: tried, learning_rate: rate } = settings;
  return (
    <LabLink
      href={labHref(
        "forest",
        { source: { sample }, plan },
        { ensemble, trees, depth, tried, rate, ...keys },
      )}
    />
  );
}

/** @param {Options} options */
const countName = ({ settings }) =>
  t(settings.method === "forest" ? "forest.trees" : "forest.rounds");

/** The fit so far beside one member. @param {Options & {features?: string[]}} options */
export function Ensemble({ features = [], ...options }) {
  const { method } = options.settings;
  const least = method === "forest" ? 1 : 0;
  const [count, setCount] = useChoice("count", least);
  const answer = useRequest("forest.pictures", {
    lab: labOf(options),
    features,
    count,
    number: count - least,
  });
  return (
    <>
      <Slider
        label={countName(options)}
        value={count}
        min={least}
        max={options.trees}
        onChange={setCount}
      />
      {answer.data || answer.error ? (
        <Pictures answer={answer} method={method} />
      ) : (
        <Pending height={280} />
      )}
      <ForestLink options={options} keys={{ at: count, across: features[0], up: features[1] }} />
    </>
  );
}

/** One tree's draw, or one round, row by row. @param {Options} options */
export function Member(options) {
  const [number, setNumber] = useChoice("number", 0);
  const isForest = options.settings.method === "forest";
  return (
    <>
      <Slider
        label={t(isForest ? "learn.member.tree" : "learn.member.round")}
        value={number + 1}
        min={1}
        max={options.trees}
        onChange={(to) => setNumber(to - 1)}
      />
      <Reveal>
        <Ask request="forest.member" params={{ lab: labOf(options), number }}>
          {(member) => {
            const { working } = member;
            if (working.kind === "bag") return <Bag member={member} bag={working} />;
            return working.kind === "round" ? (
              <Round member={member} round={working} />
            ) : (
              <Reweighting member={member} round={working} />
            );
          }}
        </Ask>
      </Reveal>
      <ForestLink options={options} keys={{ at: number + Number(isForest), open: "working" }} />
    </>
  );
}

/** Python grows an ensemble a step at a time. @param {Options} options @param {object | null} changed @param {number} slot */
function useGrown(options, changed, slot) {
  const answer = useRequest("forest.grow", changed && { lab: labOf(options, changed), slot });
  const { data, busy, error, retry } = answer;
  useEffect(() => {
    if (data && !busy && !error && !data.stop && data.grown < options.trees) retry();
  }, [data, busy]);
  return answer;
}

/** The error by number of members, for up to three values of one setting. @param {Options & {setting: string, values: (number | null)[]}} options */
export function Errors({ setting, values, ...options }) {
  /** @param {number} at */
  const changed = (at) => (at < values.length ? { [setting]: values[at] } : null);
  const answers = [
    useGrown(options, changed(0), 1),
    useGrown(options, changed(1), 2),
    useGrown(options, changed(2), 3),
  ];
  const [wanted, setPart] = useChoice("part", "");
  const [failed, first] = [answers.find(({ error }) => error), answers[0].data];
  if (failed) return <RequestError error={failed.error} retry={failed.retry} />;
  if (!first) return <Pending height={360} />;
  const parts = partsOf(first);
  const part = parts.find((each) => each === wanted) ?? parts[0];
  return (
    <>
      <Segmented
        label={t("learn.errors.rows")}
        value={part}
        options={parts.map((value) => ({ value, label: t(`forest.part.${value}`) }))}
        onChange={setPart}
      />
      <LineChart
        description={t("forest.compare.chart")}
        xLabel={countName(options)}
        yLabel={t(`metrics.${first.metric}`)}
        xDomain={[1, options.trees]}
        integerX
        formatY={(value) => scoreText(first.metric, value)}
        series={values.map((value, at) => ({
          label: `${setting} = ${value ?? "None"}`,
          points: pointsOf(answers[at].data?.errors[part] ?? []),
          dots: false,
        }))}
      />
      <ForestLink options={options} keys={{ open: "compare" }} />
    </>
  );
}
