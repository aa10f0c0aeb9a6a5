// The words inside a box, in Chinese.

import type { Origin } from "../../../wasm-bindings/protocol.ts";
import type * as en from "../en/label.ts";
import { origin } from "../origin.ts";

export const label: typeof en.label = {
  subject: { instance: "被检查者", class: "被检查者", metaclass: "被检查者" },
  target: "目标类",
  made: "正在创建",
  origin: (where: Origin) => origin(where, (line) => `第${line}行`),
  folded: (count: number) => `${count} 个类`,
};
