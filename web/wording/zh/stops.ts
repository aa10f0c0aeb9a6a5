// The words for why the model, rather than Python, ended a run, in Chinese.
import type * as en from "../en/stops.ts";

export const limits: typeof en.limits = {
  work: "运算量 {amount}00 万单位",
  memory: "内存 {amount} MB",
  nesting: "嵌套 {amount} 层，或栈所能容纳的层数",
  output: "输出 {amount} MB",
  source: "源码长度 {amount} MB",
};
