// What the element says when it cannot start.

export const element = {
  blocked:
    "This page's Content Security Policy keeps the live figure from starting. Its author can add 'wasm-unsafe-eval' to script-src and blob: to worker-src, or use an iframe.",
  unreadable: "The program could not be loaded from its src address. A page opened from a file cannot load one.",
  tooLarge: "The program at the src address is over 1 MB.",
  fullPage: "Open in the full page",
};
