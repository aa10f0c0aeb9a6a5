// Writes the sample tutorials: Markdown with <type-lens> in it, as an author would write it.
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import MarkdownIt from "markdown-it";
import { dist, filesUnder, read, root } from "./paths.js";

const SOURCES = "web/tutorials";

/**
 * @param {string} name A Chinese tutorial has the name of the English one, with ".zh" after it.
 * @param {string} markdown
 */
function toPage(name, markdown) {
  const isChinese = name.endsWith(".zh");
  const translation = isChinese ? basename(name, ".zh") : `${name}.zh`;
  const body = new MarkdownIt({ html: true }).render(markdown);
  const title = body.match(/<h1>(.*)<\/h1>/)?.[1]?.replace(/<.*?>/g, "");
  return read(`${SOURCES}/${isChinese ? "frame.zh.html" : "frame.html"}`)
    .replace("TRANSLATION", `${translation}.html`)
    .replace("<title>", (tag) => `${tag}${title} · `)
    .replace("<main>", (tag) => `${tag}\n${body}`);
}

export function writeTutorials() {
  const folder = join(dist, "tutorials");
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  copyFileSync(join(root, SOURCES, "tutorial.css"), join(folder, "tutorial.css"));
  for (const path of filesUnder(SOURCES, /\.md$/)) {
    const name = basename(path, ".md");
    writeFileSync(join(folder, `${name}.html`), toPage(name, read(path)));
  }
}
