/** A quiz's questions, to be looked over, ordered and replaced one by one. */
import { useState } from "preact/hooks";
import { useRequest } from "../../engine/useRequest.js";
import { t } from "../../locales/index.js";
import { Answered } from "../../ui/Answered.jsx";
import { Button } from "../../ui/Button.jsx";
import { Dialog } from "../../ui/Dialog.jsx";
import { Select } from "../../ui/Select.jsx";
import { Switch } from "../../ui/Switch.jsx";
import { MOST_QUESTIONS, randomSeed, TOPICS } from "../quiz/paper.js";
import { Asked } from "../quiz/Sheet.jsx";
import { changeDraft, draftPaper } from "../quiz/TeacherPanel.jsx";

/** @import { QuizQuestion } from "namulab/quiz/catalogue" */

/** @param {QuizQuestion} question */
const nameOf = ({ kind, seed }) => `${kind}.${seed}`;

/** @param {{firstTopic: string, onPick: (question: QuizQuestion) => void}} props */
function Picker({ firstTopic, onPick }) {
  const [topic, setTopic] = useState(firstTopic);
  const [seed, setSeed] = useState(randomSeed);
  const answer = useRequest("quiz.kinds", { topic, seed });
  return (
    <div class="stack">
      <div class="row">
        <Select
          label={t("quiz.topic")}
          value={topic}
          options={TOPICS.map((value) => ({ value, label: t(`quiz.topics.${value}`) }))}
          onChange={setTopic}
        />
        <Button icon="shuffle" onClick={() => setSeed(randomSeed())}>
          {t("teach.other_numbers")}
        </Button>
      </div>
      {answer.data ? (
        <ul class="teach-offers columns">
          {answer.data.map((question) => (
            <li key={question.kind} class="sheet card stack tight">
              <Asked question={question} />
              <div>
                <Button small icon="check" onClick={() => onPick(question)}>
                  {t("teach.use")}
                </Button>
              </div>
            </li>
          ))}
        </ul>
      ) : (
        <Answered answer={answer} height={320} />
      )}
    </div>
  );
}

export function QuestionList() {
  const paper = draftPaper();
  const answer = useRequest("quiz.questions", paper);
  const [replaced, setReplaced] = useState(/** @type {number | null} */ (null));
  const [isEditing, setEditing] = useState(Boolean(paper?.asked));
  const questions = answer.data;
  if (!paper) return null;
  if (!questions || answer.error) return <Answered answer={answer} height={480} />;

  // Until the reply comes, the list in view is the one before the last change.
  const set = (/** @type {QuizQuestion[]} */ next) =>
    answer.busy || changeDraft({ asked: [...new Set(next.map(nameOf))].join(",") });
  /** @param {number} from @param {number} to */
  const move = (from, to) =>
    questions[to] && set(questions.with(from, questions[to]).with(to, questions[from]));

  return (
    <div class="sheet card stack tight">
      <Switch label={t("teach.edit")} checked={isEditing} onChange={setEditing} />
      <ol class="teach-questions">
        {questions.map((question, place) => {
          const number = place + 1;
          return (
            <li key={nameOf(question)} class="stack tight">
              <div class="row spread">
                <strong>
                  {number}. <span class="muted">{t(`quiz.topics.${question.topic}`)}</span>
                </strong>
                {isEditing && (
                  <div class="teach-tools">
                    <Button
                      small
                      kind="quiet"
                      icon="previous"
                      label={t("teach.earlier", { number })}
                      onClick={() => move(place, place - 1)}
                    />
                    <Button
                      small
                      kind="quiet"
                      icon="next"
                      label={t("teach.later", { number })}
                      onClick={() => move(place, place + 1)}
                    />
                    <Button
                      small
                      kind="quiet"
                      icon="trash"
                      label={t("teach.remove", { number })}
                      disabled={questions.length === 1}
                      onClick={() => set(questions.toSpliced(place, 1))}
                    />
                    <Button
                      small
                      label={t("teach.replace_number", { number })}
                      onClick={() => setReplaced(place)}
                    >
                      {t("teach.replace")}
                    </Button>
                  </div>
                )}
              </div>
              <Asked question={question} />
            </li>
          );
        })}
      </ol>
      {isEditing && (
        <div>
          <Button
            icon="plus"
            disabled={questions.length >= MOST_QUESTIONS}
            onClick={() => setReplaced(questions.length)}
          >
            {t("teach.add")}
          </Button>
        </div>
      )}
      <Dialog
        wide
        open={replaced !== null}
        title={t("teach.pick")}
        onClose={() => setReplaced(null)}
      >
        <Picker
          firstTopic={(questions[replaced ?? 0] ?? questions[0]).topic}
          onPick={(question) => {
            set(questions.toSpliced(replaced ?? 0, 1, question));
            setReplaced(null);
          }}
        />
      </Dialog>
    </div>
  );
}
