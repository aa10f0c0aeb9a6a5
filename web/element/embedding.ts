// One run of a <type-lens>, from coming into view until it is removed or given another program.

import { effect } from "@preact/signals";
import { withHeadStart } from "../engine/client.ts";
import { findLesson } from "../lessons/course.ts";
import { lessonCode } from "../lessons/format.ts";
import type { Lens } from "../model/lens.ts";
import { mountLens } from "../mount.tsx";
import { writeLink } from "../scenario/link.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { readPresentation, readScenario } from "../scenario/settings.ts";
import { preferredLanguage } from "../wording/language.ts";
import { plain, say } from "../wording/phrase.ts";
import { partWordsIn, WORDS, wordsIn } from "../wording/words.ts";
import type { FullPage } from "./full-page.ts";
import { fetchProgram, type Problem, programInside } from "./program.ts";

export interface Surroundings {
  element: HTMLElement;
  /** The box in the element's shadow root to fill. */
  box: HTMLElement;
  page: FullPage;
  lifetime: AbortSignal;
}

function create<Name extends keyof HTMLElementTagNameMap>(
  name: Name,
  properties: Partial<HTMLElementTagNameMap[Name]>,
) {
  return Object.assign(document.createElement(name), properties);
}

function announce(element: HTMLElement, name: string, detail: unknown): void {
  element.dispatchEvent(new CustomEvent(`typelens-${name}`, { detail, bubbles: true }));
}

/** The element's own language, or else the article's, or else the reader's. */
export function scenarioOf(element: HTMLElement): Scenario {
  const lang = preferredLanguage([element.closest("[lang]")?.getAttribute("lang") ?? "", ...navigator.languages]);
  return { ...readScenario((name) => (name === "code" ? programInside(element) : element.getAttribute(name))), lang };
}

/** The reader still gets the code and a link, and the author learns what to change. */
async function showProblem(
  surroundings: Surroundings,
  scenario: Scenario,
  { cause, values }: Problem,
): Promise<undefined> {
  const { element, box, page, lifetime } = surroundings;
  const language = scenario.lang ?? "en";
  await WORDS[language].load();
  if (lifetime.aborted) return;
  const words = wordsIn(language).element;
  const message = plain(say(language, words[cause], values));
  const lesson = scenario.lessons?.[scenario.lessonIndex ?? 0] ?? findLesson(scenario.lesson);
  const code = scenario.code ?? (lesson && lessonCode(lesson));
  const fallback = create("div", { className: "fallback", tabIndex: 0 });
  fallback.append(create("p", { textContent: message }));
  if (code) fallback.append(create("pre", { textContent: code }));
  const stop = effect(() => {
    if (!code || !page.value) return;
    const href = writeLink(page.value, scenario);
    fallback.append(create("a", { href, target: "_blank", rel: "noopener", textContent: words.fullPage }));
  });
  lifetime.addEventListener("abort", stop);
  box.replaceChildren(fallback);
  box.dataset.shows = "problem";
  const problem = cause === "blocked" || cause === "tooLarge" ? cause : "unreadable";
  announce(element, "error", { problem, message });
}

/** Resolves when what is on view has caught up with what was asked for, or the run is over. */
export function settled(lens: Lens, lifetime: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const finish = () => {
      stop();
      lifetime.removeEventListener("abort", finish);
      resolve();
    };
    const stop = effect(() => {
      const isBehind = lens.working.value || lens.busy.value;
      if (!isBehind || lifetime.aborted) queueMicrotask(finish);
    });
    lifetime.addEventListener("abort", finish);
  });
}

/** Documentation sites and slides have keys of their own, which must not fire while the reader types or steps. */
function keepUsedKeys(event: KeyboardEvent): void {
  const [target] = event.composedPath();
  if (event.defaultPrevented || target instanceof HTMLTextAreaElement || target instanceof HTMLInputElement) {
    event.stopPropagation();
  }
}

function mountInBox({ element, box, page, lifetime }: Surroundings, scenario: Scenario) {
  const host = box.appendChild(create("div", { className: "lens", onkeydown: keepUsedKeys }));
  const mounted = mountLens(host, {
    scenario,
    ...readPresentation((name) => element.getAttribute(name)),
    compact: true,
    fullPageUrl: (now) => (page.value ? writeLink(page.value, now) : null),
  });
  lifetime.addEventListener("abort", mounted.unmount);
  mounted.lens.on("change", (state) => announce(element, "change", state));
  const { needs, languageWanted } = mounted.lens;
  const stop = needs.isMissing.subscribe((isMissing) => {
    if (isMissing)
      announce(element, "error", { problem: "missing", message: partWordsIn(languageWanted.peek()).missing });
  });
  lifetime.addEventListener("abort", stop);
  return mounted;
}

/** Resolves at the first picture; to nothing if there will be none. `resumed` is where an earlier run stopped. */
export async function startEmbedding(surroundings: Surroundings, resumed?: Scenario): Promise<Lens | undefined> {
  const { element, lifetime } = surroundings;
  const src = resumed ? null : element.getAttribute("src");
  const fetched = src ? await fetchProgram(src, lifetime) : undefined;
  if (lifetime.aborted) return undefined;
  if (fetched && "cause" in fetched) return showProblem(surroundings, scenarioOf(element), fetched);
  const scenario = { ...(resumed ?? scenarioOf(element)), ...fetched };

  const mounted = await withHeadStart(() => !lifetime.aborted && mountInBox(surroundings, scenario));
  if (!mounted) return undefined;
  const { lens, unmount } = mounted;
  await settled(lens, lifetime);
  if (lifetime.aborted) return undefined;
  if (lens.failure.value === "blocked") {
    unmount();
    return showProblem(surroundings, scenario, { cause: "blocked" });
  }
  surroundings.box.dataset.shows = "figure";
  announce(element, "ready", lens.scenario());
  return lens;
}
