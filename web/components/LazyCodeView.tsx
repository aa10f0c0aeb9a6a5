// The code view, which is a part of its own. Until it has arrived, the code is shown as plain text.
import type { ComponentChildren } from "preact";
import type { CodeViewProps } from "./CodeView.tsx";
import { classes } from "./controls.tsx";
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
  children?: ComponentChildren;
}

/** Something laid over one line of a `CodeView`. */
export function Row({ line, look, children }: RowProps) {
  return (
    <div class={classes("row", look)} data-line={line} style={{ "--line": line }}>
      {children}
    </div>
  );
}
