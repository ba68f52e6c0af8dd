import "./Inspector.css";
import { useState } from "preact/hooks";
import { PlacesField } from "../../../charts/worked/PlacesField.jsx";
import { methodOf } from "../../../lab/address.js";
import { lab } from "../../../lab/state.js";
import { useLabRequest } from "../../../lab/useLabRequest.js";
import { t } from "../../../locales/index.js";
import { Answered } from "../../../ui/Answered.jsx";
import { Button } from "../../../ui/Button.jsx";
import { Fold } from "../../../ui/Fold.jsx";
import { Message } from "../../../ui/Message.jsx";
import { RequestError } from "../../../ui/RequestError.jsx";
import { NodeWorking } from "../methods/NodeWorking.jsx";
import { undoPicks } from "../picks.js";
import { Arithmetic } from "./Arithmetic.jsx";
import { Branches, MOST_UNLISTED } from "./Branches.jsx";
import { GapRoute } from "./GapRoute.jsx";
import { NodeRows } from "./NodeRows.jsx";
import { Overview } from "./Overview.jsx";
import { RivalList } from "./RivalList.jsx";

/** @import { Drawing, DrawnNode } from "../../../charts/tree/types.js" */

/**
 * @typedef {object} InspectorProps
 * @property {DrawnNode} node
 * @property {Drawing} drawing
 * @property {import("../Result.jsx").Summary | null} summary
 * @property {boolean} isSettled The drawing is that of the lab as it now stands.
 * @property {(change: Partial<import("../useView.js").View>) => void} onChange
 */

const LEAVES_WORTH_A_DRAWING = 8;

/** @param {InspectorProps} props */
export function Inspector({ node, drawing, summary, isSettled, onChange }) {
  const [showsRivals, setShowsRivals] = useState(false);
  const [showsWorking, setShowsWorking] = useState(false);
  const { settings } = lab.value;
  const [isCart, triesSome] = [methodOf(settings).name === "cart", Boolean(settings.max_features)];
  const place = isSettled ? { path: node.path } : null;
  const about = useLabRequest("tree_node.about", place);
  const rivals = useLabRequest(
    "tree_node.rivals",
    place && isCart && (showsRivals || !node.is_leaf) ? { ...place, if_quick: !showsRivals } : null,
  );
  const split = about.data?.split;
  const isCurrent = isCart && !triesSome && !rivals.busy && rivals.data?.path === about.data?.path;
  const { classes } = drawing.target;

  return (
    <section
      tabIndex={-1}
      class="inspector"
      aria-label={t("inspector.title")}
      aria-busy={about.busy}
    >
      <RequestError error={about.error} retry={about.retry} />
      {about.data && (
        <Overview
          node={node}
          drawing={drawing}
          about={about.data}
          hasOwnScore={["c45", "chaid"].includes(methodOf(settings).name)}
          tied={isCurrent ? (rivals.data?.tied ?? 0) : 0}
        />
      )}
      {split && split.branches.length > MOST_UNLISTED && (
        <Branches
          branches={split.branches}
          target={drawing.target}
          onSelect={(path) => onChange({ selected: path, revealed: path })}
        />
      )}
      {split?.picked && (
        <Button small icon="reset" onClick={() => undoPicks(node.path)}>
          {t("inspector.undo_pick")}
        </Button>
      )}
      {node !== drawing.nodes[0] && node.leaves >= LEAVES_WORTH_A_DRAWING && (
        <Button small icon="fit" onClick={() => onChange({ top: node.path })}>
          {t("inspector.draw_from")}
        </Button>
      )}
      <div class="inspector-folds">
        {isCart ? (
          <>
            <Fold compact title={t("inspector.arithmetic")}>
              <div class="stack">
                <Arithmetic place={place} classes={classes} />
                <PlacesField />
              </div>
            </Fold>
            <Fold compact title={t("inspector.rivals")} onToggle={setShowsRivals}>
              {triesSome && <Message>{t("inspector.tries_some")}</Message>}
              <Answered answer={rivals}>
                {(data) => <RivalList data={data} place={place} classes={classes} />}
              </Answered>
            </Fold>
          </>
        ) : (
          node.rows > 0 && (
            <Fold
              compact
              title={t("methods.working")}
              open={showsWorking}
              onToggle={setShowsWorking}
            >
              <div class="stack">
                <NodeWorking place={place} classes={classes} />
                <PlacesField />
              </div>
            </Fold>
          )
        )}
        {split && (
          <Fold compact title={t("inspector.gaps.title")}>
            <GapRoute split={split} />
          </Fold>
        )}
        <Fold compact title={t("inspector.rows.title")}>
          <NodeRows place={place} hasHeldOut={typeof summary?.held_out === "number"} />
        </Fold>
      </div>
    </section>
  );
}
