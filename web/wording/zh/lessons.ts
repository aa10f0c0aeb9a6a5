// The words around a lesson, in Chinese.
import type * as en from "../en/lessons.ts";

export const lessons: typeof en.lessons = {
  previousLesson: "上一课",
  lessonOf: "第 {number} 课，共 {count} 课",
  pictureHidden: "这张图会透露答案，回答了本课的问题之后才会显示。",
  fileProblems: {
    tooLarge: "{name} 太大了：课程文件的上限是 1 MB。",
    notUtf8: "{name} 不是 UTF-8 编码，第 {line} 行无法读取。请把文件另存为 UTF-8 后重新打开。",
    notJson: "{name} 的第 {line} 行不是有效的 JSON。请检查这一行和上一行的末尾，看看逗号、引号或括号是否有多余或遗漏。",
    notLesson: "{name} 不是有效的课程文件。第 {line} 行：{fault}。",
  },
  expected: {
    lesson: "这里应当是用花括号括起来的一课，或由多课组成的列表",
    language: "这一课需要在 `en` 或 `zh` 下写出课文",
    text: "{field} 应当是用双引号括起来的文字",
    texts: "{field} 应当是一个列表，每一项都是用双引号括起来的文字",
    choice: "{field} 应当是某个选项的序号，从 0 数起",
    line: "{field} 应当是一个行号",
    version: '{field} 应当是 `"3.6"` 到 `"3.15"` 之间的版本，并带双引号',
    view: '{field} 应当是 `"graph"`、`"memory"` 或 `"cast"`',
  },
};
