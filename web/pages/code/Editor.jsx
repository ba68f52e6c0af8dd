import { indentLess, indentMore, undo } from "@codemirror/commands";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { createEditor } from "./codeMirror.js";
import { Words } from "./Words.jsx";

/** A phone's keyboard has no keys for these. */
const TOUCH_COMMANDS = { indent: indentMore, outdent: indentLess, undo };

/**
 * @param {{code: string, failingLine: number | null, onChange: (code: string) => void, onRun: () => void}} props
 */
export function Editor(props) {
  const { code, failingLine } = props;
  const host = useRef(/** @type {HTMLDivElement | null} */ (null));
  const editor = useRef(/** @type {ReturnType<typeof createEditor> | null} */ (null));
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    if (!host.current) return;
    editor.current = createEditor(host.current, code, {
      onChange: (typed) => typed !== latest.current.code && latest.current.onChange(typed),
      onRun: () => latest.current.onRun(),
    });
    return () => editor.current?.view.destroy();
  }, []);

  const label = t("code.editor");
  useLayoutEffect(() => editor.current?.setCode(code), [code]);
  useLayoutEffect(() => editor.current?.annotate(label, failingLine), [label, failingLine]);

  /** @param {typeof undo} command */
  function perform(command) {
    const view = editor.current?.view;
    if (view) command(view);
    view?.focus();
  }

  return (
    <div class="stack tight">
      <div class="code-editor" ref={host} />
      <p class="code-keys small muted">
        <Words of="code.keys" />
      </p>
      <div class="code-touch row">
        {Object.entries(TOUCH_COMMANDS).map(([name, command]) => (
          <Button key={name} onClick={() => perform(command)}>
            {t(`code.touch.${name}`)}
          </Button>
        ))}
      </div>
    </div>
  );
}
