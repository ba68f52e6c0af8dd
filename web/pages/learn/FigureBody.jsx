import { useErrorBoundary } from "preact/hooks";
import { t } from "../../locales/index.js";
import { Message } from "../../ui/Message.jsx";
import { KINDS } from "./figures/index.js";

/** @typedef {{figure: import("./types.js").FigurePart}} Props */

/** A mistake in one figure's options leaves the rest of the lesson standing. @param {Props} props */
export function FigureBody({ figure: { kind, options } }) {
  const [error] = useErrorBoundary((cause) => console.error(cause));
  const Kind = /** @type {import("preact").FunctionComponent<object> | undefined} */ (
    KINDS[/** @type {keyof typeof KINDS} */ (kind)]
  );
  if (!Kind || error) return <Message kind="error">{t("learn.broken", { kind })}</Message>;
  return <Kind {...options} />;
}
