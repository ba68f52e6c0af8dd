import "./Page.css";
import { embedded, href, query, setQuery } from "../../base/router.js";
import { useRequest } from "../../engine/useRequest.js";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { Fold } from "../../ui/Fold.jsx";
import { fetchedLater } from "../../ui/fetchedLater.jsx";
import { PageHeader } from "../../ui/PageHeader.jsx";
import { Select } from "../../ui/Select.jsx";
import { rounds } from "./kept.js";
import { Practice, roundId } from "./Practice.jsx";
import { ProgressPanel } from "./ProgressPanel.jsx";
import { paperOf, TOPICS, topicsOf } from "./paper.js";
import { SetQuiz } from "./SetQuiz.jsx";
import { SheetFrame, SheetQuestions } from "./Sheet.jsx";
import { printing, SheetControls } from "./SheetControls.jsx";
import { isBegun, isFinished } from "./sitting.js";
import { useOwnNumbers } from "./useOwnNumbers.js";
import { Waiting } from "./Waiting.jsx";
import { paperText, topicsText } from "./words.js";

/** @import { Paper } from "./paper.js" */

const TeacherPanel = fetchedLater(async () => (await import("./TeacherPanel.jsx")).TeacherPanel);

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
              <div class="stack">
                <TeacherPanel />
                <div>
                  <Button icon="forward" href={href("teach")}>
                    {t("teach.more")}
                  </Button>
                </div>
              </div>
            </Fold>
          )}
        </div>
      </div>
    </>
  );
}

/** A quiz that a link fixes: to take here, or to print. @param {{paper: Paper & {asked?: string}}} props */
function PaperPage({ paper }) {
  const awaitsNumbers = useOwnNumbers(`${roundId(paper.topics, paper.count)} ${paper.seed}`);
  const { data, error, retry } = useRequest("quiz.questions", awaitsNumbers ? null : paper);
  const printed = printing();
  const lead = t(paper.numbers ? "quiz.lead.own" : "quiz.lead.same");
  const topics = paper.asked ? [...new Set(data?.map(({ topic }) => topic))] : paper.topics;
  // A link's topics have no words until Python has accepted them.
  const text = data ? paperText({ ...paper, topics, count: String(data.length) }) : "";
  return (
    <>
      <div class="no-print">
        {printed ? (
          <SheetControls {...printed} back={href("teach")} />
        ) : (
          <PageHeader title={t("quiz.title")} lead={lead} />
        )}
      </div>
      {!data && <Waiting error={error} retry={retry} />}
      {data && printed && (
        <SheetFrame about={text} isKey={printed.isKey}>
          <SheetQuestions questions={data} {...printed} />
        </SheetFrame>
      )}
      {data && !printed && <SetQuiz about={{ text, topics }} questions={data} />}
    </>
  );
}

export default function Page() {
  const paper =
    "seed" in query.value ? { ...paperOf(query.value), asked: query.value.asked } : null;
  return (
    <div class="page narrow quiz-page">
      {paper ? <PaperPage key={JSON.stringify(paper)} paper={paper} /> : <PracticePage />}
    </div>
  );
}
