/** Handing out a quiz or a worksheet: its link, its sheet, and the key to a student's own numbers. */
import { useState } from "preact/hooks";
import { href } from "../../base/router.js";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { CopyButton } from "../../ui/CopyButton.jsx";
import { Field } from "../../ui/Field.jsx";
import { Fold } from "../../ui/Fold.jsx";
import { Switch } from "../../ui/Switch.jsx";
import { OWN_NUMBERS } from "./paper.js";

/**
 * @typedef {{page: string, paper: import("../../base/router.js").QueryPatch}} Address
 * @typedef {{isOwn: boolean, isEmbedded: boolean}} Ways
 */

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

/**
 * `paper` is null while there is nothing to hand out. `children` are more for the Advanced fold.
 * @param {Ways & {page: string, paper: Address["paper"] | null, ownHint: string, onChange: (patch: Partial<Ways>) => void, isMistaken?: boolean, children?: import("preact").ComponentChildren}} props
 *   `isMistaken` opens that fold, where the mistake is.
 */
export function Sharing(props) {
  const { page, paper, isOwn, isEmbedded, ownHint, onChange, isMistaken, children } = props;
  const [opensAtFirst] = useState(isEmbedded || isMistaken);
  const taken = { ...paper, numbers: isOwn ? OWN_NUMBERS : null };
  // Each student's own browser picks their language and theme.
  const shared = href(page, { ...taken, embed: isEmbedded ? 1 : null, lang: null, theme: null });
  const link = new URL(shared, location.href).href;
  return (
    <>
      <Switch
        label={t("quiz.teacher.own")}
        hint={ownHint}
        checked={isOwn}
        onChange={(checked) => onChange({ isOwn: checked })}
      />
      {paper && (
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
      )}
      {paper && isOwn && <KeyByNumbers page={page} paper={paper} />}
      <Fold
        compact
        title={t("quiz.teacher.advanced")}
        note={t(`quiz.teacher.advanced_note.${page}`)}
        open={opensAtFirst}
      >
        <div class="stack">
          {children}
          <Switch
            label={t("quiz.teacher.embed")}
            checked={isEmbedded}
            onChange={(checked) => onChange({ isEmbedded: checked })}
          />
          {paper && <Field label={t("quiz.teacher.link")} value={link} readOnly />}
        </div>
      </Fold>
    </>
  );
}
