import "./Figure.css";
import { useContext } from "preact/hooks";
import { language, loadWordsOf, t } from "../../locales/index.js";
import { fetchedLater } from "../../ui/fetchedLater.jsx";
import { Pending } from "../../ui/Pending.jsx";
import { PresentButton } from "../../ui/Present.jsx";
import { Scope } from "./useChoice.js";

const Body = fetchedLater(async () => {
  const [module] = await Promise.all([import("./FigureBody.jsx"), loadWordsOf("lab")]);
  return module.FigureBody;
}, Pending);

/** @param {{figure: import("./types.js").FigurePart}} props */
export function Figure({ figure }) {
  const lesson = useContext(Scope);
  return (
    <figure class="lesson-figure presentable card stack" data-figure={figure.id}>
      <figcaption>
        <strong>{figure.title}</strong>{" "}
        {figure.task && <span class="figure-task">{figure.task}</span>}
      </figcaption>
      <PresentButton label={t("present.figure", figure)} />
      {/* A figure's choices may hold names in one language, so it starts afresh in another. */}
      <Scope.Provider value={`${lesson} ${figure.id} ${language.value}`}>
        <Body key={language.value} figure={figure} />
      </Scope.Provider>
    </figure>
  );
}
