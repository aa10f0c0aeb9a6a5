// Decodes a Python file as Python does: as UTF-8, unless its coding line names another encoding.

import { strFromU8 } from "fflate";
import { declaredEncoding, decodeStrictly } from "../scenario/decode.ts";

export type Decoding = { text: string } | { badLine: number; encoding: string } | { unknown: string };

/**
 * Python's names for the encodings in which a browser reads every character as Python does. It does not in Big5,
 * Shift JIS or EUC-JP, so those are refused.
 */
const BROWSER_NAMES: [python: RegExp, browser: string][] = [
  [/^(utf-?8|(us-)?ascii)(-.*)?$/, "UTF-8"],
  [/^(gbk|cp936|ms936)$/, "GBK"],
  [/^(gb2312(-80)?|euc-?cn)$/, "GB2312"],
  [/^gb18030$/, "GB18030"],
  [/^(euc-?kr|cp949)$/, "EUC-KR"],
  [/^(?:cp|windows-)(125[0-2])$/, "windows-$1"],
  [/^iso-?8859-(2|15)$/, "ISO-8859-$1"],
  [/^koi8-r$/, "KOI8-R"],
];

/** A browser takes this name for Windows-1252. */
const LATIN_1 = /^(latin-?1|iso-?8859-1)(-|$)/;

/** A browser reads GB2312 as GBK, which has other characters for two of its marks. */
const asGb2312 = (text: string) => text.replaceAll("\u00B7", "\u30FB").replaceAll("\u2014", "\u2015");

/** Browsers follow a later GB 18030 than Python, which gives private-use characters for these. */
const REVISED_IN_GB18030 = /[\u1E3F\u9FB4-\u9FBB\uE7C7\uFE10-\uFE19]/;

export function decodeProgram(bytes: Uint8Array): Decoding {
  const latin1 = strFromU8(bytes, true);
  const declared = declaredEncoding(latin1) ?? "UTF-8";
  const name = declared.toLowerCase().replaceAll("_", "-");
  if (LATIN_1.test(name)) return { text: latin1 };
  const known = BROWSER_NAMES.find(([python]) => python.test(name));
  if (!known) return { unknown: declared };
  const encoding = name.replace(...known);
  const decoded = decodeStrictly(bytes, encoding);
  if ("badLine" in decoded) return { ...decoded, encoding };
  if (encoding === "GB18030" && REVISED_IN_GB18030.test(decoded.text)) return { unknown: declared };
  return encoding === "GB2312" ? { text: asGb2312(decoded.text) } : decoded;
}
