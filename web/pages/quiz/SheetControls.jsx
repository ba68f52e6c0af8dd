import { query, setQuery } from "../../base/router.js";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { PageHeader } from "../../ui/PageHeader.jsx";
import { Segmented } from "../../ui/Segmented.jsx";
import { Switch } from "../../ui/Switch.jsx";

/** What the address asks to have printed, if anything. */
export function printing() {
  const { view, solutions } = query.value;
  const isPrinted = view === "sheet" || view === "key";
  return isPrinted ? { isKey: view === "key", withSolutions: solutions === "1" } : null;
}

/** @param {{isKey: boolean, withSolutions?: boolean, back: string}} props Without `withSolutions` the key always has them. */
export function SheetControls({ isKey, withSolutions, back }) {
  return (
    <>
      <PageHeader title={t("quiz.teacher.sheet")} lead={t("quiz.sheet.lead")}>
        <Button kind="quiet" icon="back" href={back}>
          {t("teach.back")}
        </Button>
      </PageHeader>
      <div class="sheet-controls row">
        <Segmented
          label={t("quiz.sheet.view")}
          hideLabel
          value={isKey ? "key" : "sheet"}
          options={[
            { value: "sheet", label: t("quiz.sheet.questions") },
            { value: "key", label: t("quiz.sheet.key") },
          ]}
          onChange={(view) => setQuery({ view }, { replace: true })}
        />
        {isKey && withSolutions !== undefined && (
          <Switch
            label={t("quiz.sheet.solutions")}
            checked={withSolutions}
            onChange={(checked) => setQuery({ solutions: checked ? 1 : null }, { replace: true })}
          />
        )}
        <Button kind="primary" icon="print" onClick={() => print()}>
          {t("common.print")}
        </Button>
      </div>
    </>
  );
}
