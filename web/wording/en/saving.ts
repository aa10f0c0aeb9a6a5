// The words about the reader's own programs.

export const saving = {
  new: "New",
  newProgram: "New program",
  fromFile: "From the file",
  savedPrograms: "Saved programs",
  keptHere: "These are kept in this browser until you delete them.",
  noneYet: "Whatever you type or paste is saved in this browser, and listed here.",
  lines: (count: number): string => (count === 1 ? "1 line" : `${count} lines`),
  notSaved: "Not saved",
  delete: "Delete",
  deleted: "Deleted",
  undoDelete: "Undo",
  full: "This browser's storage is full, so your latest changes are not saved. Delete a program under **Saved programs** to make room, or copy your text before you leave.",
  forbidden: "This browser would not save your program. Copy it before you leave the page.",
  fileChanged: "The file has changed, and this is its new text. What you edited here is under **Saved programs**.",
};
