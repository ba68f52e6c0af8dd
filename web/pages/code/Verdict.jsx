import { href } from "../../base/router.js";
import { t } from "../../locales/index.js";
import { Message } from "../../ui/Message.jsx";
import { Example, Listing, Words } from "./Words.jsx";

/**
 * @import { Failure } from "namulab/exercises/checking"
 * @import { SplitInput } from "namulab/exercises/exercise"
 * @import { RunReport } from "namulab/exercises/report"
 * @import { Raised } from "namulab/exercises/running"
 */

/** @param {SplitInput} arithmetic */
function splitPageFor({ counts, x, labels, y, table, criterion }) {
  return href("split", {
    counts: counts?.map((node) => node.join(" ")).join(" | "),
    labels: labels?.join(),
    y: y?.join(),
    x: x?.join(),
    table,
    criterion,
    open: "arithmetic",
  });
}

/** @param {{raised: Raised, name: string}} props */
function Place({ raised: { exercise, line }, name }) {
  if (!exercise || !line) return null;
  return (
    <Words
      of={exercise === name ? "code.at_line" : "code.at_line_of"}
      values={{ line, exercise }}
    />
  );
}

/** @param {{raised: Raised, name: string}} props */
function Exception({ raised, name }) {
  return (
    <p>
      <Place raised={raised} name={name} />{" "}
      <code>{[raised.kind, raised.message].filter(Boolean).join(": ")}</code>
      {raised.kind === "ModuleNotFoundError" && ` ${t("code.no_module")}`}
    </p>
  );
}

/** @param {{failure: Failure, name: string}} props */
function FailingInput({ failure: { example, raised, mistake, arithmetic }, name }) {
  return (
    <>
      {mistake && (
        <p data-mistake={mistake}>
          <Words of={`code.mistake.${mistake}`} />
        </p>
      )}
      {raised && <Exception raised={raised} name={name} />}
      <Example example={example} />
      {arithmetic && <a href={splitPageFor(arithmetic)}>{t("code.arithmetic")}</a>}
    </>
  );
}

/** The message that sums a report up. @param {RunReport} report @param {boolean} isTests */
function headline({ passed, excess, is_undefined, raised }, isTests) {
  if (excess) return excess;
  const state = passed ? "passed" : is_undefined ? "undefined" : raised ? "raised" : "failed";
  return isTests ? `tests_${state}` : state;
}

/** @param {{report: RunReport, name: string, isTests: boolean}} props */
function Findings({ report, name, isTests }) {
  const { raised, failure, excess, reused, borrowed } = report;
  const output = report.output + (failure?.output ?? "");
  return (
    <div class="stack tight" data-verdict={headline(report, isTests)}>
      <strong>
        <Words
          of={`code.verdict.${headline(report, isTests)}`}
          values={{ name, count: report.checks }}
        />
      </strong>
      {raised && excess && (
        <p>
          <Place raised={raised} name={name} /> <Words of={`code.advice.${excess}`} />
        </p>
      )}
      {raised && !excess && <Exception raised={raised} name={name} />}
      {failure && <FailingInput failure={failure} name={name} />}
      {reused.length + borrowed.length > 0 && (
        <p class="small">
          {reused.length > 0 && <Words of="code.reused" values={{ names: reused.join(", ") }} />}{" "}
          {borrowed.length > 0 && (
            <Words of="code.borrowed" values={{ names: borrowed.join(", ") }} />
          )}
        </p>
      )}
      {output && (
        <dl class="code-example">
          <div data-part="output">
            <dt>{t("code.output")}</dt>
            <dd>
              <Listing label={t("code.output")}>{output}</Listing>
            </dd>
          </div>
        </dl>
      )}
    </div>
  );
}

/** What the last run found. @param {{result: import("./useSandbox.js").Result, name: string, isTests: boolean}} props */
export function Verdict({ result: { report, error }, ...exercise }) {
  if (!report) return <Message kind="warning" notice={error} />;
  return (
    <Message kind={report.passed ? "success" : "warning"}>
      <Findings report={report} {...exercise} />
    </Message>
  );
}
