// The root of the component: its theme, language and keys, and the choice of a layout.
import { useLayoutEffect, useRef } from "preact/hooks";
import { LANGUAGE_TAGS } from "../wording/language.ts";
import type { Phrase } from "../wording/phrase.ts";
import { useLens } from "./context.ts";
import { classes } from "./controls.tsx";
import { CompactLayout, FigureLayout } from "./embedded-layouts.tsx";
import { keepFocusInside } from "./focus.ts";
import { listenForKeys } from "./keys.ts";
import { NarrowLayout, PresentingLayout, WideLayout } from "./layouts.tsx";
import { MissingPart } from "./parts.tsx";
import { Text } from "./Text.tsx";
import { Notice, Toolbar } from "./Toolbar.tsx";

function PageLayout() {
  const { presenting, narrow } = useLens();
  if (presenting.value) return <PresentingLayout />;
  return narrow.value ? <NarrowLayout /> : <WideLayout />;
}

function Page() {
  const { shell } = useLens().options;
  return (
    <>
      <Toolbar />
      <main>
        <MissingPart />
        <Notice />
        {shell && <shell.Welcome />}
        <PageLayout />
      </main>
      {shell && <shell.Dialogs />}
    </>
  );
}

/** An author's line is plain text, in which backticks mark code. */
function parseCode(text: string): Phrase {
  return text.split(/`([^`]+)`/).map((piece, place) => ({ kind: place % 2 ? "code" : "text", text: piece }));
}

function Embedded() {
  const { figureParts, caption } = useLens();
  return (
    <>
      <MissingPart />
      <Notice />
      {figureParts.value ? <FigureLayout parts={figureParts.value} /> : <CompactLayout />}
      {caption.value && (
        <p class="author-caption">
          <Text phrase={parseCode(caption.value)} />
        </p>
      )}
    </>
  );
}

export function App() {
  const lens = useLens();
  const { compact } = lens.options;
  const root = useRef<HTMLDivElement>(null);
  // A reader of Chinese is not shown the page in English first.
  const hasStarted = useRef(false);
  hasStarted.current ||= lens.language.value === lens.languageWanted.value || lens.needs.isMissing.value;
  useLayoutEffect(() => {
    listenForKeys(lens, root.current as HTMLDivElement);
    return keepFocusInside(root.current as HTMLDivElement);
  }, [lens]);
  return (
    <div
      class={classes("typelens", compact && "is-compact", lens.narrow.value && "is-narrow")}
      data-theme={lens.theme.value}
      data-busy={lens.working.value}
      lang={LANGUAGE_TAGS[lens.language.value]}
      tabIndex={-1}
      ref={root}
    >
      {hasStarted.current && (compact ? <Embedded /> : <Page />)}
    </div>
  );
}
