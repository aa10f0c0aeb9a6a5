// Bundled in place of d3-color: 4 kB that d3's transitions need only to blend colours, which the page leaves to CSS.

/** As d3's own answers for text that is no colour. */
export function color() {
  return null;
}

export { color as cubehelix, color as hcl, color as hsl, color as lab, color as rgb };
