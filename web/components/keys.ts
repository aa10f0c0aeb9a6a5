// The keys that move through the steps, and the focus that they need.
import type { Lens } from "../model/lens.ts";

function actionFor(lens: Lens, key: string, target: Element): (() => void) | undefined {
  const { player, presenting } = lens;
  // A presenter's clicker sends these wherever the focus is.
  if (presenting.value && key === "PageDown") return player.next;
  if (presenting.value && key === "PageUp") return player.previous;
  if (target.matches("textarea, input, select")) return undefined;
  if (key === "Escape" && lens.focus.value !== null) return () => lens.set({ focus: undefined });
  if (key === "Escape" && presenting.value) {
    return () => {
      presenting.value = false;
    };
  }
  if (key === " ") return target.closest("button, a, summary, [role=button]") ? undefined : player.toggle;
  return { ArrowRight: player.next, ArrowLeft: player.previous, Home: player.first, End: player.last }[key];
}

export function handleKey(lens: Lens, event: KeyboardEvent): void {
  const target = event.target as Element;
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || target.closest("dialog")) return;
  const action = actionFor(lens, event.key, target);
  if (!action) return;
  event.preventDefault();
  event.stopPropagation(); // slides around an embedded figure use the same keys
  action();
}

/** A button that is gone after its click would drop the focus out of the component, and the keys with it. */
export function keepFocus(event: MouseEvent): void {
  const [clicked, ...around] = event.composedPath().filter((target) => target instanceof HTMLElement);
  const root = event.currentTarget as HTMLElement;
  requestAnimationFrame(() => {
    if (clicked?.isConnected || root.matches(":focus-within")) return;
    around.find((element) => element.isConnected && element.hasAttribute("tabindex"))?.focus({ preventScroll: true });
  });
}
