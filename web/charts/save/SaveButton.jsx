import "./SaveButton.css";
import { useRef, useState } from "preact/hooks";
import { t } from "../../locales/words.js";
import { Button } from "../../ui/Button.jsx";

/** @typedef {typeof import("./sheets.js")} Sheets */

/**
 * One small button that offers a picture as SVG or PNG. The code that saves is fetched when needed.
 * @param {{name: string, sheet: (sheets: Sheets, parent: HTMLElement) => import("preact").VNode}} props
 *   `name` is the file's, and `sheet` draws what is saved.
 */
export function SaveButton({ name, sheet }) {
  const element = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [isOpen, setOpen] = useState(false);
  const [hasFailed, setFailed] = useState(false);

  /** @param {import("./imageFile.js").Format} format */
  async function save(format) {
    const parent = element.current?.parentElement;
    if (!parent) return;
    try {
      const sheets = await import("./sheets.js");
      await sheets.saveSheet(parent.ownerDocument, name, () => sheet(sheets, parent), format);
      setFailed(false);
    } catch {
      setFailed(true);
    }
  }

  return (
    <div ref={element} class="chart-save no-print">
      <Button
        small
        kind="quiet"
        icon="download"
        label={t("drawing.save")}
        pressed={isOpen}
        onClick={() => setOpen(!isOpen)}
      />
      {isOpen && (
        <>
          <Button small onClick={() => save("svg")}>
            SVG
          </Button>
          <Button small onClick={() => save("png")}>
            PNG
          </Button>
          {hasFailed && <span role="alert">{t("drawing.not_saved")}</span>}
        </>
      )}
    </div>
  );
}
