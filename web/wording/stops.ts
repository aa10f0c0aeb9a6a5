// Why the model, rather than Python, ended a run. The engine says it in English only.
import type { Raised, RunError } from "../../wasm-bindings/protocol.ts";
import type { Language } from "./language.ts";
import { type Phrase, say } from "./phrase.ts";
import { wordsIn } from "./words.ts";

type Stop = "unsupported" | "limit";

/** The refusals that learners meet. Any other keeps the engine's words. */
const REFUSALS_IN_CHINESE: [RegExp, string][] = [
  [/^the module ([^\s,]+)(?:, which may be a slip for \S+)?$/, "模块 `{name}`"],
  [/^(\S+), from the module /, "来自未建模模块的 `{name}`"],
  [/^(\S+), which may come from the module /, "`{name}`（它可能来自用 `*` 导入的模块）"],
  [/^the list of the names that came from the module (\S+)$/, "从模块 `{name}` 导入了哪些名字"],
  [/^whether an import has cleared the answer that (\S+) had cached$/, "某次导入是否清除了 `{name}` 缓存的结果"],
  [/^whether the address of a freed object is used again$/, "已释放对象的地址是否会被再次使用"],
  [/^the (?:private )?attribute (\S+)$/, "属性 `{name}`"],
  [/^the encoding (.+)$/, "编码 `{name}`"],
  [/^this (?:use|option) of (\S+)$/, "`{name}` 的这种用法"],
  [/^an integer .* 64 bits$/, "超过 64 位的整数"],
  [/^(\S+), which depends on when objects are freed/, "`{name}`（它取决于对象何时被释放）"],
  [/^(\S+), which depends on the modules/, "`{name}`（它取决于加载了哪些模块）"],
  [/^the repr of a module/, "模块的 `repr`（其中含有文件路径）"],
  [/^the program's (\S+)$/, "程序的 `{name}`"],
  [/^the (?:exact )?message of this (\S+)$/, "这个 `{name}` 的具体措辞"],
];

function limitIn(message: string, language: Language): Phrase {
  const template = Object.entries(wordsIn(language).limits).find(([word]) => message.includes(word))?.[1];
  return say(language, template ?? "{message}", { message, amount: Number(message.match(/\d+/)) });
}

function refusalIn(message: string, language: Language): Phrase {
  const thing = message.replace(/,? is not modelled$/, "");
  const form = language === "zh" && REFUSALS_IN_CHINESE.find(([pattern]) => pattern.test(thing));
  return form ? say(language, form[1], { name: thing.match(form[0])?.[1] }) : [{ kind: "code", text: thing }];
}

/** The limit that was reached, or the thing that was refused. */
export function causeOfStop(stop: Stop, { message }: Raised, language: Language): Phrase {
  return (stop === "limit" ? limitIn : refusalIn)(message, language);
}

export function describeStop(stop: Stop, error: Raised & Pick<RunError, "missing">, language: Language): Phrase {
  if (error.missing?.name) return say(language, wordsIn(language).problems.unknownValue, { ...error.missing });
  return say(language, wordsIn(language).problems[stop], { thing: { phrase: causeOfStop(stop, error, language) } });
}
