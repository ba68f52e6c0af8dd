import "./methods.css";
import { setQuery } from "../../../base/router.js";
import { scoreText } from "../../../charts/scores.js";
import { TreeDrawing } from "../../../charts/tree/TreeDrawing.jsx";
import { methodOf } from "../../../lab/address.js";
import { tableName } from "../../../lab/files.js";
import { chooseMethod } from "../../../lab/settings/MethodChoice.jsx";
import { lab } from "../../../lab/state.js";
import { useLabRequest } from "../../../lab/useLabRequest.js";
import { t } from "../../../locales/index.js";
import { Answered } from "../../../ui/Answered.jsx";
import { Button } from "../../../ui/Button.jsx";
import { DataTable } from "../../../ui/DataTable.jsx";
import { Message } from "../../../ui/Message.jsx";
import { Document, DocumentLink } from "./Document.jsx";

/** @import { MethodsTree } from "namulab/bridge/tree_methods" */

/** @param {string} method */
const titleOf = (method) => methodOf({ method }).title;

/** No setting or pick changes these trees, so none asks for them again. */
function useCompared() {
  return useLabRequest("tree_methods.compare", { lab: { ...lab.value, settings: {}, picks: [] } });
}

/** @param {{compared: MethodsTree[]}} props */
function MethodsTable({ compared }) {
  const rows = compared.flatMap(({ method, grown }) => (grown ? { method, ...grown } : []));
  const parts = /** @type {const} */ (["training", "held_out"]).filter(
    (part) => rows[0]?.[part] !== null,
  );
  return (
    <DataTable
      caption={t("methods.methods.caption")}
      rows={rows}
      columns={[
        { key: "method", label: t("lab.setting.method"), render: ({ method }) => titleOf(method) },
        ...["leaves", "depth"].map((key) => ({
          key,
          label: t(`results.encodings.${key}`),
          numeric: true,
        })),
        ...parts.map((part) => ({
          key: part,
          label: t(`regions.${part}`),
          group: rows[0] && t(`metrics.${rows[0].metric}`),
          numeric: true,
          render: (/** @type {(typeof rows)[number]} */ row) => scoreText(row.metric, row[part]),
        })),
      ]}
    />
  );
}

/** Each method's tree. @param {{compared: MethodsTree[], action?: (method: string) => import("preact").ComponentChildren}} props */
function MethodsTrees({ compared, action }) {
  return (
    <div class="columns methods-trees">
      {compared.map(({ method, drawing, problem }) => (
        <section key={method} class="stage stack tight">
          <div class="row spread">
            <h2>{titleOf(method)}</h2>
            {drawing && action?.(method)}
          </div>
          <p class="small muted">{t(`lab.method_about.${method}`)}</p>
          {drawing && <TreeDrawing drawing={drawing} hasKey savable maxHeight={440} maxScale={1} />}
          <Message notice={problem} />
        </section>
      ))}
    </div>
  );
}

export function MethodsPanel() {
  return (
    <div class="stack">
      <Answered answer={useCompared()}>
        {(compared) => <MethodsTable compared={compared} />}
      </Answered>
      <DocumentLink view="methods" />
    </div>
  );
}

export function SideBySide() {
  /** @param {string} method */
  function open(method) {
    chooseMethod(method);
    setQuery({ view: null }, { replace: true });
  }
  return (
    <Document title={t("methods.methods.title")} lead={tableName()} isWide>
      <Answered answer={useCompared()} height={480}>
        {(compared) => (
          <>
            <div class="methods-table">
              <MethodsTable compared={compared} />
            </div>
            <MethodsTrees
              compared={compared}
              action={(method) => (
                <span class="no-print">
                  <Button small onClick={() => open(method)}>
                    {t("methods.methods.use", { method: titleOf(method) })}
                  </Button>
                </span>
              )}
            />
          </>
        )}
      </Answered>
    </Document>
  );
}
