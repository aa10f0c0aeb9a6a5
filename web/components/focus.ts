// Where the focus goes when the reader cannot be left to put it there. The keys work only while it is inside the
// component, and the reader must be able to see where it is.

/** What can hold the focus for a control inside it that has gone. */
const HOLDERS = ".inspector, .stage, .panel";

function focusOn(element: HTMLElement | null | undefined): void {
  if (element && !element.hasAttribute("tabindex")) element.tabIndex = -1;
  element?.focus({ preventScroll: true });
}

const shadowAround = (element: Element) => element.getRootNode() as ShadowRoot;

/** The nearest panel that is left around the lost element, or else the picture. `path` leads from that element out. */
function heirOf(path: readonly Element[], root: HTMLElement): HTMLElement {
  const holder = path.find((element) => root.contains(element) && element.matches(HOLDERS)) as HTMLElement | undefined;
  // In one column, a lesson's buttons are far below its panel.
  const wasInLesson = path.some((element) => element.matches(".lesson-navigation"));
  return holder ?? root.querySelector(wasInLesson ? ".lesson" : ".stage") ?? root;
}

/**
 * A browser drops the focus when its element is removed, as a pressed button often is. This passes it on instead.
 * Returns the function that ends the watch.
 */
export function keepFocusInside(root: HTMLElement): () => void {
  /** The focused element, and those around it. */
  let path: Element[] = [];
  root.addEventListener("focusin", (event) => {
    path = event.composedPath().filter((target) => target instanceof Element);
  });
  root.addEventListener("focusout", () => {
    // Some browsers send this for a removal too, just before it. Only afterwards can the two be told apart.
    queueMicrotask(() => {
      if (path[0]?.isConnected && !shadowAround(root).activeElement) path = [];
    });
  });
  const removals = new MutationObserver(() => {
    if (path.length === 0 || path[0]?.isConnected || document.activeElement !== document.body) return;
    focusOn(heirOf(path, root));
  });
  removals.observe(root, { childList: true, subtree: true });
  return () => removals.disconnect();
}

/** Gives a function that says whether an element has the focus from a click or a tap, and not from the keyboard. */
export function watchPointer(root: HTMLElement): (focused: Element) => boolean {
  let pointed: Element | null = null;
  root.addEventListener("pointerdown", ({ target }) => {
    pointed = (target as Element).closest("button, a, summary");
  });
  root.addEventListener("focusin", ({ target }) => {
    if (target !== pointed) pointed = null;
  });
  return (focused) => focused === pointed;
}

/** After a box is picked in `drawing`, its details take the focus. There the arrows step, as they do not on a box. */
export function focusDetails(drawing: HTMLElement): void {
  // The details are rendered in a microtask that is already queued.
  queueMicrotask(() => {
    const shadow = shadowAround(drawing);
    const details = drawing.closest(".typelens")?.querySelector<HTMLElement>(".inspector");
    const isByKeyboard = shadow.activeElement?.matches("[data-pick]:focus-visible");
    if (details) focusOn(details);
    else if (!isByKeyboard) focusOn(drawing.closest<HTMLElement>(".stage"));
  });
}
