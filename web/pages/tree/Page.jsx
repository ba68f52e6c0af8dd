import "./Page.css";
import { useEffect, useState } from "preact/hooks";
import { href, query } from "../../base/router.js";
import { useRequest } from "../../engine/useRequest.js";
import { savedModel } from "../../lab/heldFiles.js";
import { LabLayout } from "../../lab/LabLayout.jsx";
import { openNames, setOpenNames } from "../../lab/LabPanels.jsx";
import { lab } from "../../lab/state.js";
import { useLabRequest } from "../../lab/useLabRequest.js";
import { t } from "../../locales/index.js";
import { fetchedLater } from "../../ui/fetchedLater.jsx";
import { Pending } from "../../ui/Pending.jsx";
import { Verdict } from "./Comparison.jsx";
import { Result, SizeLimits } from "./Result.jsx";
import { SavedNote, savedParams } from "./results/SavedModel.jsx";
import { Stage } from "./Stage.jsx";
import { useView, WHOLE } from "./useView.js";

/** @import { Drawing } from "../../charts/tree/types.js" */

const Solution = fetchedLater(async () => (await import("./methods/Solution.jsx")).Solution);
const SideBySide = fetchedLater(async () => (await import("./methods/SideBySide.jsx")).SideBySide);
const Panels = fetchedLater(async () => (await import("./Panels.jsx")).Panels);

const MOST_NODES = 127;
const MOST_LEVELS = 8;

export default function Page() {
  const { view } = query.value;
  return view === "solution" ? <Solution /> : view === "methods" ? <SideBySide /> : <Lab />;
}

/** A tree that comes from Prune is not sent back there. */
function nextStep() {
  return lab.value.settings.ccp_alpha
    ? { href: href("forest"), label: t("tree.next_forest") }
    : { href: href("prune"), label: t("tree.next") };
}

function Lab() {
  // The panels come while Python starts. Should that fail, they say so when they are shown.
  useEffect(() => void import("./Panels.jsx").catch(() => {}), []);
  const [view, change] = useView();
  const [lit, setLit] = useState(/** @type {string[] | null} */ (null));
  const shown = {
    folds: view.folds,
    top: view.top,
    reveal: lit?.[0] ?? view.revealed ?? "",
    held_out: view.heldOut,
    max_nodes: view.isWhole ? 2 * WHOLE.leaves : MOST_NODES,
    max_levels: view.isWhole ? WHOLE.levels : MOST_LEVELS,
  };
  const isSaved = savedModel.file !== null;
  const grown = useLabRequest("tree.drawing", isSaved ? null : shown);
  const ofFile = savedParams();
  const saved = useRequest("saved_tree.drawing", ofFile && { ...ofFile, ...shown });
  const drawn = isSaved ? saved : grown;
  const drawing = (isSaved && saved.data?.drawing) || grown.data;
  // The rest waits for the picture, and would only repeat its error.
  const isSettled = !isSaved && drawing !== null && !drawn.busy && !drawn.error;
  const summed = useLabRequest("tree.summary", isSettled ? {} : null);
  const summary = isSaved ? (saved.data?.summary ?? null) : summed.data;
  const hasPicks = !isSaved && lab.value.picks.length > 0;
  const comparison = useLabRequest("tree.comparison", isSettled && hasPicks ? {} : null);
  const node =
    drawing?.nodes.findLast(({ path }) => view.selected.startsWith(path)) ?? drawing?.nodes[0];
  const isInspected = openNames().includes("node");

  /** @param {string} selected */
  function select(selected) {
    change({ selected });
    // A lit path belongs to the row in Predict, which a click on the tree must not take away.
    if (!isInspected) setOpenNames(lit === null ? ["node"] : ["node", ...openNames()]);
  }

  return (
    <LabLayout
      title={t("tree.title")}
      lead={t("tree.lead")}
      next={isSaved ? undefined : nextStep()}
      isFixed={isSaved}
      showsMethod
      error={drawn.error}
      retry={drawn.retry}
      hasPicture={drawing !== null}
      aside={
        drawing &&
        node && (
          <Panels
            drawing={drawing}
            node={node}
            summary={summary}
            comparison={hasPicks ? comparison : null}
            isSettled={isSettled}
            view={view}
            onChange={change}
            onPath={setLit}
          />
        )
      }
    >
      {drawing && node ? (
        <Stage
          drawing={drawing}
          view={view}
          onChange={change}
          selected={isInspected || view.selected ? node.path : null}
          onSelect={select}
          lit={lit}
          busy={drawn.busy}
          canReplay={!isSaved}
          hasHeldOut={Boolean(summary?.held_out_rows)}
          result={
            <>
              {isSaved && saved.data && <SavedNote hasRows={summary !== null} />}
              {summary && <Result summary={summary} />}
              {!isSaved && <SizeLimits />}
              {hasPicks && comparison.data && <Verdict compared={comparison.data} />}
            </>
          }
        />
      ) : (
        !drawn.error && <Pending height={480} />
      )}
    </LabLayout>
  );
}
