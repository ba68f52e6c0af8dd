import "./Message.css";
import { useEffect, useRef } from "preact/hooks";
import { word } from "../locales/index.js";
import { Icon } from "./Icon.jsx";

// News outlasts a page, and the next page must still start at its top.
const told = new WeakSet();

/**
 * A remark beside its cause: a `notice` from Python, `children`, or both. With neither, nothing.
 * One that may stand far from its cause names that as `news`, and scrolls into view once for each.
 * @param {{kind?: "info" | "success" | "warning" | "error", notice?: import("../locales/index.js").Notice | null, news?: object, children?: import("preact").ComponentChildren}} props
 */
export function Message({ kind = "info", notice, news, children }) {
  const element = useRef(/** @type {HTMLDivElement | null} */ (null));
  useEffect(() => {
    if (!news || told.has(news)) return;
    told.add(news);
    // At the edge of the screen, a panel that is still filling would push it out again.
    element.current?.scrollIntoView({ block: "center" });
  }, [news]);
  if (!notice && !children) return null;
  return (
    <div ref={element} class={`message ${kind}`} role={kind === "error" ? "alert" : "status"}>
      <Icon name={kind} />
      <div>
        {notice && word(notice)} {children}
      </div>
    </div>
  );
}
