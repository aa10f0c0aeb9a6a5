// The words for an `except` clause, in Chinese.
import type * as en from "../../en/topics/except.ts";
import { act, cause, test } from "../../forms.ts";

export const steps: typeof en.steps = {
  "except-verdict": test("捕获了吗？", "这个子句捕获了异常。", "这个子句不匹配，异常继续向外传播。"),
  except: act("`except {target}`", "这个子句沿着 {subject} 的 MRO 查找 {target}，不询问任何钩子。"),
};

export const reasons: typeof en.reasons = {
  except: "`except` 子句只遍历 MRO，不询问任何钩子。",
};

export const findings: typeof en.findings = {
  "hook-skipped except-hook": cause(
    "except 不理会",
    "`except` 没有理会 {owner} 里的钩子。",
    "{hook} 本来会接受这个异常，但 `except` 只遍历异常的 MRO，从不调用钩子。",
    "真正继承 {target}；或者先捕获真实的基类，再在处理代码里用 `isinstance` 判断。",
  ),
  "hook-skipped except-register": cause(
    "except 不理会",
    "`except` 没有理会向 {owner} 的注册。",
    "它只遍历异常的 MRO，而 `register` 不会改变 MRO。",
    "真正继承 {target}；或者先捕获真实的基类，再在处理代码里用 `isinstance` 判断。",
  ),
};
