// The words for why the model, rather than Python, ended a run.

export const limits = {
  work: "work: {amount} million units",
  memory: "memory: {amount} MB",
  nesting: "nesting: {amount} levels, or as many as the stack holds",
  output: "output: {amount} MB",
  source: "length: {amount} MB",
};
