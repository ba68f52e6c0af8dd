/** Handing out a quiz or a worksheet: its link, its sheet, and the key to a student's own numbers. */
import { useState } from "preact/hooks";
import { href } from "../../base/router.js";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { CopyButton } from "../../ui/CopyButton.jsx";
import { Field } from "../../ui/Field.jsx";
import { Switch } from "../../ui/Switch.jsx";
import { OWN_NUMBERS } from "./paper.js";

/**
 * @typedef {{page: string, paper: import("../../base/router.js").QueryPatch}} Address
 * @typedef {{isOwn: boolean, isEmbedded: boolean}} Ways
 */

/** @param {Ways & {ownHint: string, onChange: (patch: Partial<Ways>) => void}} props */
export function SharingSwitches({ isOwn, isEmbedded, ownHint, onChange }) {
  return (
    <>
      <Switch
        label={t("quiz.teacher.own")}
        hint={ownHint}
        checked={isOwn}
        onChange={(checked) => onChange({ isOwn: checked })}
      />
      <Switch
        label={t("quiz.teacher.embed")}
        checked={isEmbedded}
        onChange={(checked) => onChange({ isEmbedded: checked })}
      />
    </>
  );
}

/** @param {Address} props */
function KeyByNumbers({ page, paper }) {
  const [typed, setTyped] = useState("");
  const numbers = typed.trim();
  return (
    <div class="row">
      <Field label={t("teach.numbers")} value={typed} onChange={setTyped} inputMode="numeric" />
      {/^\d{1,9}$/.test(numbers) && (
        <Button href={href(page, { ...paper, numbers, view: "key" })}>
          {t("teach.their_key")}
        </Button>
      )}
    </div>
  );
}

/** @param {Address & Ways} props */
export function SharingLinks({ page, paper, isOwn, isEmbedded }) {
  const taken = { ...paper, numbers: isOwn ? OWN_NUMBERS : null };
  // Each student's own browser picks their language and theme.
  const shared = href(page, { ...taken, embed: isEmbedded ? 1 : null, lang: null, theme: null });
  const link = new URL(shared, location.href).href;
  return (
    <>
      <Field label={t("quiz.teacher.link")} value={link} readOnly />
      <div class="row">
        <CopyButton kind="primary" icon="link" text={link}>
          {t("quiz.teacher.copy")}
        </CopyButton>
        <Button icon="play" href={href(page, taken)}>
          {t("quiz.teacher.try")}
        </Button>
        <Button icon="print" href={href(page, { ...paper, view: "sheet" })}>
          {t("quiz.teacher.sheet")}
        </Button>
      </div>
      {isOwn && <KeyByNumbers page={page} paper={paper} />}
    </>
  );
}
