import "./Dialog.css";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../locales/index.js";
import { Button } from "./Button.jsx";

/** @typedef {{title: string, onClose: () => void, wide?: boolean, children: import("preact").ComponentChildren}} DialogProps */

/** A modal window. Escape closes it, and the focus goes back to where it was. @param {DialogProps & {open: boolean}} props */
export function Dialog({ open, ...props }) {
  return open ? <OpenDialog {...props} /> : null;
}

/** @param {DialogProps} props */
function OpenDialog({ title, onClose, wide, children }) {
  const id = useId();
  const element = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    // Pasting or copying is what a dialog with a box of text is opened for.
    dialog?.querySelector("textarea")?.focus();
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={element}
      class={wide ? "dialog wide" : "dialog"}
      aria-labelledby={id}
      onClose={({ currentTarget }) => currentTarget.isConnected && onClose()}
    >
      <div class="dialog-head">
        <h2 id={id}>{title}</h2>
        <Button kind="quiet" icon="close" label={t("common.close")} onClick={onClose} />
      </div>
      {children}
    </dialog>
  );
}
