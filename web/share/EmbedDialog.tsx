// The Embed dialog: three forms of snippet, and a preview of what readers will get.

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useLens } from "../components/context.ts";
import { Button, Select, Tabs } from "../components/controls.tsx";
import { currentPng, titleOf } from "../export/exports.ts";
import { mount } from "../mount.tsx";
import { currentSite } from "../publish/site.ts";
import { writeLink } from "../scenario/link.ts";
import type { Presentation, Scenario } from "../scenario/scenario.ts";
import { CopyField, Remark, useSaving, useShareWords } from "./parts.tsx";
import { EMBED_HEIGHT, elementSnippet, frameSnippet, pictureSnippet } from "./snippets.ts";

const FORMS = ["element", "frame", "picture"] as const;
const SWITCHES = ["readOnly", "autoplay", "guessFirst"] as const;
const THEMES = ["auto", "light", "dark"] as const;

function LivePreview({ scenario, presentation }: { scenario: Scenario; presentation: Presentation }) {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const fullPageUrl = (now: Scenario) => writeLink(currentSite().page, now);
    return mount(host.current as HTMLElement, { scenario, ...presentation, compact: true, fullPageUrl }).unmount;
  }, [scenario, presentation]);
  return <div ref={host} style={{ height: `${EMBED_HEIGHT}px` }} />;
}

function PicturePreview() {
  const lens = useLens();
  const canvas = useRef<HTMLCanvasElement>(null);
  // An <img> would need the Content Security Policy to allow blob: images.
  async function show(element: HTMLCanvasElement): Promise<void> {
    const image = await createImageBitmap(await currentPng(lens));
    Object.assign(element, { width: image.width, height: image.height }).getContext("2d")?.drawImage(image, 0, 0);
  }
  useLayoutEffect(() => void show(canvas.current as HTMLCanvasElement), [lens]);
  return <canvas ref={canvas} role="img" aria-label={titleOf(lens)} />;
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

export function EmbedDialog() {
  const lens = useLens();
  const words = useShareWords();
  const { save, status } = useSaving();
  const form = useSignal<(typeof FORMS)[number]>("element");
  const presentation = useSignal<Presentation>({});
  // An article is in one language, so an embed keeps its author's.
  const scenario = useRef<Scenario>({ ...lens.scenario(), lang: lens.language.value }).current;
  const site = currentSite();
  const snippets = {
    element: () => elementSnippet(site.script, scenario, presentation.value),
    frame: () => frameSnippet(site.page, scenario, presentation.value, titleOf(lens)),
    picture: () => pictureSnippet(writeLink(site.page, scenario), titleOf(lens)),
  };
  const isPicture = form.value === "picture";
  const offered = FORMS.filter((name) => name !== "picture" || lens.scene.value);
  return (
    <div class="share-embed">
      <div class="share-settings">
        <Tabs
          tabs={offered.map((name) => [name, words.forms[name]] as const)}
          current={form.value}
          onChoose={(name) => (form.value = name)}
        />
        <Remark text={words.formUses[form.value]} />
        {isPicture ? (
          <Button onClick={() => save("png")}>{words.savePicture}</Button>
        ) : (
          <Switches value={presentation.value} onChange={(next) => (presentation.value = next)} />
        )}
        <CopyField label={words.snippet} text={snippets[form.value]()} rows={11} />
        {!site.isPublic && <Remark warns text={words.privateSite} />}
        {status}
      </div>
      <section class="share-preview" aria-label={words.preview}>
        {isPicture ? <PicturePreview /> : <LivePreview scenario={scenario} presentation={presentation.value} />}
      </section>
    </div>
  );
}
