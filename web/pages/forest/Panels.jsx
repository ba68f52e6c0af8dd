import { AxisChoice } from "../../lab/AxisChoice.jsx";
import { savedEnsemble } from "../../lab/heldFiles.js";
import { LabPanels } from "../../lab/LabPanels.jsx";
import { labNames } from "../../lab/state.js";
import { t } from "../../locales/index.js";
import { Dependence, Importance } from "./Columns.jsx";
import { Compared } from "./Compared.jsx";
import { Exports } from "./Exports.jsx";
import { MemberTree, MemberWorking } from "./Member.jsx";
import { Predict } from "./Predict.jsx";
import { adjust, ensembleLab, recipe } from "./recipe.js";
import { Votes } from "./Votes.jsx";

/** @import { ComponentChildren } from "preact" */

/**
 * @typedef {object} PanelsProps
 * @property {import("namulab/bridge/forest").EnsembleGrowth | null} growth
 * @property {number} count The members that answer.
 * @property {number} number The member that is looked at.
 * @property {boolean} isSettled Nothing is growing or playing, so longer work may start.
 * @property {import("namulab/bridge/forest").Drawn | null} pictures
 */

/** @param {string} name @param {import("../../lab/LabPanels.jsx").Part[]} parts */
const group = (name, parts) => ({ name, title: t(`forest.group.${name}`), parts });

/** @param {string} name @param {ComponentChildren} content @param {string} [note] */
const part = (name, content, note) => ({ name, title: t(`forest.${name}.title`), content, note });

/** @param {PanelsProps} props */
export function Panels({ growth, count, number, isSettled, pictures }) {
  const { method } = recipe.value;
  const { file } = savedEnsemble;
  const member = growth ? { lab: ensembleLab({ trees: number + 1 }), number } : null;
  const lab = isSettled ? ensembleLab({ trees: count }) : null;
  const using = t(method === "forest" ? "forest.using_trees" : "forest.using_rounds", { count });
  /** @param {string[]} names */
  const chooseAxes = (names) => {
    const [across, up = null] = labNames.peek().own(names);
    adjust({ across, up });
  };
  const axes = pictures && (
    <div class="row">
      <AxisChoice
        names={pictures.names}
        features={pictures.features}
        onChange={chooseAxes}
        keepsCount
      />
    </div>
  );
  const groups = [
    group("how", [
      part("working", <MemberWorking asked={member} />),
      part("tree", <MemberTree asked={member} isOpen />, t("forest.tree.note")),
      part("votes", <Votes lab={lab} />, using),
      ...(pictures && pictures.names.length > 1 ? [part("axes", axes)] : []),
    ]),
    group("good", [
      part("compare", <Compared growth={growth} isSettled={isSettled} />),
      part("importance", <Importance lab={lab} />, using),
      part("dependence", <Dependence lab={lab} />, using),
    ]),
    group("use", [
      part("predict", <Predict lab={lab} />, file ? t("forest.saved.using", file) : using),
      part("export", <Exports lab={lab} />, using),
    ]),
  ];
  return (
    <LabPanels groups={groups}>
      <p class="small">{t(`forest.${method}.about`)}</p>
      <MemberTree asked={member} />
    </LabPanels>
  );
}
