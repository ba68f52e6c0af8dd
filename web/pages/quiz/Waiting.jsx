import { href } from "../../base/router.js";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { Message } from "../../ui/Message.jsx";
import { Pending } from "../../ui/Pending.jsx";
import { RequestError } from "../../ui/RequestError.jsx";

/**
 * In place of questions that have not come: why not, or that they are on their way.
 * @param {{error: import("../../engine/errors.js").Failure | null, retry: () => void, onLeave?: () => void}} props
 */
export function Waiting({ error, retry, onLeave }) {
  if (!error) return <Pending height={360} />;
  if (!error.code.startsWith("quiz_")) return <RequestError error={error} retry={retry} />;
  return (
    <div class="stack">
      <Message kind="error" notice={error} />
      <div class="row">
        <Button href={href("quiz")} onClick={onLeave}>
          {t("quiz.practise")}
        </Button>
      </div>
    </div>
  );
}
