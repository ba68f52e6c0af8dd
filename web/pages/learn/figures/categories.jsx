/** Columns of categories. */
import { useLayoutEffect, useState } from "preact/hooks";
import { href } from "../../../base/router.js";
import { PlainTree } from "../../../charts/tree/PlainTree.jsx";
import { holdFile, releaseFile } from "../../../engine/client.js";
import { t } from "../../../locales/index.js";
import { DataTable } from "../../../ui/DataTable.jsx";
import { Fold } from "../../../ui/Fold.jsx";
import { Segmented } from "../../../ui/Segmented.jsx";
import { Stat } from "../../../ui/Stat.jsx";
import { Switch } from "../../../ui/Switch.jsx";
import { USUAL_PLACES } from "../../split/input.js";
import { ManyWay } from "../../split/ManyWay.jsx";
import { hidesAnswers, Reveal } from "../Reveal.jsx";
import { useChoice } from "../useChoice.js";
import { Ask, LabLink } from "./shared.jsx";

const ENCODINGS = ["codes", "one_hot", "sets"];

// Python caches a table by its key, so no key is used twice.
let tablesHeld = 0;

/** @param {{table: string}} options CSV, whose last column is the target. */
export function Encodings({ table }) {
  const [categories, setCategories] = useChoice("categories", ENCODINGS[0]);
  const [file, setFile] = useState("");
  useLayoutEffect(() => {
    const key = `lesson-${++tablesHeld}`;
    holdFile(key, new TextEncoder().encode(table));
    setFile(key);
    return () => releaseFile(key);
  }, [table]);
  const lab = { source: { file }, plan: { categories } };
  return (
    <>
      <Segmented
        label={t("learn.encodings.label")}
        hideLabel
        value={categories}
        options={ENCODINGS.map((value) => ({ value, label: t(`data.categories.${value}`) }))}
        onChange={setCategories}
      />
      {file && (
        <Ask request="tree.drawing" params={{ lab, charts: false }}>
          {(drawing) => (
            <>
              <div class="figure-stats" aria-live="polite">
                <Stat label={t("prune.leaves")} value={<mark>{drawing.n_leaves}</mark>} />
                <Stat label={t("learn.depth")} value={drawing.max_depth} />
              </div>
              <PlainTree drawing={drawing} maxHeight={520} conceal={["numbers"]} />
            </>
          )}
        </Ask>
      )}
      <LabLink href={href("split", { table })} />
    </>
  );
}

/** @param {{source: import("namulab/bridge/split_source").SplitSource}} props */
function Branching({ source }) {
  const [choices, setChoices] = useChoice(
    `choices ${"ids" in source}`,
    /** @type {import("../../split/ManyWay.jsx").Choices} */ ({
      path: [],
      criterion: "entropy",
      feature: null,
    }),
  );
  return (
    <>
      <Reveal>
        <ManyWay source={source} choices={choices} onChoices={setChoices} places={USUAL_PLACES} />
      </Reveal>
      <LabLink
        href={href("split", {
          table: source.table,
          sample: source.sample,
          ids: source.ids,
          open: "many_way",
        })}
      />
    </>
  );
}

/** @param {{sample: string}} options */
export function ManyWays({ sample }) {
  const [hasIds, setHasIds] = useChoice("hasIds", false);
  return (
    <Ask request="learn.numbered" params={{ source: { sample } }}>
      {({ names, rows, csv }) => {
        const caption = t("common.row_count", { count: rows.length });
        const columns = names.map((label, at) => ({ key: String(at), label }));
        return (
          <>
            <Fold
              compact
              title={t("learn.many_way.table")}
              note={caption}
              open={hidesAnswers.value}
            >
              <div class="figure-source">
                <DataTable
                  caption={caption}
                  hideCaption
                  rows={rows}
                  columns={columns.slice(hasIds ? 0 : 1)}
                />
              </div>
            </Fold>
            <Switch label={t("learn.many_way.ids")} checked={hasIds} onChange={setHasIds} />
            <Branching key={hasIds} source={hasIds ? { table: csv, ids: "1" } : { sample }} />
          </>
        );
      }}
    </Ask>
  );
}
