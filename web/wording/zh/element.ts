// What the element says when it cannot start, in Chinese.
import type * as en from "../en/element.ts";

export const element: typeof en.element = {
  blocked:
    "本页的内容安全策略（CSP）阻止了交互图的运行。作者可以在 script-src 中加入 'wasm-unsafe-eval'、在 worker-src 中加入 blob:，或改用 iframe。",
  refused: "无法从 {address} 加载程序：服务器返回了状态码 {status}。",
  onDisk:
    "无法从 {address} 加载程序：直接从文件打开的页面不能加载其他文件。请把程序写在元素里面，或者通过服务器打开本页。",
  unreachable:
    "无法从 {address} 加载程序。可能是连不上服务器，或对方不允许本站读取（CORS），也可能是本页的内容安全策略（CSP）不允许。",
  badBytes:
    "src 地址上的程序第 {line} 行不是有效的 {encoding} 编码。请把它另存为 UTF-8，或在第一行声明编码，例如“# coding: gbk”。",
  unknownEncoding: "src 地址上的程序使用 {encoding} 编码，浏览器的解码结果可能与 Python 不同。请把它另存为 UTF-8。",
  tooLarge: "src 地址上的程序超过 1 MB。",
  fullPage: "在完整页面中打开",
};
