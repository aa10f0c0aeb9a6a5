// The one component, for the page and for an article alike. Importing this touches no browser global.
import { render } from "preact";
import { App } from "./components/App.tsx";
import { LensContext } from "./components/context.ts";
import { findLesson } from "./lessons/course.ts";
import { createLens, type Lens, type LensOptions } from "./model/lens.ts";
import type { Handle, MountOptions } from "./model/options.ts";
import { adoptStyles } from "./styles/adopt.ts";

export type { Handle, LensEvents, LensState, MountOptions } from "./model/options.ts";

/** Like `mount`, but gives the whole state, for the page's own shell. */
export function mountLens(element: HTMLElement, options: LensOptions): { lens: Lens; unmount(): void } {
  const root = element.shadowRoot ?? element.attachShadow({ mode: "open" });
  adoptStyles(root);
  root.replaceChildren();

  const lifetime = new AbortController();
  const lens = createLens(element, { ...options, findLesson }, lifetime.signal);
  render(
    <LensContext.Provider value={lens}>
      <App />
    </LensContext.Provider>,
    root,
  );
  lifetime.signal.addEventListener("abort", () => {
    render(null, root);
    root.adoptedStyleSheets = [];
  });
  return { lens, unmount: () => lifetime.abort() };
}

/** Fills `element`, in its shadow root. The component takes the element's height, and never changes it. */
export function mount(element: HTMLElement, options: MountOptions = {}): Handle {
  const { lens, unmount } = mountLens(element, options);
  const { next, previous, play, pause } = lens.player;
  return {
    scenario: lens.scenario,
    load: (scenario) => lens.load(scenario),
    set({ theme, ...changes }) {
      if (theme) lens.themeWanted.value = theme;
      lens.set(changes);
    },
    next,
    previous,
    play,
    pause,
    on: lens.on,
    unmount,
  };
}
