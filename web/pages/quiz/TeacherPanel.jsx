import "./TeacherPanel.css";
import { signal } from "@preact/signals";
import { href } from "../../base/router.js";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { CopyButton } from "../../ui/CopyButton.jsx";
import { Field } from "../../ui/Field.jsx";
import { NumberField } from "../../ui/NumberField.jsx";
import { Switch } from "../../ui/Switch.jsx";
import {
  DEFAULT_COUNT,
  LARGEST_SEED,
  MOST_QUESTIONS,
  OWN_NUMBERS,
  randomSeed,
  TOPICS,
} from "./paper.js";

// Outside the component, so that it is still there after a look at the quiz or the sheet.
const draft = signal({
  topics: /** @type {string[]} */ ([]),
  count: DEFAULT_COUNT,
  seed: randomSeed(),
  isOwn: false,
  isEmbedded: false,
});

/** @param {Partial<typeof draft.value>} patch */
function change(patch) {
  draft.value = { ...draft.value, ...patch };
}

function TopicTicks() {
  const { topics } = draft.value;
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

export function TeacherPanel() {
  const { topics, count, seed, isOwn, isEmbedded } = draft.value;
  const paper = { topics: topics.join(",") || null, count, seed };
  const quiz = { ...paper, numbers: isOwn ? OWN_NUMBERS : null };
  // Each student's own browser picks their language and theme.
  const shared = href("quiz", { ...quiz, embed: isEmbedded ? 1 : null, lang: null, theme: null });
  const link = new URL(shared, location.href).href;
  return (
    <div class="stack">
      <TopicTicks />
      <div class="quiz-size row">
        <NumberField
          label={t("quiz.teacher.count")}
          value={count}
          onChange={(/** @type {number} */ value) => change({ count: value })}
          min={1}
          max={MOST_QUESTIONS}
          integer
        />
        <NumberField
          label={t("quiz.teacher.seed")}
          value={seed}
          onChange={(/** @type {number} */ value) => change({ seed: value })}
          min={0}
          max={LARGEST_SEED}
          integer
        />
        <Button icon="shuffle" onClick={() => change({ seed: randomSeed() })}>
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
      <Field label={t("quiz.teacher.link")} value={link} readOnly />
      <div class="row">
        <CopyButton icon="link" text={link}>
          {t("quiz.teacher.copy")}
        </CopyButton>
        <Button icon="play" href={href("quiz", quiz)}>
          {t("quiz.teacher.try")}
        </Button>
        <Button icon="print" href={href("quiz", { ...paper, view: "sheet" })}>
          {t("quiz.teacher.sheet")}
        </Button>
      </div>
    </div>
  );
}
