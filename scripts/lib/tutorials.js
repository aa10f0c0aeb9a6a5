// Writes the sample tutorials: Markdown with <type-lens> in it, as an author would write it.
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import MarkdownIt from "markdown-it";
import { dist, filesUnder, read, root } from "./paths.js";

const SOURCES = "web/tutorials";

/** @param {string} markdown */
function toPage(markdown) {
  const body = new MarkdownIt({ html: true }).render(markdown);
  const title = body.match(/<h1>(.*)<\/h1>/)?.[1]?.replace(/<.*?>/g, "");
  return read(`${SOURCES}/frame.html`)
    .replace("<title>", (tag) => `${tag}${title} · `)
    .replace("<main>", (tag) => `${tag}\n${body}`);
}

export function writeTutorials() {
  const folder = join(dist, "tutorials");
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  copyFileSync(join(root, SOURCES, "tutorial.css"), join(folder, "tutorial.css"));
  for (const path of filesUnder(SOURCES, /\.md$/)) {
    writeFileSync(join(folder, `${basename(path, ".md")}.html`), toPage(read(path)));
  }
}
