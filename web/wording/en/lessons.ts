// The words around a lesson: moving between lessons, writing one, and what is wrong with a lesson file.

export const lessons = {
  previousLesson: "Previous lesson",
  lessonOf: "Lesson {number} of {count}",
  pictureHidden: "The picture would give the answer away. It appears once you have answered the lesson's question.",
  fileProblems: {
    tooLarge: "{name} is too large for a lesson file: the limit is 1 MB.",
    notUtf8: "{name} is not UTF-8: line {line} cannot be read. Save the file as UTF-8, and open it again.",
    notJson:
      "{name} is not valid JSON on line {line}. Look there, and at the end of the line before, for a comma, quote or bracket that is missing or out of place.",
    notLesson: "{name} is not a lesson file. On line {line}, {fault}.",
  },
  expected: {
    lesson: "there should be a lesson in braces, or a list of lessons",
    language: "the lesson needs its text under `en` or `zh`",
    text: "{field} should be text in double quotes",
    texts: "{field} should be a list of texts in double quotes",
    choice: "{field} should be the number of one of the choices, counted from 0",
    line: "{field} should be the number of a line",
    version: '{field} should be a version from `"3.6"` to `"3.15"`, in double quotes',
    view: '{field} should be `"graph"`, `"memory"` or `"cast"`',
  },
};
