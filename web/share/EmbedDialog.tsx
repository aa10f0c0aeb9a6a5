// The Embed dialog: four forms of snippet, and a preview of what readers will get. The preview is a component of
// its own, and the snippets are written from its state, so the two cannot differ.

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { LensContext, useLens } from "../components/context.ts";
import { Select, Tabs } from "../components/controls.tsx";
import { CopyField, Remark, useShareWords } from "../components/Dialog.tsx";
import type { Lens } from "../model/lens.ts";
import { mountLens } from "../mount.tsx";
import { currentSite } from "../publish/site.ts";
import { EMBED_HEIGHT, elementSnippet, frameSnippet, pictureSnippet } from "../publish/snippets.ts";
import { writeLink } from "../scenario/link.ts";
import type { Presentation, Scenario } from "../scenario/scenario.ts";

const FORMS = ["element", "oneFile", "frame", "picture"] as const;
const SWITCHES = ["readOnly", "autoplay", "guessFirst"] as const;
const THEMES = ["auto", "light", "dark"] as const;

type Form = (typeof FORMS)[number];

interface Preview {
  lens: Lens;
  /** What it was started on. */
  start: Scenario;
}

function firstScenario(page: Lens): Scenario {
  const scenario = page.guessing.enabled.value ? page.scenarioToShare() : page.scenario();
  return { ...scenario, lang: page.language.value };
}

function scenarioOf({ lens, start }: Preview): Scenario {
  // An article is in one language, so an embed keeps its author's.
  const scenario = { ...lens.scenarioToShare(), lang: start.lang };
  // The step that the preview has played to by itself is not where readers should begin.
  const playsByItself = lens.options.autoplay && !scenario.guessFirst;
  const isSameCheck = scenario.check === start.check && scenario.target === start.target;
  return playsByItself ? { ...scenario, step: isSameCheck ? start.step : undefined } : scenario;
}

/** Mounts the preview, and again from where it had got to when it must start in another way. */
function usePreview({ readOnly, autoplay }: Presentation) {
  const page = useLens();
  const host = useRef<HTMLDivElement>(null);
  const preview = useSignal<Preview | undefined>(undefined);
  useLayoutEffect(() => {
    const start = preview.value ? scenarioOf(preview.value) : firstScenario(page);
    const fullPageUrl = (now: Scenario) => writeLink(currentSite().page, now);
    const options = { scenario: start, readOnly, autoplay, compact: true, fullPageUrl };
    const { lens, unmount } = mountLens(host.current as HTMLElement, options);
    preview.value = { lens, start };
    return unmount;
  }, [readOnly, autoplay]);

  // What was typed in the preview is the author's work too, so it goes on in the page, as a program of its own.
  function handBack(): void {
    const typed = preview.value?.lens.source.value ?? page.source.value;
    page.edit({ text: typed, replaces: true });
  }
  useLayoutEffect(() => handBack, []);
  return { host, preview: preview.value };
}

function snippetOf(form: Form, preview: Preview, presentation: Presentation): string {
  const site = currentSite();
  const title = preview.lens.title.value;
  if (form === "picture") return pictureSnippet(writeLink(site.page, scenarioOf(preview)), title);
  const scenario = { ...scenarioOf(preview), guessFirst: undefined }; // the presentation says it
  if (form === "frame") return frameSnippet(site.page, scenario, presentation, title);
  return elementSnippet((form === "element" && site.module) || site.script, scenario, presentation);
}

function Switches({ value, onChange }: { value: Presentation; onChange(next: Presentation): void }) {
  const words = useShareWords();
  return (
    <div class="share-switches">
      {SWITCHES.map((name) => (
        <label key={name}>
          <input type="checkbox" checked={value[name]} onChange={() => onChange({ ...value, [name]: !value[name] })} />
          {words.switches[name]}
        </label>
      ))}
      <Select
        label={words.theme}
        value={value.theme ?? "auto"}
        choices={THEMES}
        describe={(theme) => words.themes[theme]}
        onChoose={(theme) => onChange({ ...value, theme })}
      />
    </div>
  );
}

interface EmbedProps {
  /** The picture of the component that it is put in, and the control that saves it. */
  picture: ComponentChildren;
  savePicture: ComponentChildren;
}

export function EmbedDialog({ picture, savePicture }: EmbedProps) {
  const page = useLens();
  const words = useShareWords();
  const forms = FORMS.filter((name) => name !== "element" || currentSite().module);
  const form = useSignal<Form>(forms[0] as Form);
  const chosen = useSignal<Presentation>({});
  const { host, preview } = usePreview(chosen.value);
  const presentation = { ...chosen.value, guessFirst: preview?.lens.guessing.enabled.value };
  const isPicture = form.value === "picture";
  // A picture cannot follow its reader's theme, so it takes the page's.
  const theme = isPicture ? page.theme.value : (presentation.theme ?? "auto");
  useLayoutEffect(() => {
    if (preview) preview.lens.themeWanted.value = theme;
  }, [preview, theme]);

  function change(next: Presentation): void {
    if (next.guessFirst !== presentation.guessFirst) preview?.lens.set({ guessFirst: next.guessFirst });
    chosen.value = next;
  }

  function choose(name: Form): void {
    preview?.lens.player.pause();
    form.value = name;
  }

  const ofPreview = (content: ComponentChildren) =>
    preview && <LensContext.Provider value={preview.lens}>{content}</LensContext.Provider>;
  return (
    <div class="share-embed">
      <div class="share-settings">
        <Tabs tabs={forms.map((name) => [name, words.forms[name]] as const)} current={form.value} onChoose={choose} />
        <Remark text={words.formUses[form.value]} />
        {isPicture ? ofPreview(savePicture) : <Switches value={presentation} onChange={change} />}
        <CopyField label={words.snippet} text={preview ? snippetOf(form.value, preview, presentation) : ""} rows={11} />
        {!isPicture && <Remark text={words.followsPreview} />}
        {!currentSite().isPublic && <Remark warns text={words.privateSite} />}
      </div>
      <section class="share-preview" aria-label={words.preview}>
        <div hidden={isPicture}>
          <div ref={host} style={{ height: `${EMBED_HEIGHT}px` }} />
        </div>
        {isPicture && ofPreview(picture)}
      </section>
    </div>
  );
}
