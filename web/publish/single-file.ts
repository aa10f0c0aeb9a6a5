// A scenario as one HTML file that works offline. A pure function, usable from Node.

import { writeFragment, writeFrameFragment } from "../scenario/link.ts";
import type { Presentation, Scenario } from "../scenario/scenario.ts";
import { escapeAttribute, escapeHtml } from "./escape.ts";

/**
 * `script` is the text of typelens.js. With a `presentation` the file shows the compact form, to go in a frame;
 * without one, the full page.
 */
export function singleFile(script: string, scenario: Scenario, presentation?: Presentation): string {
  const fragment = presentation ? writeFrameFragment(scenario, presentation) : writeFragment(scenario);
  // These would end the script element, or hide its end. A bundle has them only inside strings and patterns.
  const inline = script.replace(/<(?=\/script|!--)/gi, "\\x3C");
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>typelens</title>
</head>
<body>
<div data-typelens-page="${escapeAttribute(fragment)}"></div>
<noscript><pre>${escapeHtml(scenario.code ?? "")}</pre></noscript>
<script>${inline}</script>
</body>
</html>
`;
}
