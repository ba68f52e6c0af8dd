import "./Stale.css";
import { t } from "../../locales/index.js";
import { Message } from "../../ui/Message.jsx";

/** Goes with the class "stale" on the results that it is about. */
export function StaleNote() {
  return <Message kind="warning">{t("split.stale")}</Message>;
}
