import { count } from "../../base/format.js";
import { labHref } from "../../lab/address.js";
import { unpruned } from "../../lab/size/steps.js";
import { useLabRequest } from "../../lab/useLabRequest.js";
import { t } from "../../locales/index.js";
import { Answered } from "../../ui/Answered.jsx";
import { Button } from "../../ui/Button.jsx";
import { DataTable } from "../../ui/DataTable.jsx";
import { Fold } from "../../ui/Fold.jsx";
import { ScoreChart } from "./ScoreChart.jsx";
import { scoreColumns } from "./scoreColumns.jsx";

/** @import { LabSpec } from "namulab/bridge/lab" */
/** @import { Sizes } from "namulab/bridge/prune" */
/** @import { Scheme } from "namulab/bridge/validation" */

const NAME_ROOM = 56;

/** A named stretch of the x axis. @param {{name: string, ends: number[], height: number}} props */
function Zone({ name, ends, height }) {
  const [left, right] = [Math.min(...ends), Math.max(...ends)];
  const isFirst = left === 0;
  return (
    <>
      <rect x={left} width={right - left} height={height} fill="var(--ink)" opacity="0.06" />
      <text
        class="chart-note"
        x={right - left > NAME_ROOM ? (left + right) / 2 : isFirst ? left : right}
        y={height - 8}
        text-anchor={right - left > NAME_ROOM ? "middle" : isFirst ? "start" : "end"}
      >
        {name}
      </text>
    </>
  );
}

/** @param {{sizes: Sizes}} props */
function SizeChart({ sizes: { limit, values, curve, target } }) {
  const { best, one_se } = curve;
  const last = values.length - 1;
  return (
    <ScoreChart
      description={t(`prune.sizes.${limit}.summary`, {
        best: values[best],
        one_se: values[one_se],
      })}
      xLabel={t(`prune.sizes.${limit}.axis`)}
      curve={curve}
      target={target}
      places={values}
      logX={limit === "min_samples_leaf"}
      integerX
      height={320}
    >
      {({ x, height }) => {
        /** @param {number} step */
        const after = (step) => (x(values[step]) + x(values[step + 1])) / 2;
        return (
          <>
            {best > 0 && (
              <Zone
                name={t("prune.overfit")}
                ends={[x(values[0]), after(best - 1)]}
                height={height}
              />
            )}
            {one_se < last && (
              <Zone
                name={t("prune.underfit")}
                ends={[after(one_se), x(values[last])]}
                height={height}
              />
            )}
          </>
        );
      }}
    </ScoreChart>
  );
}

/**
 * Training and validation scores by depth or by leaf size.
 * @param {{lab: LabSpec, limit: Sizes["limit"], scheme?: Scheme, metric?: string, positive?: string}} props
 */
export function SizeCurve({ lab, limit, scheme, metric, positive }) {
  const answer = useLabRequest("prune.sizes", {
    lab: unpruned(lab),
    limit,
    scheme,
    metric,
    positive,
  });
  return (
    <Answered answer={answer} height={320}>
      {(data) => <SizeReport lab={lab} data={data} />}
    </Answered>
  );
}

/** @param {{lab: LabSpec, data: Sizes}} props */
function SizeReport({ lab, data }) {
  const { values, leaves, curve } = data;
  const chosen = { best: values[curve.best], one_se: values[curve.one_se] };
  const unlimited = { max_depth: null, max_leaf_nodes: null, ccp_alpha: 0 };
  const settings = { ...lab.settings, ...unlimited, [data.limit]: chosen.one_se };
  const steps = [...values.keys()].sort((a, b) => values[a] - values[b]);
  return (
    <div class="stack">
      <SizeChart sizes={data} />
      <p>
        {t(
          `prune.sizes.${data.limit}.${curve.best === curve.one_se ? "agreed" : "summary"}`,
          chosen,
        )}{" "}
        {t("prune.sizes.explanation")}
      </p>
      <div class="no-print">
        <Button small icon="forward" href={labHref("tree", { ...lab, settings, picks: [] })}>
          {t(`prune.sizes.${data.limit}.open`, chosen)}
        </Button>
      </div>
      <Fold compact title={t("prune.sizes.numbers")}>
        <DataTable
          caption={t("prune.sizes.title")}
          hideCaption
          rows={steps}
          columns={[
            {
              key: "value",
              label: t(`prune.sizes.${data.limit}.axis`),
              render: (at) => count(values[at]),
            },
            {
              key: "leaves",
              label: t("prune.leaves"),
              numeric: true,
              render: (at) => count(leaves[at]),
            },
            ...scoreColumns(curve, data.target),
          ]}
        />
      </Fold>
    </div>
  );
}
