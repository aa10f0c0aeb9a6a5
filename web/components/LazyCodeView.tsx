// The code view, which is a part of its own. Until it has arrived, the code is shown as plain text.

import { useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { afterPaint } from "../model/pacing.ts";
import { lazyPart } from "../parts/part.ts";
import type { CodeViewProps } from "./CodeView.tsx";
import { useLens } from "./context.ts";
import { classes } from "./controls.tsx";
import { hangOf } from "./line-shape.ts";
import { usePart } from "./parts.tsx";

const codeView = lazyPart(async () => {
  await afterPaint();
  return (await import("./CodeView.tsx")).CodeView;
});

/** The first picture comes before the editor. But the reader must be able to type, even where there is no picture yet. */
const MOST_MS_BEHIND_PICTURE = 1000;

export function CodeView(props: CodeViewProps) {
  const { busy, shown } = useLens();
  // Computed, so that a run does not render the editor again.
  const hasAnswer = useComputed(() => !busy.value || shown.value !== null).value;
  const [hasWaited, setHasWaited] = useState(false);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setHasWaited(true), MOST_MS_BEHIND_PICTURE);
    return () => clearTimeout(timer);
  }, []);
  const View = usePart(codeView, hasAnswer || hasWaited);
  if (View) return <View {...props} />;
  return (
    <div class="code">
      <pre class="plain-code">{props.code}</pre>
    </div>
  );
}

interface RowProps {
  line: number;
  look?: string | false;
  /** The line's text, if the row has a copy that must wrap as the line does. */
  text?: string;
  children?: ComponentChildren;
}

/** Something laid over one line of a `CodeView`. */
export function Row({ line, look, text = "", children }: RowProps) {
  return (
    <div class={classes("row", look)} data-line={line} style={{ "--line": line, "--hang": hangOf(text) }}>
      {children}
    </div>
  );
}
