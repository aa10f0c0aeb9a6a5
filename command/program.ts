// Reads a user's Python file, in the encoding that the file declares.

import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import iconv from "iconv-lite";
import { declaredEncoding, withLineFeeds } from "../web/scenario/decode.ts";
import { fitsInLink, SOURCE_LIMIT } from "../web/scenario/link.ts";
import { Complaint, complainOf } from "./complaint.ts";

/** A program at the limit is twice as long in UTF-16, and up to twice that again with Windows line ends. */
const MOST_BYTES = 4 * SOURCE_LIMIT + 2;
/**
 * Python allows any ending after these names, as in Emacs's "utf-8-unix". The decoder would take ASCII and Latin-1
 * for Windows-1252, as browsers do; "binary" is its name for the true Latin-1.
 */
const SPELLINGS = [
  { pattern: /^(utf[-_]8|(us[-_])?ascii)([-_]|$)/i, encoding: "UTF-8" },
  { pattern: /^(latin[-_]?1|iso[-_]?8859[-_]1)([-_]|$)/i, encoding: "binary" },
];

const REMEDY = 'Save it as UTF-8, or name its encoding on its first line, as in "# coding: gbk".';

/** A byte order mark is the editor's latest word, so it outranks a coding line. */
function encodingOf(bytes: Buffer, name: string): string {
  const raw = bytes.toString("latin1");
  // CPython refuses UTF-16, but it is what Windows PowerShell's ">" writes.
  if (raw.startsWith("\xFF\xFE")) return "UTF-16LE";
  if (raw.startsWith("\xFE\xFF")) return "UTF-16BE";
  const declared = declaredEncoding(raw) ?? "UTF-8";
  const encoding = SPELLINGS.find(({ pattern }) => pattern.test(declared))?.encoding ?? declared;
  if (!iconv.encodingExists(encoding)) throw new Complaint(`${name} has an unknown encoding, ${declared}. ${REMEDY}`);
  // The coding line has just been read as ASCII, which rules out the likes of UTF-16.
  if (iconv.decode(Buffer.from("#"), encoding) !== "#") {
    throw new Complaint(`${name} cannot be in the encoding that it names, ${declared}. ${REMEDY}`);
  }
  return encoding;
}

function decode(bytes: Buffer, name: string): string {
  const encoding = encodingOf(bytes, name);
  try {
    return iconv.decode(bytes, encoding, { fatal: true });
  } catch {
    const [readable = ""] = iconv.decode(bytes, encoding).split("\uFFFD", 1);
    const line = withLineFeeds(readable).split("\n").length;
    throw new Complaint(`line ${line} of ${name} is not valid ${encoding}. ${REMEDY}`);
  }
}

/** "-" is standard input. Reading stops at the limit, however long the file. */
export async function readProgram(path: string): Promise<string> {
  const name = path === "-" ? "standard input" : path;
  const tooLarge = () => new Complaint(`${name} is over the limit of 1 MB.`);
  const stream = createReadStream(path, { end: MOST_BYTES, ...(path === "-" && { fd: 0 }) });
  const bytes = await buffer(stream).catch(complainOf(`read ${name}`));
  if (bytes.length > MOST_BYTES) throw tooLarge();
  const code = withLineFeeds(decode(bytes, name));
  if (code.includes("\0")) {
    throw new Complaint(`${name} holds NUL bytes: it is not text, or it is UTF-16 or UTF-32. Save it as UTF-8.`);
  }
  if (!fitsInLink({ code })) throw tooLarge();
  return code;
}
