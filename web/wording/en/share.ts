// The words of sharing, embedding and exporting.

export const share = {
  share: "Share",
  embed: "Embed",
  export: "Export",
  close: "Close",
  copy: "Copy",
  copied: "Copied",
  copyByHand: "Press Ctrl+C",
  link: "Link",
  linkHolds: "The link holds the program and this very step. Nothing is stored on a server.",
  privateLink:
    "This address is on your own machine or network, so the link will not open for others. Send the single file instead: it works anywhere, offline too.",
  privateSite:
    "This copy of typelens is not published, so these addresses will not work for your readers. Put `typelens.js` beside your page, or publish the whole folder and set `publicUrl`.",
  privateQr: "This copy of typelens is not published, so the QR code will not open for others.",
  longLink: "This link has {count} characters, and some chat apps cut it at 2,000. The single file is safer.",
  tooLargeToLink: "This program is over 1 MB, which is more than a link or a single file can hold.",
  saveFile: "Save as one HTML file",
  linkProblem: {
    damaged: "This link is cut short or damaged, so it was not opened. Ask for it again, and copy all of it.",
    "too-large": "This link holds a program of more than 1 MB, so it was not opened.",
    newer: "This link was made by a newer typelens than this one, so it was not opened.",
  },
  unknownVersion:
    "This link asks for Python {version}, which typelens does not have, so it opened in another version. The link may have been cut short.",
  forms: { element: "Element", frame: "Iframe", picture: "Markdown picture" },
  formUses: {
    element: "For a site where you may add a script. One script tag serves every element on the page.",
    frame: "For a site that allows frames but no scripts, and for slides and notebooks.",
    picture:
      "For GitHub, Stack Overflow and blog hosts. Save the picture, upload it, and put its address in place of `typelens.png`.",
  },
  snippet: "Snippet",
  preview: "Preview",
  switches: { readOnly: "Read-only", autoplay: "Play at once", guessFirst: "Guess first" },
  theme: "Theme",
  themes: { auto: "Reader's theme", light: "Light", dark: "Dark" },
  savePicture: "Save the picture",
  exports: {
    png: ["PNG picture", "This step. Every blog host takes it."],
    svg: ["SVG picture", "This step, sharp at any size."],
    gif: ["Animated GIF", "The whole check, step by step."],
    markdown: ["Markdown", "The program, the answer and the steps as text."],
    qr: ["QR code", "The link, for slides and WeChat articles."],
    html: ["HTML file", "All of typelens with this program. Works offline."],
  },
  working: "Making the file…",
  saved: "Saved as `{file}`.",
  refusals: {
    "long-link": "This link is too long for a QR code, which holds {limit} characters.",
    "many-steps": "A GIF can have {limit} steps at most. Close some branches, or export Markdown.",
    failed: "The browser could not make this file.",
  },
  stepOf: (place: number, count: number) => `${place} of ${count}`,
  openLive: "Step through it in typelens",
};
