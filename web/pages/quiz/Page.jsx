import "./Page.css";
import { useLayoutEffect } from "preact/hooks";
import { embedded, href, query, setQuery } from "../../base/router.js";
import { useRequest } from "../../engine/useRequest.js";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { Fold } from "../../ui/Fold.jsx";
import { PageHeader } from "../../ui/PageHeader.jsx";
import { Segmented } from "../../ui/Segmented.jsx";
import { Select } from "../../ui/Select.jsx";
import { Switch } from "../../ui/Switch.jsx";
import { ownNumbers, rounds } from "./kept.js";
import { Practice, roundId } from "./Practice.jsx";
import { ProgressPanel } from "./ProgressPanel.jsx";
import { OWN_NUMBERS, paperOf, randomSeed, TOPICS, topicsOf } from "./paper.js";
import { SetQuiz } from "./SetQuiz.jsx";
import { Sheet } from "./Sheet.jsx";
import { isBegun, isFinished } from "./sitting.js";
import { TeacherPanel } from "./TeacherPanel.jsx";
import { Waiting } from "./Waiting.jsx";
import { topicsText } from "./words.js";

/** @import { Paper } from "./paper.js" */

const ROUND = "5";
const MOST_UNFINISHED = 3;

/** Links to the rounds on other topics that were left half done. @param {{current: string}} props */
function Unfinished({ current }) {
  const left = rounds
    .list()
    .filter(({ id, value }) => id !== current && isBegun(value) && !isFinished(value));
  if (left.length === 0) return null;
  return (
    <p class="quiz-unfinished row small no-print">
      {t("quiz.unfinished.title")}
      {left.slice(0, MOST_UNFINISHED).map(({ id, value: { topics, place, cards } }) => (
        <a key={id} href={href("quiz", { topics: topics.join(",") || null, count: cards.length })}>
          {t("quiz.unfinished.round", {
            topics: topicsText(topics),
            number: place + 1,
            total: cards.length,
          })}
        </a>
      ))}
    </p>
  );
}

function PracticePage() {
  const { count = ROUND } = query.value;
  const topics = topicsOf(query.value);
  const chosen = topics.join(",");
  const options = [
    { value: "", label: t("quiz.all_topics") },
    ...TOPICS.map((value, place) => ({
      value,
      label: `${place + 1}. ${t(`quiz.topics.${value}`)}`,
    })),
  ];
  if (!options.some(({ value }) => value === chosen)) {
    options.push({ value: chosen, label: t("quiz.link_topics") });
  }
  return (
    <>
      <PageHeader title={t("quiz.title")} lead={t("quiz.lead.practice")}>
        <Select
          label={t("quiz.topic")}
          value={chosen}
          options={options}
          onChange={(value) => setQuery({ topics: value || null })}
        />
      </PageHeader>
      <div class="stack loose">
        <Unfinished current={roundId(topics, count)} />
        <Practice key={`${chosen} ${count}`} topics={topics} count={count} />
        <div class="no-print">
          <Fold title={t("quiz.progress.title")} note={t("quiz.progress.note")}>
            <ProgressPanel />
          </Fold>
          {!embedded.value && (
            <Fold title={t("quiz.teacher.title")} note={t("quiz.teacher.note")}>
              <TeacherPanel />
            </Fold>
          )}
        </div>
      </div>
    </>
  );
}

/** @param {{isKey: boolean, withSolutions: boolean}} props */
function SheetControls({ isKey, withSolutions }) {
  return (
    <>
      <PageHeader title={t("quiz.teacher.sheet")} lead={t("quiz.sheet.lead")}>
        <Button kind="quiet" icon="back" href={href("quiz")}>
          {t("quiz.sheet.back")}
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
        {isKey && (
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

/** Drawn once, since a frame that reloads asks for `numbers=own` again. @param {Paper} paper */
function ownNumbersFor({ topics, count, seed }) {
  const id = `${roundId(topics, count)} ${seed}`;
  const numbers = ownNumbers.get(id) ?? randomSeed();
  ownNumbers.set(numbers, id);
  return numbers;
}

/** A quiz that a link fixes: to take here, or to print. @param {{paper: Paper}} props */
function PaperPage({ paper }) {
  const { view, solutions } = query.value;
  const awaitsNumbers = paper.numbers === OWN_NUMBERS;
  useLayoutEffect(() => {
    scrollTo(0, 0);
    if (awaitsNumbers) setQuery({ numbers: ownNumbersFor(paper) }, { replace: true });
  }, [awaitsNumbers]);
  const { data, error, retry } = useRequest("quiz.questions", awaitsNumbers ? null : paper);

  const isPrinted = view === "sheet" || view === "key";
  const printing = { isKey: view === "key", withSolutions: solutions === "1" };
  const lead = t(paper.numbers ? "quiz.lead.own" : "quiz.lead.same");
  return (
    <>
      <div class="no-print">
        {isPrinted ? (
          <SheetControls {...printing} />
        ) : (
          <PageHeader title={t("quiz.title")} lead={lead} />
        )}
      </div>
      {!data && <Waiting error={error} retry={retry} />}
      {data && isPrinted && <Sheet paper={paper} questions={data} {...printing} />}
      {data && !isPrinted && <SetQuiz paper={paper} questions={data} />}
    </>
  );
}

export default function Page() {
  const paper = "seed" in query.value ? paperOf(query.value) : null;
  return (
    <div class="page narrow quiz-page">
      {paper ? <PaperPage key={JSON.stringify(paper)} paper={paper} /> : <PracticePage />}
    </div>
  );
}
