import "./TeacherPanel.css";
import { useEffect } from "preact/hooks";
import { href } from "../../base/router.js";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { CopyButton } from "../../ui/CopyButton.jsx";
import { Field } from "../../ui/Field.jsx";
import { Switch } from "../../ui/Switch.jsx";
import { isText, keeper } from "../../work/keeper.js";
import {
  DEFAULT_COUNT,
  isCount,
  isQuizNumber,
  MOST_QUESTIONS,
  newQuizNumber,
  OWN_NUMBERS,
  TOPICS,
} from "./paper.js";

/** As typed, so that no link is made from a number that the box no longer shows. */
const FIRST_DRAFT = {
  topics: /** @type {string[]} */ ([]),
  count: String(DEFAULT_COUNT),
  seed: newQuizNumber(),
  isOwn: false,
  isEmbedded: false,
};

const drafts = keeper({
  kind: "quiz",
  part: "draft",
  /** @param {typeof FIRST_DRAFT} kept */
  isWhole: ({ topics, count, seed }) => [...topics, count, seed].every(isText),
});

const draft = () => drafts.get() ?? FIRST_DRAFT;

/** @param {Partial<typeof FIRST_DRAFT>} patch */
function change(patch) {
  drafts.set({ ...draft(), ...patch });
}

function TopicTicks() {
  const { topics } = draft();
  /** @param {string} flipped */
  const flip = (flipped) =>
    change({ topics: TOPICS.filter((topic) => topics.includes(topic) !== (topic === flipped)) });
  return (
    <fieldset class="quiz-ticks">
      <legend class="field-label">{t("quiz.teacher.topics")}</legend>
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
  );
}

/** @param {typeof FIRST_DRAFT} props */
function Links({ topics, count, seed, isOwn, isEmbedded }) {
  const paper = { topics: topics.join(",") || null, count, seed };
  const quiz = { ...paper, numbers: isOwn ? OWN_NUMBERS : null };
  // Each student's own browser picks their language and theme.
  const shared = href("quiz", { ...quiz, embed: isEmbedded ? 1 : null, lang: null, theme: null });
  const link = new URL(shared, location.href).href;
  return (
    <>
      <Field label={t("quiz.teacher.link")} value={link} readOnly />
      <div class="row">
        <CopyButton kind="primary" icon="link" text={link}>
          {t("quiz.teacher.copy")}
        </CopyButton>
        <Button icon="play" href={href("quiz", quiz)}>
          {t("quiz.teacher.try")}
        </Button>
        <Button icon="print" href={href("quiz", { ...paper, view: "sheet" })}>
          {t("quiz.teacher.sheet")}
        </Button>
      </div>
    </>
  );
}

export function TeacherPanel() {
  // The first quiz number is kept too, since its link may be handed out as it is.
  useEffect(() => change({}), []);
  const { isOwn, isEmbedded } = draft();
  const [count, seed] = [draft().count.trim(), draft().seed.trim()];
  return (
    <div class="stack">
      <TopicTicks />
      <div class="quiz-size row">
        <Field
          label={t("quiz.teacher.count")}
          value={draft().count}
          onChange={(text) => change({ count: text })}
          error={!isCount(count) && t("quiz.teacher.bad_count", { most: MOST_QUESTIONS })}
          inputMode="numeric"
        />
        <Field
          label={t("quiz.teacher.seed")}
          value={draft().seed}
          onChange={(text) => change({ seed: text })}
          error={!isQuizNumber(seed) && t("quiz.teacher.bad_seed", { example: FIRST_DRAFT.seed })}
        />
        <Button icon="shuffle" onClick={() => change({ seed: newQuizNumber() })}>
          {t("quiz.teacher.reroll")}
        </Button>
        <p class="field-note">{t("quiz.teacher.seed_hint")}</p>
      </div>
      <Switch
        label={t("quiz.teacher.own")}
        hint={t("quiz.teacher.own_hint")}
        checked={isOwn}
        onChange={(checked) => change({ isOwn: checked })}
      />
      <Switch
        label={t("quiz.teacher.embed")}
        checked={isEmbedded}
        onChange={(checked) => change({ isEmbedded: checked })}
      />
      {isCount(count) && isQuizNumber(seed) ? (
        <Links {...draft()} count={count} seed={seed} />
      ) : (
        <p class="muted">{t("quiz.teacher.no_link")}</p>
      )}
    </div>
  );
}
