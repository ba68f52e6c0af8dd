import { CountBar } from "../../charts/CountBar.jsx";
import { ClassCounts } from "../../charts/worked/ClassCounts.jsx";
import { WorkedCut } from "../../charts/worked/WorkedCut.jsx";
import { Exact } from "../../charts/worked/Working.jsx";
import { classNames, unitOf } from "../../charts/worked/words.js";
import { useRequest } from "../../engine/useRequest.js";
import { t, word } from "../../locales/index.js";
import { Badge } from "../../ui/Badge.jsx";
import { Field } from "../../ui/Field.jsx";
import { Fold } from "../../ui/Fold.jsx";
import { Message } from "../../ui/Message.jsx";
import { RequestError } from "../../ui/RequestError.jsx";
import { StaleNote } from "./Stale.jsx";
import "./Compare.css";

/** @typedef {"a" | "b"} Rival */

/** @import { Compared } from "namulab/bridge/split" */

/** @type {Rival[]} */
const RIVALS = ["a", "b"];

/** @param {{compared: Compared, rival: Rival, criterion: string, places: number, working?: import("./ManyWay.jsx").Working}} props */
function Result({
  compared: { cuts, classes, winners, same_parent },
  rival,
  criterion,
  places,
  working,
}) {
  const names = classNames(cuts.gini[rival].parent.counts.length, classes);
  return (
    <>
      <div class="compare-children">
        {cuts.gini[rival].children.map((child, index) => {
          const counts = child.counts.map(({ value }) => value);
          return (
            <div key={index} style={{ flexGrow: String(cuts.gini[rival].shares[index].value) }}>
              <CountBar counts={counts} />
              <ClassCounts counts={counts} classes={names} />
            </div>
          );
        })}
      </div>
      <dl class="compare-gains">
        {Object.entries(cuts).map(([name, both]) => (
          <div key={name}>
            <dt>{t(`strip.gain.${name}`)}</dt>
            <dd>
              {same_parent && winners[name] === rival && (
                <Badge kind="best">{t("split.compare.better")}</Badge>
              )}{" "}
              <Exact quantity={both[rival].gain} places={places} /> {unitOf(both[rival].parent)}
            </dd>
          </div>
        ))}
      </dl>
      <Fold compact title={t("split.compare.working")} {...working}>
        <WorkedCut cut={(cuts[criterion] ?? cuts.gini)[rival]} classes={names} places={places} />
      </Fold>
    </>
  );
}

/** @param {Compared} compared */
function verdict({ winners: { gini, entropy }, same_parent }) {
  if (!same_parent) return t("split.compare.other_parents");
  if (gini !== entropy) return t("split.compare.differ");
  return gini ? t(`split.compare.agree_${gini}`) : t("split.compare.tie");
}

/**
 * Two splits given as counts, side by side.
 * @param {{texts: Record<Rival, string>, onType: (rival: Rival, text: string) => void, workingOf?: (rival: Rival) => import("./ManyWay.jsx").Working} & import("./input.js").View} props
 */
export function Compare({ texts, onType, workingOf, criterion, nats, places }) {
  const { data, error, retry } = useRequest("split.compare", { ...texts, nats });
  const culprit = error?.values?.field;
  return (
    <div class="stack">
      <div class={`columns compare${error ? " stale" : ""}`}>
        {RIVALS.map((rival) => (
          <div key={rival} class="card stack">
            <Field
              label={t(`split.compare.${rival}`)}
              hint={t("split.compare.hint")}
              error={error && culprit === rival && word(error)}
              value={texts[rival]}
              onChange={(text) => onType(rival, text)}
            />
            {data && (
              <Result
                compared={data}
                rival={rival}
                criterion={criterion}
                places={places}
                working={workingOf?.(rival)}
              />
            )}
          </div>
        ))}
      </div>
      {!culprit && <RequestError error={error} retry={retry} />}
      {data && error && <StaleNote />}
      {data && !error && (
        <Message kind={data.same_parent ? "success" : "warning"}>{verdict(data)}</Message>
      )}
    </div>
  );
}
