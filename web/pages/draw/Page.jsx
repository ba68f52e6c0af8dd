import "../../lab/LabLayout.css";
import { useState } from "preact/hooks";
import { href, query, setQuery } from "../../base/router.js";
import { useRequest } from "../../engine/useRequest.js";
import { DataPanel } from "../../lab/data/DataPanel.jsx";
import { TableArrivals } from "../../lab/data/TableArrivals.jsx";
import { fileError, tableName } from "../../lab/files.js";
import { LabMessages, TableUnavailable } from "../../lab/LabMessages.jsx";
import { labNames } from "../../lab/state.js";
import { useLabRequest } from "../../lab/useLabRequest.js";
import { useSidePanel } from "../../lab/useSidePanel.js";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { ClassMark } from "../../ui/ClassMark.jsx";
import { Fold } from "../../ui/Fold.jsx";
import { PageHeader } from "../../ui/PageHeader.jsx";
import { Pending } from "../../ui/Pending.jsx";
import { Segmented } from "../../ui/Segmented.jsx";
import { Select } from "../../ui/Select.jsx";
import { Switch } from "../../ui/Switch.jsx";
import { Board } from "./Board.jsx";
import { CLASSES, MOST_POINTS, readCuts, readPoints, spellCuts, spellPoints } from "./cuts.js";
import {
  clearPlane,
  isPlacing,
  setCuts,
  setPoints,
  switchPlane,
  useLinkedColumns,
  useLinkedCuts,
} from "./drawn.js";

/** @param {{board: import("./Board.jsx").Reply}} props */
function Columns({ board: { names, yours } }) {
  const shown = [yours.regions.x, yours.regions.y].map(({ feature }) => feature.name);
  /** Choosing the other axis's column swaps the two. @param {number} axis @param {string} name */
  function choose(axis, name) {
    const [x, y] = labNames.value.own(
      shown.includes(name) ? shown.toReversed() : shown.with(axis, name),
    );
    setQuery({ x, y, cuts: null, compare: null });
  }
  return ["across", "up"].map((way, axis) => (
    <Select
      key={way}
      label={t(`regions.${way}`)}
      value={shown[axis]}
      options={names.map((name) => ({ value: name, label: name }))}
      onChange={(name) => choose(axis, name)}
    />
  ));
}

/** @param {{tool: string, onTool: (tool: string) => void, count: number}} props */
function PointTools({ tool, onTool, count }) {
  const classes = [...CLASSES].map((name, index) => ({
    value: name,
    label: <ClassMark index={index} label={name} />,
  }));
  return (
    <div class="row spread no-print">
      <Segmented
        label={t("draw.tool")}
        hideLabel
        value={tool}
        options={[
          ...classes,
          ...["erase", "cut"].map((value) => ({ value, label: t(`draw.tools.${value}`) })),
        ]}
        onChange={onTool}
      />
      {count >= MOST_POINTS && <span class="small">{t("draw.full", { count })}</span>}
      {count > 0 && (
        <Button small kind="quiet" icon="trash" onClick={clearPlane}>
          {t("draw.clear")}
        </Button>
      )}
    </div>
  );
}

export default function DrawPage() {
  const { x, y, compare } = query.value;
  const places = isPlacing();
  const [cuts, points] = [readCuts(useLinkedCuts()), readPoints(query.value.points)];
  const asked = { cuts, compare: compare === "1" };
  const onTable = useLabRequest(
    "draw.table",
    places ? null : { ...asked, features: [x, y].filter(Boolean) },
  );
  const onPoints = useRequest("draw.placed", places ? { ...asked, points } : null);
  const { data, error, retry } = places ? onPoints : onTable;
  const board = error?.code === "draw_one_column" ? null : data;
  useLinkedColumns(places || onTable.busy || error ? null : data);
  const [tool, setTool] = useState(points.length ? "cut" : CLASSES[0]);
  const { hasRoom } = useSidePanel();

  const placing =
    places && tool !== "cut"
      ? {
          points,
          label: tool === "erase" ? null : CLASSES.indexOf(tool),
          onPoints: (/** @type {typeof points} */ next) => setPoints(spellPoints(next)),
        }
      : undefined;
  const next = (
    <Button small icon="forward" href={href("tree")}>
      {t("draw.next")}
    </Button>
  );
  const tableControls = (
    <div class="stack">
      <DataPanel />
      {board && !places && <Columns board={board} />}
    </div>
  );

  return (
    <div class="page wide">
      <PageHeader
        title={t("draw.title")}
        lead={
          <span class="no-print">
            {t(`draw.lead.${!placing ? "cut" : placing.label === null ? "erase" : "place"}`)}
          </span>
        }
      >
        {hasRoom && next}
      </PageHeader>
      <div class="lab">
        <section class="lab-side stack no-print" aria-label={t("draw.source")}>
          <Switch label={t("draw.own_points")} checked={places} onChange={switchPlane} />
          {places ? (
            hasRoom && <p class="small muted">{t("draw.about_points")}</p>
          ) : hasRoom ? (
            tableControls
          ) : (
            <div>
              <Fold compact title={t("draw.columns")} note={tableName()}>
                {tableControls}
              </Fold>
            </div>
          )}
        </section>
        <div class="lab-picture stack">
          <TableArrivals />
          <LabMessages
            error={fileError.value && !places ? null : error}
            retry={retry}
            hasPicture={Boolean(board)}
          />
          {fileError.value && !places ? (
            <TableUnavailable reason={fileError.value} />
          ) : (
            <div class="stage stack tight">
              {places && <PointTools tool={tool} onTool={setTool} count={points.length} />}
              {board ? (
                <Board
                  board={board}
                  cuts={cuts}
                  onCuts={(next, isMoving) => setCuts(spellCuts(next), isMoving)}
                  compares={asked.compare}
                  onCompare={(compares) =>
                    setQuery({ compare: compares ? "1" : null }, { replace: true })
                  }
                  placing={placing}
                />
              ) : (
                !error && <Pending height={480} />
              )}
            </div>
          )}
        </div>
        {/* On a phone the picture needs the room at the top. */}
        {!hasRoom && <p class="no-print">{next}</p>}
      </div>
    </div>
  );
}
