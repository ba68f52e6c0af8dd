import { scoreText } from "../../charts/scores.js";
import { labHref } from "../../lab/address.js";
import { saveExport } from "../../lab/exports.js";
import { secondFile } from "../../lab/heldFiles.js";
import { SecondFile } from "../../lab/SecondFile.jsx";
import { lab } from "../../lab/state.js";
import { useLabRequest } from "../../lab/useLabRequest.js";
import { rich, t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { Message } from "../../ui/Message.jsx";
import { useTask } from "../../ui/useTask.js";
import { Picture } from "./Picture.jsx";
import { StepFrame } from "./StepFrame.jsx";
import { useSizes } from "./useSizes.js";

/** What the tree was grown on, and how well a tree pruned alike did on rows that it had not seen. @param {{leaves: number}} props */
function Facts({ leaves }) {
  const { data: table } = useLabRequest("table.describe");
  const { sizes, place } = useSizes();
  if (!table?.parts) return null;
  const { train, validation, test } = table.parts;
  const isAll = validation + test === 0;
  return (
    <p>
      {t(isAll ? "start.predict.grown_on_all" : "start.predict.grown_on", {
        rows: train,
        count: leaves,
      })}{" "}
      {sizes?.curve && place !== null && (
        <>
          {sizes.path.leaves[place] !== leaves &&
            `${t("start.predict.other_size", { chosen: sizes.path.leaves[place] })} `}
          {rich("start.predict.expect", {
            metric: t(`start.metric_name.${sizes.metric}`),
            score: <mark>{scoreText(sizes.metric, sizes.curve.score[place])}</mark>,
          })}
        </>
      )}
    </p>
  );
}

/** @param {import("namulab/requests").Reply<"tree.drawing">} drawing */
async function savePicture(drawing) {
  const { saveSheet, treeSheet } = await import("../../charts/save/sheets.js");
  await saveSheet(document, "tree", () => treeSheet(drawing), "png");
}

export function PredictStep() {
  const drawn = useLabRequest("tree.drawing");
  const drawing = drawn.error ? null : drawn.data;
  const saving = useTask((/** @type {() => Promise<void>} */ save) => save());
  const picture = (
    <>
      <Picture answer={drawn} />
      {drawing && (
        <div class="row no-print">
          <Button small icon="download" onClick={() => saving.run(() => savePicture(drawing))}>
            {t("start.predict.picture")}
          </Button>
          <Button small icon="download" onClick={() => saving.run(() => saveExport("sklearn"))}>
            {t("start.predict.script")}
          </Button>
          <Button small kind="quiet" icon="forward" href={labHref("tree", lab.value)}>
            {t("start.predict.explore")}
          </Button>
        </div>
      )}
    </>
  );
  return (
    <StepFrame answer={drawn} picture={picture}>
      {drawing && (
        <>
          <Facts leaves={drawing.n_leaves} />
          <SecondFile />
          {!secondFile.file && (
            <Button
              small
              kind="quiet"
              icon="download"
              onClick={() => saving.run(() => saveExport("predictions"))}
            >
              {t("start.predict.own_rows")}
            </Button>
          )}
          <Message kind="error" notice={saving.error} />
        </>
      )}
    </StepFrame>
  );
}
