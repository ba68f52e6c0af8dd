import { dialog, dismiss, isOpening, offer } from "../../lab/data/arrivals.js";
import { tableFile } from "../../lab/files.js";
import { workOn } from "../../lab/keeping/choices.js";
import { chooseSample, switchTo } from "../../lab/source.js";
import { lab } from "../../lab/state.js";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { FileButton } from "../../ui/FileButton.jsx";
import { StepFrame } from "./StepFrame.jsx";
import { begin } from "./steps.js";

/** Those with enough rows for the choice of a size to mean something. */
const SAMPLES = ["passengers", "penguins", "breast-cancer", "diabetes"];

/** @param {string} id */
function startOn(id) {
  dismiss();
  chooseSample(id);
  begin();
}

/** The browser's Back may have led here, to an address from before the later steps' choices. */
function resume() {
  switchTo(workOn(lab.peek().source), { replace: true, isAnotherTable: false });
}

function openPasteBox() {
  dialog.value = "paste";
}

export function OpenStep() {
  const name = tableFile.value?.name;
  return (
    <StepFrame
      next={name ? { label: t("start.open.go_on", { name }), onClick: resume } : undefined}
    >
      <div class="columns start-sources">
        <section class="stage stack start-own" aria-busy={isOpening.value}>
          <h3>{t("start.open.own")}</h3>
          <p>{t("start.open.own_hint")}</p>
          <div class="row">
            <FileButton kind={name ? "plain" : "primary"} onFile={(file) => offer(file)}>
              {t("data.open_file")}
            </FileButton>
            <Button onClick={openPasteBox}>{t("data.paste")}</Button>
          </div>
          <p class="small muted">{t("start.open.kaggle")}</p>
        </section>
        <section class="card stack tight">
          <h3>{t("start.open.sample")}</h3>
          <ul class="start-samples">
            {SAMPLES.map((id) => (
              <li key={id}>
                <button type="button" onClick={() => startOn(id)}>
                  <strong>{t(`samples.${id}.title`)}</strong>{" "}
                  <span class="small muted">{t(`samples.${id}.about`)}</span>
                </button>
              </li>
            ))}
          </ul>
        </section>
      </div>
    </StepFrame>
  );
}
