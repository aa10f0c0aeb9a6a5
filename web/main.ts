// The entry of typelens.js.
import { startPage } from "./shell/page.tsx";

const host = document.querySelector<HTMLElement>("[data-typelens-page]");
if (host) startPage(host);
