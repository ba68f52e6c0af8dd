import { href } from "../../base/router.js";
import { EXERCISES } from "../../lessons/exercises.js";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";

/** The coding exercises that a lesson prepares for. @param {{lesson: string}} props */
export function ExerciseLinks({ lesson }) {
  const names = Object.keys(EXERCISES).filter((name) => EXERCISES[name] === lesson);
  if (names.length === 0) return null;
  return (
    <p class="lesson-exercises row no-print">
      {t("learn.exercises")}
      {names.map((exercise) => (
        <Button key={exercise} small href={href("code", { exercise })}>
          <code>{exercise}</code>
        </Button>
      ))}
    </p>
  );
}
