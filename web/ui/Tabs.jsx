import "./Tabs.css";
import { useId } from "preact/hooks";

/**
 * Views of one thing. `children` is the panel of the chosen tab.
 * @template T
 * @param {{label: string, tabs: readonly {value: T, label: string}[], value: T, onChange: (value: T) => void, children?: import("preact").ComponentChildren}} props
 */
export function Tabs({ label, tabs, value, onChange, children }) {
  const id = useId();
  const chosen = Math.max(
    0,
    tabs.findIndex((tab) => tab.value === value),
  );

  /** @param {KeyboardEvent} event */
  function move(event) {
    const target = { ArrowLeft: chosen - 1, ArrowRight: chosen + 1, Home: 0, End: -1 }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    const index = (target + tabs.length) % tabs.length;
    onChange(tabs[index].value);
    document.getElementById(`${id}-${index}`)?.focus();
  }

  return (
    <div class="tabs">
      <div class="tab-list" role="tablist" aria-label={label} onKeyDown={move}>
        {tabs.map((tab, index) => (
          <button
            key={String(tab.value)}
            id={`${id}-${index}`}
            type="button"
            role="tab"
            aria-selected={index === chosen}
            aria-controls={id}
            tabIndex={index === chosen ? 0 : -1}
            onClick={() => onChange(tab.value)}
          >
            {tab.label}
          </button>
        ))}
      </div>
      <div id={id} role="tabpanel" aria-labelledby={`${id}-${chosen}`}>
        {children}
      </div>
    </div>
  );
}
