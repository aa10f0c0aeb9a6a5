// The few words that are drawn in a picture or on its buttons.

export const picture = {
  columns: { instance: "Instances", class: "Classes", metaclass: "Metaclasses" },
  roles: { instance: "instance", class: "class", metaclass: "metaclass" },
  arrows: {
    type: "is an instance of",
    base: "inherits from",
    registered: "is registered with",
    claims: "claims as __class__",
    alias: "stands for",
    holds: "holds",
    next: "calls",
  },
  about: (name: string, tag: string) => `${name}: ${tag}`,
  listsLeft: "Take the first head that is in no list's tail",
  stuck: "Every head is in another list's tail",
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
