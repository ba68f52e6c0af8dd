import "./TeacherPanel.css";
import { useEffect } from "preact/hooks";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { Field } from "../../ui/Field.jsx";
import { Fold } from "../../ui/Fold.jsx";
import { isText, keeper } from "../../work/keeper.js";
import {
  DEFAULT_COUNT,
  isCount,
  isQuizNumber,
  MOST_QUESTIONS,
  newQuizNumber,
  TOPICS,
} from "./paper.js";
import { Sharing } from "./Sharing.jsx";

/** As typed, so that no link is made from a number that the box no longer shows. */
const FIRST_DRAFT = {
  topics: /** @type {string[]} */ ([]),
  count: String(DEFAULT_COUNT),
  seed: newQuizNumber(),
  asked: "",
  isOwn: false,
  isEmbedded: false,
};

const drafts = keeper({
  kind: "quiz",
  part: "draft",
  /** @param {typeof FIRST_DRAFT} kept */
  isWhole: ({ topics, count, seed }) => [...topics, count, seed].every(isText),
});

const draft = () => ({ ...FIRST_DRAFT, ...drafts.get() });

/** @param {Partial<typeof FIRST_DRAFT>} patch */
export function changeDraft(patch) {
  drafts.set({ ...draft(), ...patch });
}

function TopicTicks() {
  const { topics } = draft();
  /** @param {string} flipped */
  const flip = (flipped) =>
    changeDraft({
      topics: TOPICS.filter((topic) => topics.includes(topic) !== (topic === flipped)),
    });
  return (
    <Fold
      compact
      title={t("quiz.teacher.topics")}
      note={
        topics.map((topic) => t(`quiz.topics.${topic}`)).join(", ") || t("quiz.teacher.all_topics")
      }
    >
      <fieldset class="quiz-ticks" aria-label={t("quiz.teacher.topics")}>
        {TOPICS.map((topic, place) => (
          <label key={topic}>
            <input
              type="checkbox"
              class="tick"
              checked={topics.includes(topic)}
              onChange={() => flip(topic)}
            />
            {place + 1}. {t(`quiz.topics.${topic}`)}
          </label>
        ))}
        <p class="field-note">{t("quiz.teacher.no_topic")}</p>
      </fieldset>
    </Fold>
  );
}

/** The quiz that the draft asks for; null while a box is wrong. */
export function draftPaper() {
  const { topics, asked } = draft();
  const [count, seed] = [draft().count.trim(), draft().seed.trim()];
  return isCount(count) && isQuizNumber(seed) ? { topics, count, seed, asked } : null;
}

function Drawing() {
  const { count } = draft();
  return (
    <>
      <TopicTicks />
      <div class="quiz-size row">
        <Field
          label={t("quiz.teacher.count")}
          value={count}
          onChange={(text) => changeDraft({ count: text })}
          error={!isCount(count.trim()) && t("quiz.teacher.bad_count", { most: MOST_QUESTIONS })}
          inputMode="numeric"
        />
        <Button icon="shuffle" onClick={() => changeDraft({ seed: newQuizNumber() })}>
          {t("quiz.teacher.reroll")}
        </Button>
      </div>
    </>
  );
}

/** Stands in for the topics and the count, since a change to those would undo the picking. */
function HandPicked() {
  return (
    <div class="stack tight">
      <p>{t("teach.hand_picked")}</p>
      <div>
        <Button icon="reset" onClick={() => changeDraft({ asked: "" })}>
          {t("teach.unpick")}
        </Button>
      </div>
    </div>
  );
}

export function TeacherPanel() {
  // The first quiz number is kept too, since its link may be handed out as it is.
  useEffect(() => changeDraft({}), []);
  const paper = draftPaper();
  const { asked, seed } = draft();
  const isMistaken = !isQuizNumber(seed.trim());
  const drawn = paper && { topics: paper.topics.join(",") || null, count: paper.count };
  return (
    <div class="stack">
      {asked ? <HandPicked /> : <Drawing />}
      {!paper && <p class="muted">{t("quiz.teacher.no_link")}</p>}
      <Sharing
        {...draft()}
        page="quiz"
        paper={paper && { ...(paper.asked ? { asked: paper.asked } : drawn), seed: paper.seed }}
        ownHint={t("quiz.teacher.own_hint")}
        onChange={changeDraft}
        isMistaken={isMistaken}
      >
        {!asked && (
          <Field
            label={t("quiz.teacher.seed")}
            hint={t("quiz.teacher.seed_hint")}
            value={seed}
            onChange={(text) => changeDraft({ seed: text })}
            error={isMistaken && t("quiz.teacher.bad_seed", { example: FIRST_DRAFT.seed })}
          />
        )}
      </Sharing>
    </div>
  );
}
