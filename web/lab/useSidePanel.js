import { useLayoutEffect, useRef, useState } from "preact/hooks";

// The same width as in LabLayout.css.
const sideBySide = matchMedia("(min-width: 56rem)");

/** Whether the controls stand beside the picture, and if not, whether their fold is open. */
export function useSidePanel() {
  const controls = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [hasRoom, setHasRoom] = useState(sideBySide.matches);
  const [isUnfolded, setUnfolded] = useState(false);
  useLayoutEffect(() => {
    function follow() {
      // Turning a tablet must not fold away what the reader has open or is typing in.
      const isInUse = controls.current?.matches(":not([hidden]):has([open], :focus)");
      if (isInUse) setUnfolded(true);
      setHasRoom(sideBySide.matches);
    }
    sideBySide.addEventListener("change", follow);
    return () => sideBySide.removeEventListener("change", follow);
  }, []);
  const isOpen = hasRoom || isUnfolded;
  // Controls that were never shown ask Python nothing.
  const hasBeenOpen = isOpen || controls.current !== null;
  return { controls, hasRoom, isOpen, hasBeenOpen, setUnfolded };
}
