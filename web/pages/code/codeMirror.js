/** CodeMirror, set up for short Python functions. */
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: "var(--accent)", fontWeight: "700" },
  { tag: [tags.number, tags.string], color: "var(--warning)" },
  { tag: tags.comment, color: "var(--ink-soft)", fontStyle: "italic" },
  { tag: tags.function(tags.definition(tags.variableName)), fontWeight: "700" },
]);

const THEME = EditorView.theme({
  "&": { maxHeight: "var(--editor-height)", color: "var(--ink)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--font-mono)", lineHeight: "1.5" },
  ".cm-content, .cm-gutter": { minHeight: "11rem" },
  ".cm-content": { caretColor: "var(--ink)", padding: "0.5rem 0" },
  ".cm-gutters": { border: "none", background: "var(--sunken)", color: "var(--ink-soft)" },
  ".cm-lineNumbers .cm-gutterElement": { padding: "0 0.5rem" },
  "&.cm-focused .cm-matchingBracket": { background: "var(--accent-soft)" },
  ".failing": { background: "var(--danger-soft)", boxShadow: "inset 3px 0 var(--danger)" },
});

const FAILING_LINE = Decoration.line({ class: "failing" });

/**
 * The editor lives in a shadow root, where its styles need no inline sheet. The site's content
 * security policy would refuse one.
 * @param {HTMLElement} host @param {string} code
 * @param {{onChange: (code: string) => void, onRun: () => void}} handlers
 */
export function createEditor(host, code, handlers) {
  const changeable = new Compartment();
  const run = () => {
    handlers.onRun();
    return true;
  };
  const view = new EditorView({
    doc: code,
    parent: host.attachShadow({ mode: "open" }),
    extensions: [
      lineNumbers(),
      history(),
      pythonLanguage,
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      syntaxHighlighting(COLOURS),
      THEME,
      keymap.of([{ key: "Mod-Enter", run }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
      changeable.of([]),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) handlers.onChange(state.doc.toString());
      }),
    ],
  });

  /** @param {string} wanted */
  function setCode(wanted) {
    const { doc } = view.state;
    if (wanted !== doc.toString())
      view.dispatch({ changes: { from: 0, to: doc.length, insert: wanted } });
  }

  /** @param {string} label @param {number | null} failingLine */
  function annotate(label, failingLine) {
    const { doc } = view.state;
    const marked = failingLine ? [doc.line(Math.min(failingLine, doc.lines)).from] : [];
    const marks = Decoration.set(marked.map((from) => FAILING_LINE.range(from)));
    const effects = changeable.reconfigure([
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      // A mark would be out of place once the text has changed.
      EditorView.decorations.of(({ state }) => (state.doc === doc ? marks : Decoration.none)),
    ]);
    view.dispatch({ effects });
  }

  return { view, setCode, annotate };
}
