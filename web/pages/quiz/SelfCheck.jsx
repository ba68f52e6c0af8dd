import { href } from "../../base/router.js";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { Practice } from "./Practice.jsx";

/** The end of a lesson: two problems and a concept question on its topic. @param {{topic: string, children?: import("preact").ComponentChildren}} props `children` are drawn once a round is finished. */
export function SelfCheck({ topic, children }) {
  return (
    <Practice key={topic} topics={[topic]} count="3">
      <Button href={href("quiz", { topics: topic })}>{t("quiz.more")}</Button>
      {children}
    </Practice>
  );
}
