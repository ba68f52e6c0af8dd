import { effect, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../locales/index.js";
import { Fold } from "../../ui/Fold.jsx";
import { SETTING_NAMES } from "../address.js";
import { isLabPage } from "../state.js";
import { blamedSetting, isChanged } from "./fields.jsx";

// Shared by the lab's pages, so that it stays open from one to the next.
const isOpen = signal(false);
effect(() => {
  if (!isLabPage.value) isOpen.value = false;
});

/**
 * The one fold for all that few readers need. It counts the changed settings that it hides.
 * @param {import("./fields.jsx").Blame & {outside: string[], changedBeside?: number, children: import("preact").ComponentChildren}} props
 *   `outside` are the settings whose controls stand elsewhere. `changedBeside` counts a page's own.
 */
export function Advanced({ outside, error, changedBeside = 0, children }) {
  const inside = SETTING_NAMES.filter((name) => !outside.includes(name));
  const count = inside.filter(isChanged).length + changedBeside;
  const isBlamed = inside.some((name) => name === blamedSetting(error));
  useLayoutEffect(() => {
    if (isBlamed) isOpen.value = true;
  }, [isBlamed]);
  return (
    <div class="lab-advanced">
      <Fold
        compact
        title={t("lab.advanced")}
        note={count > 0 ? t("lab.changed", { count }) : t("lab.advanced_note")}
        open={isOpen.value}
        onToggle={(opened) => {
          isOpen.value = opened;
        }}
      >
        {children}
      </Fold>
    </div>
  );
}
