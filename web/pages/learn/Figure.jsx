import "./Figure.css";
import { language } from "../../locales/index.js";
import { Pending } from "../../ui/Pending.jsx";
import { fetchedLater } from "./fetchedLater.jsx";

const Body = fetchedLater(async () => (await import("./FigureBody.jsx")).FigureBody, Pending);

/** @param {{figure: import("./types.js").FigurePart}} props */
export function Figure({ figure }) {
  return (
    <figure class="lesson-figure card stack" data-figure={figure.id}>
      <figcaption>
        <strong>{figure.title}</strong>{" "}
        {figure.task && <span class="figure-task">{figure.task}</span>}
      </figcaption>
      {/* A figure's choices may hold names in one language, so it starts afresh in another. */}
      <Body key={language.value} figure={figure} />
    </figure>
  );
}
