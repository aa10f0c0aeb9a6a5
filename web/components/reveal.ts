// Keeps a child of a scrolling box in view.
import { useLayoutEffect } from "preact/hooks";

type Found = Element | null | undefined;

/** Scrolls that box alone. `scrollIntoView` would scroll the host page as well. */
function reveal(box: Found, child: Found): void {
  if (!box || !child) return;
  const outer = box.getBoundingClientRect();
  const inner = child.getBoundingClientRect();
  const margin = Math.max(0, (outer.height - inner.height) / 4);
  box.scrollTop += Math.min(0, inner.top - outer.top - margin) + Math.max(0, inner.bottom - outer.bottom + margin);
}

/** Acts when one of `causes` changes, as soon as the box is laid out, and again if it is given more or less room. */
export function useReveal(find: () => [box: Found, child: Found], causes: unknown[]): void {
  useLayoutEffect(() => {
    const [box] = find();
    const layouts = new ResizeObserver(() => {
      if (box?.clientHeight) reveal(...find());
    });
    if (box) layouts.observe(box);
    return () => layouts.disconnect();
  }, causes);
}
