// The few words that are drawn in a picture or on its buttons.

export const picture = {
  columns: { instance: "Instances", class: "Classes", metaclass: "Metaclasses" },
  roles: { instance: "instance", class: "class", metaclass: "metaclass" },
  arrows: {
    type: "is an instance of",
    base: "inherits from",
    registered: "is registered with",
    claims: "claims as __class__",
  },
  isIt: (name: string) => `is it ${name}?`,
  defines: (name: string) => `who defines ${name}?`,
  mergedSoFar: "so far",
  listsLeft: "Take the first head that is in no list's tail",
  stuck: "Every head is in another list's tail",
  pickHint: "Choose a box to see its MRO",
  header: "PyObject header",
  sharedStart: "the same first bytes",
  pointer: "pointer",
  madeUp: "addresses are made up",
  unknown: "unknown",
  immortal: "immortal",
  viewAs: (types: string[]) => `View as ${types.join(" and ")}`,
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  fit: "Fit",
};
