// The words about the reader's own programs, in Chinese.
import type * as en from "../en/saving.ts";

export const saving: typeof en.saving = {
  new: "新建",
  newProgram: "新程序",
  fromFile: "来自文件",
  savedPrograms: "已保存的程序",
  keptHere: "它们保存在当前浏览器中，不删除就一直保留。",
  noneYet: "你输入或粘贴的程序会自动保存在当前浏览器中，并列在这里。",
  lines: (count) => `${count} 行`,
  notSaved: "未保存",
  delete: "删除",
  deleted: "已删除",
  undoDelete: "撤销",
  full: "浏览器的存储空间已满，最新的修改没有保存。请在**已保存的程序**中删除一些程序，或在离开前先复制一份。",
  forbidden: "浏览器未能保存你的程序。离开页面前请先复制一份。",
  fileChanged: "文件已更改，这里显示的是它的最新内容。你在页面中改过的版本在**已保存的程序**里。",
};
