import { fixed } from "../../base/format.js";
import { conditionText } from "../../charts/tree/words.js";
import { rich, t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { Message } from "../../ui/Message.jsx";

/**
 * Which of a table's columns wins under each criterion.
 * @param {{reading: import("namulab/bridge/split").Reading, criterion: string, places: number, onColumn: (name: string) => void}} props
 */
export function Winners({ reading: { winners, cuts }, criterion, places, onColumn }) {
  const all = Object.entries(winners);
  if (all.length === 0) {
    const isPure = cuts.scores[criterion].parent.impurity.value === 0;
    return (
      <Message kind={isPure ? "success" : "info"}>
        {t(isPure ? "split.verdict.pure" : "split.winners.nowhere")}
      </Message>
    );
  }
  const agree = new Set(all.map(([, { condition }]) => conditionText(condition))).size === 1;
  const best = winners[criterion]?.condition.name ?? cuts.name;
  return (
    <Message kind={agree ? "success" : "info"}>
      {t(`split.winners.${all.length === 1 ? "one" : agree ? "agree" : "differ"}`)}
      <ul class="split-winners">
        {all.map(([name, { condition, gain, is_tied }]) => (
          <li key={name}>
            {rich("split.winners.line", {
              criterion: t(`common.${name}`),
              question: <strong>{conditionText(condition)}</strong>,
              gain: fixed(gain, places),
            })}{" "}
            {is_tied && t("split.winners.tied")}
          </li>
        ))}
      </ul>
      {best !== cuts.name && (
        <div class="no-print">
          <Button small onClick={() => onColumn(best)}>
            {t("split.winners.show", { name: best })}
          </Button>
        </div>
      )}
    </Message>
  );
}
