/** What the learner's function draws, beside what the engine does. */
import { Strip } from "../../charts/strip/Strip.jsx";
import { TreeDrawing } from "../../charts/tree/TreeDrawing.jsx";
import { t } from "../../locales/index.js";
import { Badge } from "../../ui/Badge.jsx";
import { Listing, Words } from "./Words.jsx";

/**
 * @import { Example, Fault } from "namulab/exercises/checking"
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

/** @param {{examples: Example[]}} props */
function Examples({ examples }) {
  return (
    <table class="code-examples">
      <thead>
        <tr>
          <th scope="col">{t("code.example.call")}</th>
          <th scope="col">{t("code.example.expected")}</th>
          <th scope="col">{t("code.example.got")}</th>
        </tr>
      </thead>
      <tbody>
        {examples.map(({ call, expected, got }, at) => (
          <tr key={call}>
            <td>
              <Listing label={`${t("code.example.call")} ${at + 1}`}>{call}</Listing>
            </td>
            <td>
              <code>{expected}</code>
            </td>
            <td>{got === null ? "–" : <code>{got}</code>}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** @param {{name: string, own?: Picture | null, engine: Picture, hasRun: boolean}} props */
export function Pictures(props) {
  const { own, engine } = props;
  if (engine.examples.length > 0) return <Examples examples={(own ?? engine).examples} />;
  return engine.strip || engine.tree ? <SideBySide {...props} /> : null;
}

/** The planted faults, and which of them the learner's tests catch. @param {{faults: Fault[]}} props */
export function Faults({ faults }) {
  if (faults.length === 0) return <p class="code-blank small muted">{t("code.faults_not_run")}</p>;
  return (
    <ul class="code-faults stack">
      {faults.map(({ mistake, is_caught }) => (
        <li key={mistake} data-caught={is_caught}>
          <Badge kind={is_caught ? "best" : "warning"}>
            {t(is_caught ? "code.caught" : "code.missed")}
          </Badge>
          <span>
            <Words of={`code.fault.${mistake}`} />
          </span>
        </li>
      ))}
    </ul>
  );
}
