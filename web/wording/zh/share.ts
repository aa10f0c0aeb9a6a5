// The words of sharing, embedding and exporting, in Chinese.
import type * as en from "../en/share.ts";

export const share: typeof en.share = {
  share: "分享",
  embed: "嵌入",
  export: "导出",
  close: "关闭",
  copy: "复制",
  copied: "已复制",
  copyByHand: "请按 Ctrl+C",
  link: "链接",
  linkHolds: "链接里包含程序和当前这一步，不会在服务器上保存任何内容。",
  privateLink: "这个地址在你自己的电脑或内网上，别人打不开。请改发单个 HTML 文件：它在哪里都能打开，离线也行。",
  privateSite:
    "这份 typelens 还没有发布，读者无法访问下面的地址。请把 `typelens.js` 放在你的页面旁边，或者发布整个目录并设置 `publicUrl`。",
  privateQr: "这份 typelens 还没有发布，别人扫描二维码是打不开的。",
  longLink: "这个链接有 {count} 个字符，有些聊天软件会在 2000 个字符处截断。发单个文件更稳妥。",
  tooLargeToLink: "程序超过 1 MB，链接和单个文件都装不下。",
  saveFile: "保存为单个 HTML 文件",
  linkProblem: {
    damaged: "这个链接不完整或已损坏，所以没有打开。请让对方重发，并完整复制。",
    "too-large": "这个链接里的程序超过 1 MB，所以没有打开。",
    newer: "这个链接由更新版本的 typelens 生成，所以没有打开。",
  },
  unknownVersion:
    "这个链接指定的 Python 版本是 {version}，typelens 没有这个版本，所以用另一个版本打开了。链接可能不完整。",
  forms: { element: "自定义元素", frame: "Iframe", picture: "Markdown 图片" },
  formUses: {
    element: "适合可以添加脚本的网站。整个页面只需要一个 script 标签。",
    frame: "适合允许 iframe 但不允许脚本的网站，也适合幻灯片和笔记本。",
    picture: "适合 GitHub、知乎、CSDN 等平台。先保存并上传图片，再用图片地址替换 `typelens.png`。",
  },
  snippet: "代码片段",
  preview: "预览",
  switches: { readOnly: "只读", autoplay: "自动播放", guessFirst: "先猜一猜" },
  theme: "主题",
  themes: { auto: "跟随读者", light: "浅色", dark: "深色" },
  savePicture: "保存图片",
  exports: {
    png: ["PNG 图片", "当前这一步。所有博客平台都支持。"],
    svg: ["SVG 图片", "当前这一步，放大也清晰。"],
    gif: ["GIF 动图", "整个检查过程，一步一步演示。"],
    markdown: ["Markdown", "程序、答案和各个步骤的文字。"],
    qr: ["二维码", "链接的二维码，适合幻灯片和公众号文章。"],
    html: ["HTML 文件", "完整的 typelens 和这个程序，可离线使用。"],
  },
  working: "正在生成文件…",
  saved: "已保存为 `{file}`。",
  refusals: {
    "long-link": "链接太长，二维码最多容纳 {limit} 个字符。",
    "many-steps": "GIF 最多包含 {limit} 步。请收起一些分支，或改为导出 Markdown。",
    failed: "浏览器无法生成这个文件。",
  },
  stepOf: (place: number, count: number) => `第 ${place} 步，共 ${count} 步`,
  openLive: "在 typelens 中逐步查看",
};
