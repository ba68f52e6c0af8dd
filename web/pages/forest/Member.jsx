/** One tree of a forest or one round of boosting: drawn, and worked out. */
import { useState } from "preact/hooks";
import { TreeDrawing } from "../../charts/tree/TreeDrawing.jsx";
import { BestQuestions } from "../../charts/worked/BestQuestions.jsx";
import { PlacesField } from "../../charts/worked/PlacesField.jsx";
import { NodeArithmetic } from "../../charts/worked/WorkedSplit.jsx";
import { useLabRequest } from "../../lab/useLabRequest.js";
import { t } from "../../locales/index.js";
import { Answered } from "../../ui/Answered.jsx";
import { Fold } from "../../ui/Fold.jsx";
import { Select } from "../../ui/Select.jsx";
import { recipe } from "./recipe.js";
import { Bag, Reweighting, Round } from "./Working.jsx";

/** @import { DrawnMember } from "namulab/bridge/forest" */
/** @typedef {{lab: import("namulab/bridge/lab").LabSpec, number: number} | null} Asked */

/** Its name, and the choice among its trees where a round has one for each class. @param {{member: DrawnMember, onTree?: (tree: number) => void}} props */
function Heading({ member: { number, tree, trees, target }, onTree }) {
  const name = t(recipe.value.method === "forest" ? "forest.tree_number" : "forest.round_number", {
    number: number + 1,
  });
  if (trees === 1) return <h3>{name}</h3>;
  const options = target.classes.map((label, value) => ({ value, label: String(label) }));
  if (!onTree) return <h3>{t("forest.tree_of_class", { name, label: options[tree].label })}</h3>;
  return (
    <Select
      label={t("forest.trees_of_classes", { name })}
      value={tree}
      options={options}
      onChange={onTree}
    />
  );
}

/** @param {{asked: NonNullable<Asked>, member: DrawnMember, path: string}} props */
function Node({ asked, member, path }) {
  const answer = useLabRequest("forest.node", { ...asked, tree: member.tree, path });
  return (
    <Answered answer={answer}>
      {({ arithmetic, tried }) => (
        <>
          {tried && <p class="small forest-tried">{t("forest.tree.tried", { columns: tried })}</p>}
          <p class="small muted">{t(`forest.${recipe.value.method}.node`)}</p>
          <NodeArithmetic arithmetic={arithmetic} classes={member.drawing.target.classes} />
        </>
      )}
    </Answered>
  );
}

/** @param {{asked: NonNullable<Asked>, member: DrawnMember, path: string}} props */
function Rivals({ asked, member, path }) {
  const answer = useLabRequest("forest.rivals", { ...asked, tree: member.tree, path });
  return (
    <Answered answer={answer}>
      {({ tried, not_drawn }) => (
        <div class="stack tight forest-rivals">
          <BestQuestions rivals={tried} caption={t("forest.rivals.tried")} />
          {not_drawn.length > 0 && (
            <BestQuestions rivals={not_drawn} caption={t("forest.rivals.not_drawn")} />
          )}
          {not_drawn.some(({ is_best }) => is_best) && (
            <p class="small">{t("forest.rivals.passed_over")}</p>
          )}
          {recipe.value.bins && <p class="small muted">{t("forest.rivals.binned")}</p>}
        </div>
      )}
    </Answered>
  );
}

/** With `isOpen`, its nodes can be chosen, to see their arithmetic. @param {{asked: Asked, isOpen?: boolean}} props */
export function MemberTree({ asked, isOpen }) {
  const [tree, setTree] = useState(0);
  const [path, setPath] = useState("");
  const [folds, setFolds] = useState(/** @type {Record<string, boolean>} */ ({}));
  const answer = useLabRequest("forest.member", asked && { ...asked, tree, folds });
  return (
    <Answered answer={answer} height={240}>
      {(member) => {
        const selected = member.drawing.nodes.some((node) => node.path === path) ? path : "";
        const choosing = isOpen && {
          selected,
          onSelect: setPath,
          onFold: (/** @type {string} */ at, /** @type {boolean} */ folded) =>
            setFolds({ ...folds, [at]: folded }),
          zoomable: true,
        };
        return (
          <div class="stack tight forest-member">
            <Heading member={member} onTree={isOpen ? setTree : undefined} />
            <TreeDrawing drawing={member.drawing} maxHeight={340} {...choosing} />
            {isOpen &&
              asked &&
              member.drawing.nodes.some((n) => n.path === selected && !n.is_leaf) && (
                <Fold compact title={t("notebook.rivals")}>
                  <Rivals asked={asked} member={member} path={selected} />
                </Fold>
              )}
            {isOpen && asked && <Node asked={asked} member={member} path={selected} />}
          </div>
        );
      }}
    </Answered>
  );
}

/** @param {{asked: Asked}} props */
export function MemberWorking({ asked }) {
  const [tree, setTree] = useState(0);
  const answer = useLabRequest("forest.member", asked && { ...asked, tree });
  return (
    <Answered answer={answer} height={240}>
      {(member) => {
        const { working, rows, all_rows } = member;
        return (
          <div class="stack forest-working">
            <Heading member={member} onTree={setTree} />
            {working.kind === "bag" && <Bag member={member} bag={working} />}
            {working.kind === "round" && <Round member={member} round={working} />}
            {working.kind === "reweighting" && <Reweighting member={member} round={working} />}
            {rows.length < all_rows && (
              <p class="small muted">
                {t("forest.working.listed", { count: rows.length, all: all_rows })}
              </p>
            )}
            <PlacesField />
          </div>
        );
      }}
    </Answered>
  );
}
