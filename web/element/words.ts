// What the element says when it cannot start.

import { translated } from "../wording/language.ts";

export const elementWords = translated({
  en: {
    blocked:
      "This page's Content Security Policy keeps the live figure from starting. Its author can add 'wasm-unsafe-eval' to script-src and blob: to worker-src, or use an iframe.",
    unreadable: "The program could not be loaded from its src address. A page opened from a file cannot load one.",
    tooLarge: "The program at the src address is over 1 MB.",
    fullPage: "Open in the full page",
  },
  zh: {
    blocked:
      "本页的内容安全策略（CSP）阻止了交互图的运行。作者可以在 script-src 中加入 'wasm-unsafe-eval'、在 worker-src 中加入 blob:，或改用 iframe。",
    unreadable: "无法从 src 地址加载程序。直接从文件打开的页面不能加载其他文件。",
    tooLarge: "src 地址上的程序超过 1 MB。",
    fullPage: "在完整页面中打开",
  },
});

export type Problem = Exclude<keyof typeof elementWords.en, "fullPage">;
