// What the bundler (scripts/lib/bundle.js) gives for imports that are not TypeScript.

/** web/worker.ts, bundled and minified into the text of one classic script. */
declare module "typelens:worker" {
  const text: string;
  export default text;
}

/** typelens.wasm, raw-deflated and then in base64. */
declare module "typelens:wasm" {
  const base64: string;
  export default base64;
}

/** The style sheet's text, with its `@import`s resolved, minified. */
declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.c" {
  const text: string;
  export default text;
}

declare module "*.py" {
  const text: string;
  export default text;
}
