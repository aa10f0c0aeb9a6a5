// The entry of typelens.js: it defines <type-lens>, and starts the full page or a frame's content if this is one.
import "./by-kind.ts";
import { defineElement } from "./element/element.ts";
import { startFrame } from "./element/frame.ts";
import { withHeadStart } from "./engine/client.ts";
import { publishedAt } from "./publish/site.ts";
import { startPage } from "./shell/page.tsx";

const script = (document.currentScript as HTMLScriptElement | null)?.src;
const pageBeside = script && /^(https?|file):/.test(script) ? new URL("index.html", script).href : undefined;
defineElement(publishedAt("") ?? pageBeside);

const host = document.querySelector<HTMLElement>("[data-typelens-page]");
if (host) withHeadStart(() => startFrame(host) || startPage(host));
