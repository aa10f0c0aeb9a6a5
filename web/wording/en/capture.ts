// The words for a program that the Python package captured, with its real answer.

export const capture = {
  same: "The real process, on Python {python}, also gave `{answer}`.",
  differs: "This is not the real answer. The real process, on Python {python}, gave `{answer}`.",
  otherVersion: "A different version is chosen here.",
  cause: "Unless the program was edited, the capture missed something, and the steps do not explain the real check.",
};
