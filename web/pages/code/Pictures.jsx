/** What the learner's function draws, beside what the engine does. */
import { BarChart } from "../../charts/BarChart.jsx";
import { Strip } from "../../charts/strip/Strip.jsx";
import { TreeDrawing } from "../../charts/tree/TreeDrawing.jsx";
import { t } from "../../locales/index.js";
import { ClassMark } from "../../ui/ClassMark.jsx";
import { Fold } from "../../ui/Fold.jsx";
import { Icon } from "../../ui/Icon.jsx";
import { Example, Words } from "./Words.jsx";

/**
 * @import { Fault } from "namulab/exercises/checking"
 * @import { Cuts as Described } from "../../charts/strip/types.js"
 * @import { Picture } from "namulab/exercises/report"
 */

const CLASSES = "ABC";

/** @param {{ratios: NonNullable<Picture["ratios"]>}} props */
function Ratios({ ratios }) {
  return (
    <BarChart
      description={t("code.ratios.about")}
      valueLabel={t("code.ratios.about")}
      series={[{ label: t("code.ratios.gain") }, { label: t("code.ratios.ratio") }]}
      rows={ratios.map(({ branches, gain, ratio }) => ({
        label: t("code.ratios.branches", { count: branches }),
        values: [gain, ratio],
      }))}
    />
  );
}

/** @param {{rows: NonNullable<Picture["votes"]>}} props */
function Votes({ rows }) {
  /** @param {number} index */
  const mark = (index) => <ClassMark index={index} label={CLASSES[index]} />;
  return (
    <table class="code-votes">
      <thead>
        <tr>
          <th scope="col">x</th>
          <th scope="colgroup" colSpan={rows[0].votes.length}>
            {t("code.votes.trees")}
          </th>
          <th scope="col">{t("code.votes.answer")}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ x, votes, answer }) => (
          <tr key={x}>
            <th scope="row">{x}</th>
            {votes.map((vote, tree) => (
              <td key={tree}>{mark(vote)}</td>
            ))}
            <td>{answer === null ? "?" : mark(answer)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** @param {Picture} picture */
const hasDrawing = ({ strip, tree, ratios, votes }) => Boolean(strip ?? tree ?? ratios ?? votes);

/** @param {{picture: Picture}} props */
function Drawn({ picture: { strip, tree, ratios, votes } }) {
  if (ratios) return <Ratios ratios={ratios} />;
  if (votes) return <Votes rows={votes} />;
  if (strip) return <Strip {...strip} cuts={/** @type {Described} */ (strip.cuts)} />;
  if (!tree) return null;
  return (
    <>
      <TreeDrawing drawing={tree.drawing} maxHeight={340} />
      <p class="small muted">{t("code.correct", { correct: tree.correct, rows: tree.rows })}</p>
    </>
  );
}

/** @param {{name: string, own?: Picture | null, engine: Picture, hasRun: boolean}} props */
function SideBySide({ name, own, engine, hasRun }) {
  return (
    <div class="code-pair">
      <figure data-by="learner">
        <figcaption>
          <Words of="code.by_you" values={{ name }} />
        </figcaption>
        {own && hasDrawing(own) ? (
          <Drawn picture={own} />
        ) : (
          <p class="code-blank small muted">{t(hasRun ? "code.cannot_draw" : "code.not_run")}</p>
        )}
      </figure>
      <figure data-by="engine">
        <figcaption>{t("code.by_engine")}</figcaption>
        <Drawn picture={engine} />
      </figure>
    </div>
  );
}

/** @param {{name: string, own?: Picture | null, engine: Picture, hasRun: boolean}} props */
export function Pictures(props) {
  const { own, engine } = props;
  const { examples } = own ?? engine;
  return (
    <>
      {hasDrawing(engine) && <SideBySide {...props} />}
      {examples.length > 0 && (
        <Fold compact title={t("code.examples")}>
          <div class="code-examples stack">
            {examples.map((example) => (
              <Example key={example.call} example={example} />
            ))}
          </div>
        </Fold>
      )}
    </>
  );
}

/** The planted faults, and which of them the learner's tests catch. @param {{faults: Fault[]}} props */
export function Faults({ faults }) {
  if (faults.length === 0) return <p class="code-blank small muted">{t("code.faults_not_run")}</p>;
  return (
    <ul class="code-faults stack">
      {faults.map(({ mistake, is_caught }) => (
        <li key={mistake} data-caught={is_caught}>
          <strong>
            <Icon name={is_caught ? "success" : "warning"} />{" "}
            {t(is_caught ? "code.caught" : "code.missed")}
          </strong>
          <span>
            <Words of={`code.fault.${mistake}`} />
          </span>
        </li>
      ))}
    </ul>
  );
}
