import { useState } from "preact/hooks";
import { ColumnRecords } from "../../lab/ColumnRecords.jsx";
import { saveExport } from "../../lab/exports.js";
import { POLICIES, policyOptions } from "../../lab/settings/policies.js";
import { lab, updateLab } from "../../lab/state.js";
import { useLabRequest } from "../../lab/useLabRequest.js";
import { t } from "../../locales/index.js";
import { Answered } from "../../ui/Answered.jsx";
import { Button } from "../../ui/Button.jsx";
import { Message } from "../../ui/Message.jsx";
import { Select } from "../../ui/Select.jsx";
import { useTask } from "../../ui/useTask.js";

function RoundTrip() {
  const answer = useLabRequest("missing_studies.round_trip");
  const saving = useTask(saveExport);
  // A pass for other settings must not stand as a pass for these.
  const current = answer.busy || answer.error ? { ...answer, data: null } : answer;
  return (
    <Answered answer={current}>
      {({ checks }) => (
        <div class="stack tight">
          {checks.map((check) => (
            <Message key={check.table} kind={check.same === check.rows ? "success" : "error"}>
              {t(`missing.record.checked.${check.table}`, check)}
            </Message>
          ))}
          <Message kind="error" notice={saving.error} />
          <div class="row">
            <Button icon="download" onClick={() => saving.run("model")}>
              {t("missing.record.download")}
            </Button>
          </div>
        </div>
      )}
    </Answered>
  );
}

/** What the model file says of each column's gaps, and a check that a loaded model routes alike.
 * @param {{policies?: readonly string[]}} props Those that the method has. */
export function ModelRecord({ policies = POLICIES }) {
  const answer = useLabRequest("missing_studies.record");
  const [checks, setChecks] = useState(false);
  return (
    <div class="stack">
      <p class="prose">{t("missing.record.about")}</p>
      <div class="row">
        <Select
          label={t("missing.record.policy")}
          value={lab.value.settings.missing ?? policies[0]}
          options={policyOptions(policies)}
          onChange={(missing) => updateLab({ settings: { missing } })}
        />
        <Button
          kind="primary"
          icon="check"
          disabled={answer.error !== null}
          onClick={() => setChecks(true)}
        >
          {t("missing.record.check")}
        </Button>
      </div>
      {checks && !answer.error && <RoundTrip />}
      <Answered answer={answer}>{(data) => <ColumnRecords data={data} />}</Answered>
    </div>
  );
}
