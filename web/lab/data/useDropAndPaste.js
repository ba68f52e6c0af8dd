import { useEffect, useState } from "preact/hooks";
import { offer, offerText } from "./arrivals.js";

/** @returns {boolean} Whether a file is being dragged over the page. */
export function useDropAndPaste() {
  const [isDragging, setDragging] = useState(false);
  useEffect(() => {
    const stop = new AbortController();
    const options = { signal: stop.signal };
    /** A control with a drop of its own has claimed the event by now. @param {DragEvent} event */
    const claim = (event) => {
      const isOurs = !event.defaultPrevented && !!event.dataTransfer?.types.includes("Files");
      if (isOurs) event.preventDefault();
      return isOurs;
    };
    addEventListener("dragover", (event) => setDragging(claim(event)), options);
    addEventListener("dragleave", (event) => event.relatedTarget || setDragging(false), options);
    addEventListener(
      "drop",
      (event) => {
        setDragging(false);
        const file = claim(event) && event.dataTransfer?.files[0];
        if (file) offer(file);
      },
      options,
    );
    addEventListener("paste", pasteTable, options);
    return () => stop.abort();
  }, []);
  return isDragging;
}

/** @param {ClipboardEvent} event */
function pasteTable({ target, clipboardData }) {
  if (target instanceof Element && target.closest("dialog, textarea, input[type=text]")) return;
  // A spreadsheet also puts a picture of the cells on the clipboard, so text comes first.
  const text = clipboardData?.getData("text/plain") ?? "";
  if (/[\t,;|].*[\r\n]+./.test(text.slice(0, 100_000))) offerText(text);
  else if (clipboardData?.files[0]) offer(clipboardData.files[0]);
}
