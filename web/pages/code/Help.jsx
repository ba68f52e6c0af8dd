import { has, t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { Listing, Words } from "./Words.jsx";
import { hintsShown } from "./work.js";

/** @param {string} name */
const hintsOf = (name) =>
  [0, 1, 2].map((at) => `code.exercise.${name}.hints.${at}`).filter((key) => has(key));

/** Shows one more hint, and after the last a solution. @param {{name: string}} props */
export function HelpButton({ name }) {
  const [shown, count] = [hintsShown.get(name) ?? 0, hintsOf(name).length];
  const step = shown < count ? "hint" : shown === count ? "solution" : "hide";
  return (
    <Button onClick={() => hintsShown.set(step === "hide" ? 0 : shown + 1, name)}>
      {t(`code.help.${step}`, { number: shown + 1, total: count })}
    </Button>
  );
}

/** @param {{task: import("namulab/bridge/code").Task}} props */
export function Help({ task: { name, solution } }) {
  const [shown, hints] = [hintsShown.get(name) ?? 0, hintsOf(name)];
  return (
    <div class="code-help stack tight" aria-live="polite">
      {shown > 0 && (
        <ol>
          {hints.slice(0, shown).map((key) => (
            <li key={key}>
              <Words of={key} />
            </li>
          ))}
        </ol>
      )}
      {shown > hints.length && <Listing label={t("code.solution")}>{solution}</Listing>}
    </div>
  );
}
