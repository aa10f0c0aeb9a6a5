// What the element says when it cannot start.

export const element = {
  blocked:
    "This page's Content Security Policy keeps the live figure from starting. Its author can add 'wasm-unsafe-eval' to script-src and blob: to worker-src, or use an iframe.",
  refused: "The program could not be loaded from {address}: the server answered with status {status}.",
  onDisk:
    "The program could not be loaded from {address}, because a page that is opened from a file cannot load another. Put the program inside the element, or serve the page.",
  unreachable:
    "The program could not be loaded from {address}. Its server is out of reach, or does not allow this site to read it (CORS), or this page's Content Security Policy forbids it.",
  badBytes:
    'Line {line} of the program at the src address is not valid {encoding}. Save it as UTF-8, or name its encoding on its first line, as in "# coding: gbk".',
  unknownEncoding:
    "The program at the src address is in {encoding}, which a browser cannot be trusted to read as Python does. Save it as UTF-8.",
  tooLarge: "The program at the src address is over 1 MB.",
  fullPage: "Open in the full page",
};
