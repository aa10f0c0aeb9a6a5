// Every kind of refusal that the core and the models can give, read from their source.
import { filesUnder, read } from "../../scripts/lib/paths.js";
import { FIELD, REFUSING_CALL } from "../../scripts/models/refusals.js";

const STRING = String.raw`"((?:\\.|[^"\\])*)"`;
const IN_C = new RegExp(
  String.raw`(?:\b(?:refuse|refusal_text|mark_unmodelled)\(|PROBLEM_UNSUPPORTED,)[^";]*${STRING}`,
  "g",
);

function numbered(text: string, field: RegExp): string {
  let count = 0;
  return text.replace(field, () => `{${count++}}`);
}

export function refusalKinds(): string[] {
  const matches = (files: RegExp, call: RegExp) =>
    filesUnder("core", files).flatMap((path) => [...read(path).matchAll(call)]);
  const kinds = [
    ...matches(/\.c$/, IN_C).map(([, text = ""]) =>
      numbered(text.replaceAll("%_", ""), /%[a-zA-Z]/g).replaceAll("%%", "%"),
    ),
    ...matches(/\.py$/, REFUSING_CALL).map(([, , isFormatted, text = ""]) =>
      isFormatted ? numbered(text, FIELD) : text,
    ),
  ];
  // A bare name, such as "{0}.{1}" or "sys.getsizeof", reads the same in every language.
  const hasWords = (kind: string) => kind.includes(" ");
  return [...new Set(kinds.map((kind) => kind.replaceAll("\\\\", "\\")))].filter(hasWords).sort();
}
