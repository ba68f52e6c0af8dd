import "./AnswerBox.css";
import { useId } from "preact/hooks";
import { t } from "../../locales/index.js";
import { Field } from "../../ui/Field.jsx";
import { Icon } from "../../ui/Icon.jsx";
import { areShort, formatText, optionLetter, say } from "./words.js";

/**
 * @typedef {object} AnswerProps
 * @property {import("./words.js").Answer} answer
 * @property {string} reply What is typed, or the place of the chosen option.
 * @property {(reply: string) => void} onChange
 * @property {boolean} isOver Whether the right answer is known, and so may be shown.
 * @property {string} [legend]
 */

/** @param {AnswerProps & {answer: import("namulab/quiz/answers").Choice}} props */
function Options({ answer, reply, onChange, isOver, legend }) {
  const name = useId();
  const labels = answer.options.map(({ label }) => say(label));
  const marks = answer.options.map(({ right }, place) => {
    if (!isOver) return undefined;
    return right ? "right" : reply === String(place) ? "wrong" : undefined;
  });
  return (
    <fieldset class={areShort(labels) ? "quiz-options short" : "quiz-options"} disabled={isOver}>
      <legend class={legend ? "muted small" : "sr-only"}>{legend ?? t("quiz.answer")}</legend>
      {marks.map((mark, place) => (
        <label key={labels[place]} class={mark}>
          <input
            type="radio"
            class="tick"
            name={name}
            checked={reply === String(place)}
            onChange={() => onChange(String(place))}
          />
          <span class="quiz-letter muted small">{optionLetter(place)}</span>{" "}
          <span class="quiz-option">{labels[place]}</span>
          {mark && <Icon name={mark === "right" ? "check" : "close"} />}
        </label>
      ))}
    </fieldset>
  );
}

/** @param {AnswerProps} props */
export function AnswerBox(props) {
  const { answer, reply, onChange, isOver } = props;
  if (answer.form === "choice") return <Options {...props} answer={answer} />;
  return (
    <div class="quiz-typed">
      <Field
        label={t("quiz.answer")}
        hint={formatText(answer)}
        value={reply}
        onChange={onChange}
        readOnly={isOver}
      />
    </div>
  );
}
