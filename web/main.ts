// The entry of typelens.js, the one-file script.
import { start } from "./start.ts";

// Where index.html falls back on this script, it does so in a shadow root, and there `currentScript` is null.
const isInIndex = document.querySelector("link[href='typelens.module.js']") !== null;
start(
  isInIndex ? new URL("typelens.js", document.baseURI).href : (document.currentScript as HTMLScriptElement | null)?.src,
);
