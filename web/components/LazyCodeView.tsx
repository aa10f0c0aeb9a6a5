// The code view, which is a part of its own. Until it has arrived, the code is shown as plain text.
import type { ComponentChildren } from "preact";
import type { CodeViewProps } from "./CodeView.tsx";
import { classes } from "./controls.tsx";
import { hangOf } from "./line-shape.ts";
import { lazy } from "./parts.tsx";

function PlainCode({ code }: CodeViewProps) {
  return (
    <div class="code">
      <pre class="plain-code">{code}</pre>
    </div>
  );
}

export const CodeView = lazy(async () => (await import("./CodeView.tsx")).CodeView, PlainCode);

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
