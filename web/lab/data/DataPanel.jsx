import "./data.css";
import { useRequest } from "../../engine/useRequest.js";
import { has, t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { FileButton } from "../../ui/FileButton.jsx";
import { Fold } from "../../ui/Fold.jsx";
import { Pending } from "../../ui/Pending.jsx";
import { Select } from "../../ui/Select.jsx";
import { fileError, tableFile } from "../files.js";
import { chooseSample } from "../source.js";
import { dialog, dismiss, isOpening, offer } from "./arrivals.js";
import { doubtsIn } from "./Doubts.jsx";
import { HoldOutSwitch, MorePlanFields, TargetField, TaskField } from "./PlanFields.jsx";
import { labWork, useDescription } from "./work.js";

/** @param {"table" | "paste"} name */
const opening = (name) => () => {
  dialog.value = name;
};

/** The table in hand and what is predicted from it. */
export function DataPanel() {
  const work = labWork();
  const { data, error } = useDescription(work);
  const table = error ? null : data;
  const hasDoubts = table && work.source.file && doubtsIn(table).length > 0;
  return (
    <div class="data-panel stack" aria-busy={isOpening.value}>
      <div class="stack tight">
        <TablePicker source={work.source} />
        <div class="data-buttons">
          <FileButton small onFile={(file) => offer(file)}>
            {t("data.open_file")}
          </FileButton>
          <Button small icon="table" disabled={fileError.value !== null} onClick={opening("table")}>
            {table
              ? t("data.see_sized", { rows: table.rows, columns: table.columns.length })
              : t("data.see")}
          </Button>
        </div>
        {hasDoubts && <p class="data-credit">{t("data.notes")}</p>}
      </div>
      {!table && !error && <Pending height={150} />}
      {table && <TargetField work={work} table={table} />}
    </div>
  );
}

/** What few readers need of the table, for the Advanced fold. */
export function MoreData() {
  const work = labWork();
  const { data, error } = useDescription(work);
  const table = error ? null : data;
  const { data: samples } = useRequest("table.samples", {});
  const sample = samples?.find(({ id }) => id === work.source.sample);
  return (
    <div class="more-data stack">
      {sample && <Credit sample={sample} />}
      <Button small onClick={opening("paste")}>
        {t("data.paste")}
      </Button>
      {table && (
        <>
          <TaskField work={work} table={table} />
          <HoldOutSwitch work={work} table={table} />
          <Fold compact title={t("data.more")}>
            <MorePlanFields work={work} table={table} />
          </Fold>
        </>
      )}
    </div>
  );
}

/** @param {{source: import("../address.js").Source}} props */
function TablePicker({ source }) {
  const { data } = useRequest("table.samples", {});
  const { sample: id = "" } = source;
  const isKnown = has(`samples.${id}.title`);
  const ids = data?.map((sample) => String(sample.id)) ?? (isKnown ? [id] : []);
  const options = ids.map((value) => ({ value, label: t(`samples.${value}.title`) }));
  const own = { value: id, label: tableFile.value?.name ?? (id || t("data.your_file")) };
  return (
    <Select
      label={t("data.table")}
      value={id}
      options={isKnown ? options : [own, ...options]}
      onChange={(chosen) => {
        dismiss();
        chooseSample(chosen);
      }}
      hint={isKnown ? t(`samples.${id}.about`) : source.file && t("data.stays_here")}
    />
  );
}

/** @param {{sample: import("namulab/requests").Reply<"table.samples">[number]}} props */
function Credit({ sample: { credit, licence, url } }) {
  if (!credit || !url) return <span class="data-credit">{t("data.made_up")}</span>;
  return (
    <span class="data-credit" lang="en">
      <a href={url} target="_blank" rel="noreferrer">
        {credit}
      </a>
      {licence && ` · ${licence}`}
    </span>
  );
}
