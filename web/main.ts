// The entry of typelens.js: it defines <type-lens>, and starts the full page or a frame's content if this is one.
import "./by-kind.ts";
import { defineElement } from "./element/element.ts";
import { startFrame } from "./element/frame.ts";
import { defaultPageOf } from "./element/full-page.ts";
import { withHeadStart } from "./engine/client.ts";
import { startPage } from "./shell/page.tsx";

const script = (document.currentScript as HTMLScriptElement | null)?.src;
defineElement(defaultPageOf(script));

const host = document.querySelector<HTMLElement>("[data-typelens-page]");
if (host) withHeadStart(() => startFrame(host) || startPage(host));
