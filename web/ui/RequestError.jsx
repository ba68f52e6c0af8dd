import { t } from "../locales/index.js";
import { Button } from "./Button.jsx";
import { Message } from "./Message.jsx";

/** Whether the same request might succeed if it were sent again. @param {{code: string} | null} [error] */
export function isInterruption(error) {
  return ["cancelled", "engine_crashed", "out_of_memory"].includes(error?.code ?? "");
}

/**
 * Why a request failed, with a way to ask again if it was only interrupted.
 * @param {{error?: import("../engine/errors.js").Failure | null, retry?: () => void, children?: import("preact").ComponentChildren}} props `children` are other remedies.
 */
export function RequestError({ error, retry, children }) {
  if (!error) return null;
  return (
    <Message kind={error.code === "cancelled" ? "info" : "error"} notice={error}>
      {retry && isInterruption(error) && (
        <Button small onClick={retry}>
          {t("common.try_again")}
        </Button>
      )}
      {children}
    </Message>
  );
}
