/** How far a tree can be trusted. */
import { PlainTree } from "../../../charts/tree/PlainTree.jsx";
import { labHref } from "../../../lab/address.js";
import { t } from "../../../locales/index.js";
import { Button } from "../../../ui/Button.jsx";
import { Stat } from "../../../ui/Stat.jsx";
import { Importance } from "../../tree/study/Importance.jsx";
import { Stability } from "../../tree/study/Stability.jsx";
import { useChoice } from "../useChoice.js";
import { Ask, LabLink, labOf } from "./shared.jsx";

/** @import { Drawing, LabOptions } from "./shared.jsx" */

/** @param {LabOptions} options */
export function Resample(options) {
  const lab = labOf(options);
  const [turn, setTurn] = useChoice("turn", 0);
  return (
    <>
      <div class="row no-print">
        <Button kind="primary" icon="shuffle" onClick={() => setTurn(turn + 1)}>
          {t("learn.resample.again")}
        </Button>
        <Button icon="reset" onClick={() => setTurn(0)}>
          {t("common.reset")}
        </Button>
      </div>
      <Ask request="learn.resampled" params={{ lab, turn }}>
        {(drawing) => (
          <>
            <div aria-live="polite">
              <Stat
                label={t(turn ? "learn.resample.root" : "learn.resample.original", { turn })}
                value={<mark>{drawing.nodes[0].question?.name}</mark>}
              />
            </div>
            <PlainTree drawing={drawing} />
          </>
        )}
      </Ask>
      <LabLink href={labHref("tree", lab, { open: "stability" })} />
    </>
  );
}

/** @param {LabOptions} options */
export function Importances(options) {
  return (
    <>
      <Importance lab={labOf(options)} />
      <LabLink href={labHref("tree", labOf(options), { open: "importance" })} />
    </>
  );
}

/** @param {LabOptions} options */
export function Forest(options) {
  return (
    <>
      <Stability lab={labOf(options)} />
      <LabLink href={labHref("tree", labOf(options), { open: "stability" })} />
    </>
  );
}
