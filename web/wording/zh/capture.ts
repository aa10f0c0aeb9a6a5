// The words for a program that the Python package captured, with its real answer, in Chinese.
import type * as en from "../en/capture.ts";

export const capture: typeof en.capture = {
  same: "真实进程（Python {python}）的结果也是 `{answer}`。",
  differs: "这不是真实的结果。真实进程（Python {python}）的结果是 `{answer}`。",
  otherVersion: "这里选择的是另一个版本。",
  cause: "如果程序没有被改过，那就是捕获有遗漏，这里的步骤不能解释真实的检查。",
};
