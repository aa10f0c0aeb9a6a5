// The full page: the component, with the address, the storage and the document around it.
import { effect, signal } from "@preact/signals";
import type { Lens } from "../model/lens.ts";
import { mountLens } from "../mount.tsx";
import { loadAllParts } from "../parts/part.ts";
import { LANGUAGE_TAGS } from "../wording/language.ts";
import { type Address, connectAddress } from "./address.ts";
import { firstDestination } from "./entries.ts";
import { Picker } from "./Picker.tsx";
import { ProgramButtons } from "./ProgramButtons.tsx";
import { createPrograms } from "./programs.ts";
import { ShareTools } from "./ShareTools.tsx";
import { readPreferences, savePreferences } from "./storage.ts";

/** Time for what follows the first picture, such as the comparison of versions, to get its own parts first. */
const PAUSE_BEFORE_IDLE_MS = 1000;

/** Fetches every other part, so that the page goes on working offline. */
function loadRestWhenIdle(lens: Lens): void {
  const stop = effect(() => {
    if (lens.working.value) return;
    setTimeout(loadAllParts, PAUSE_BEFORE_IDLE_MS);
    queueMicrotask(() => stop());
  });
}

export function startPage(host: HTMLElement): void {
  host.style.cssText = "position: fixed; inset: 0; height: auto";
  const { lang, theme } = readPreferences();
  const programs = createPrograms();
  const first = firstDestination(programs);
  const address = signal<Address | undefined>(undefined);
  const { lens } = mountLens(host, {
    scenario: { lang, ...first.scenario },
    theme,
    navigate: (scenario) => address.value?.openScenario(scenario),
    navigation: () => address.value && <Picker address={address.value} />,
    programButtons: () => address.value && <ProgramButtons address={address.value} />,
    actions: [ShareTools],
  });
  address.value = connectAddress(lens, programs, first);
  lens.on("prefer", savePreferences);
  loadRestWhenIdle(lens);
  effect(() => {
    document.documentElement.lang = LANGUAGE_TAGS[lens.language.value];
    document.title = lens.words.value.pageTitle;
  });
  // The component hears keys only while the focus is inside it. Focusing forces a layout, so it waits for the frame.
  requestAnimationFrame(() => host.shadowRoot?.querySelector<HTMLElement>(".typelens:not(:focus-within)")?.focus());
}
