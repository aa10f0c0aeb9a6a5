// What the element says when it cannot start, in Chinese.
import type * as en from "../en/element.ts";

export const element: typeof en.element = {
  blocked:
    "本页的内容安全策略（CSP）阻止了交互图的运行。作者可以在 script-src 中加入 'wasm-unsafe-eval'、在 worker-src 中加入 blob:，或改用 iframe。",
  unreadable: "无法从 src 地址加载程序。直接从文件打开的页面不能加载其他文件。",
  tooLarge: "src 地址上的程序超过 1 MB。",
  fullPage: "在完整页面中打开",
};
