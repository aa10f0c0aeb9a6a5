// A user's text stays text in snippets, in Markdown and in the single file.

import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import MarkdownIt from "markdown-it";
import { toMarkdown } from "../../web/export/markdown.ts";
import { singleFile } from "../../web/publish/single-file.ts";
import { elementSnippet, frameSnippet, pictureSnippet } from "../../web/publish/snippets.ts";
import { readFragment } from "../../web/scenario/link.ts";

const MARKUP = '</code></pre><img src=x onerror="alert(1)"> `a` ``` __b__ ](x) {{ c }} &amp;';
const CODE = `class A:\n\n    \n    text = '${MARKUP}'\n\n\`\`\`\nprint(A.__mro__)`;
const markdown = new MarkdownIt({ html: true });

const tagsIn = (html: string) => [...new Set([...html.matchAll(/<([a-z][\w-]*)/g)].map(([, name]) => name))].sort();
const decode = (html = "") => html.replace(/&[#\w]+;/g, (entity) => markdown.utils.unescapeAll(entity));

test("the element's snippet keeps the program exactly, also inside Markdown", () => {
  const snippet = elementSnippet("typelens.js", { code: CODE, focus: MARKUP }, { readOnly: true, theme: "dark" });
  const html = markdown.render(snippet);
  assert.deepEqual(tagsIn(html), ["code", "pre", "script", "type-lens"]);
  assert.equal(decode(html.match(/<code>(.*)<\/code>/s)?.[1]), CODE);
  assert.equal(decode(html.match(/<type-lens focus="([^"]*)" theme="dark" readonly>/)?.[1]), MARKUP);
  assert.doesNotMatch(snippet, /\{\{/);
});

test("the iframe's snippet holds the scenario and a title", () => {
  const snippet = frameSnippet("https://example.org/", { code: CODE }, {}, MARKUP);
  const attribute = (name: string) => decode(snippet.match(new RegExp(` ${name}="([^"]*)"`))?.[1]);
  assert.deepEqual(tagsIn(snippet), ["iframe"]);
  assert.equal(attribute("title"), MARKUP);
  assert.deepEqual(readFragment(new URL(attribute("src")).hash), { status: "ok", scenario: { code: CODE } });
});

test("the picture's snippet is one picture in one link", () => {
  const html = markdown.render(pictureSnippet("https://example.org/a(1/#s=1", MARKUP));
  assert.match(
    html,
    /^<p><a href="https:\/\/example.org\/a%281\/#s=1"><img src="typelens.png" alt="[^"]*"><\/a><\/p>\n$/,
  );
});

test("Markdown keeps the program and every name as text, however deep the steps go", () => {
  const sentence = [{ kind: "code", text: MARKUP } as const, { kind: "text", text: ` is ${MARKUP}` } as const];
  const steps = [0, 3, 4, 30, 1].map((depth) => ({ depth, sentence }));
  const report = { code: CODE, question: MARKUP, verdict: MARKUP, release: "3.14.8", paragraphs: [sentence], steps };
  const html = markdown.render(toMarkdown(report));
  assert.deepEqual(tagsIn(html), ["code", "li", "p", "pre", "strong", "ul"]);
  assert.equal(decode(html.match(/language-python">(.*?)<\/code>/s)?.[1]), `${CODE}\n`);
  assert.deepEqual(
    [...html.matchAll(/<li><code>(.*?)<\/code> is ([^<\n]*)/g)].map(([, code, text]) => [decode(code), decode(text)]),
    steps.map(() => [MARKUP, MARKUP]),
  );
});

test("the single file's script means what it meant, and nothing ends it early", () => {
  const strings = ["</script>", "</SCRIPT >", "<!--<script>"];
  const html = singleFile(JSON.stringify(strings), { code: CODE });
  const script = html.match(/<script>(.*?)<\/script/is)?.[1] ?? "";
  assert.doesNotMatch(script, /<!--/);
  assert.deepEqual([...runInNewContext(script)], strings);
  assert.ok(!tagsIn(html).includes("img"));
});
