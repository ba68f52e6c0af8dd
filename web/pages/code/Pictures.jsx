/** What the learner's function draws, beside what the engine does. */
import { Strip } from "../../charts/strip/Strip.jsx";
import { TreeDrawing } from "../../charts/tree/TreeDrawing.jsx";
import { t } from "../../locales/index.js";
import { Icon } from "../../ui/Icon.jsx";
import { Example, Words } from "./Words.jsx";

/**
 * @import { Fault } from "namulab/exercises/checking"
 * @import { Cuts as Described } from "../../charts/strip/types.js"
 * @import { Picture } from "namulab/exercises/report"
 */

/** @param {{picture: Picture}} props */
function Drawn({ picture: { strip, tree } }) {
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
        {own ? (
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
  if (engine.examples.length > 0) {
    return (
      <div class="code-examples stack">
        {(own ?? engine).examples.map((example) => (
          <Example key={example.call} example={example} />
        ))}
      </div>
    );
  }
  return engine.strip || engine.tree ? <SideBySide {...props} /> : null;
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
