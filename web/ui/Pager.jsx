import "./Pager.css";
import { t } from "../locales/words.js";
import { Button } from "./Button.jsx";

/**
 * Turns through `total` rows, `size` at a time. Nothing is shown if they all fit.
 * @param {{start: number, size: number, total: number, onChange: (start: number) => void}} props
 */
export function Pager({ start, size, total, onChange }) {
  if (total <= size) return null;
  const last = Math.min(start + size, total);
  return (
    <div class="table-pages">
      <span aria-live="polite">{t("common.page.range", { first: start + 1, last, total })}</span>
      <Button
        small
        icon="previous"
        label={t("common.page.previous")}
        disabled={start === 0}
        onClick={() => onChange(start - size)}
      />
      <Button
        small
        icon="next"
        label={t("common.page.next")}
        disabled={last === total}
        onClick={() => onChange(start + size)}
      />
    </div>
  );
}
