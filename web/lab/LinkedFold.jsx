import { query, setQuery } from "../base/router.js";
import { Fold } from "../ui/Fold.jsx";

/**
 * A fold that the address remembers, by its name in `open=`.
 * @param {{name: string} & Pick<import("../ui/Fold.jsx").FoldProps, "title" | "note" | "children">} props
 */
export function LinkedFold({ name, ...fold }) {
  const opened = () => query.value.open?.split(",") ?? [];
  /** @param {boolean} isOpen */
  function toggle(isOpen) {
    const names = [...opened().filter((other) => other !== name), ...(isOpen ? [name] : [])];
    setQuery({ open: names.join() || null }, { replace: true });
  }
  return <Fold {...fold} open={opened().includes(name)} onToggle={toggle} />;
}
