import { t } from "../locales/index.js";
import { Message } from "./Message.jsx";
import { Pending } from "./Pending.jsx";
import { RequestError } from "./RequestError.jsx";

/**
 * A request's last good reply, marked as old under its error if it has one. Until then, a placeholder of `height`.
 * @template T
 * @param {{answer: import("../engine/useRequest.js").Answer<T>, height?: number, children?: (data: T) => import("preact").ComponentChildren}} props
 */
export function Answered({ answer: { data, error, retry }, height = 160, children }) {
  return (
    <div class="stack">
      <RequestError error={error} retry={retry} />
      {data && error && children && <Message>{t("lab.stale")}</Message>}
      {data ? children?.(data) : !error && <Pending height={height} />}
    </div>
  );
}
