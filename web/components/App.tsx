// The root of the component: its theme, language and keys, and the choice of a layout.
import { useLayoutEffect, useRef } from "preact/hooks";
import { LANGUAGE_TAGS } from "../wording/language.ts";
import { useLens } from "./context.ts";
import { classes } from "./controls.tsx";
import { keepFocusInside } from "./focus.ts";
import { listenForKeys } from "./keys.ts";
import { CompactLayout, NarrowLayout, PresentingLayout, WideLayout } from "./layouts.tsx";
import { MissingPart } from "./parts.tsx";
import { Notice, Toolbar } from "./Toolbar.tsx";

function Page() {
  const { presenting, narrow } = useLens();
  return (
    <>
      <Toolbar />
      <main>
        <MissingPart />
        <Notice />
        {presenting.value ? <PresentingLayout /> : narrow.value ? <NarrowLayout /> : <WideLayout />}
      </main>
    </>
  );
}

function Compact() {
  return (
    <>
      <MissingPart />
      <Notice />
      <CompactLayout />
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
      {hasStarted.current && (compact ? <Compact /> : <Page />)}
    </div>
  );
}
