// The file at an element's `src` is decoded as CPython decodes it, or refused. The expected texts are CPython's.
import assert from "node:assert/strict";
import { test } from "node:test";
import { decodeProgram } from "../../web/element/encoding.ts";

const decode = (head: string, hex: string) =>
  decodeProgram(Buffer.concat([Buffer.from(head), Buffer.from(hex, "hex")]));

test("a coding line is followed, on the first line or the second", () => {
  const samples: [head: string, hex: string, text: string][] = [
    ["", "e4b8ade69687", "中文"],
    ["# -*- coding: utf-8 -*-\n", "e4b8ad", "中"],
    ["# coding: gbk\n", "d6d0cec4", "中文"],
    ["#!/usr/bin/python\r\n# coding=CP936\r\n", "d6d0", "中"],
    ["# coding: gb2312\n", "d6d0a1a4a1aa", "中\u30FB\u2015"],
    ["# coding: gb18030\n", "d6d0", "中"],
    ["# coding: latin-1\n", "80e9", "\x80é"],
    ["# coding: cp1251\n", "c0", "\u0410"],
    ["# coding: iso8859_15\n", "a4", "€"],
  ];
  for (const [head, hex, text] of samples) assert.deepEqual(decode(head, hex), { text: head + text });
});

test("bytes that do not fit are refused with their line, and an encoding that browsers read otherwise by its name", () => {
  assert.deepEqual(decode("x = 1\n# coding: gbk\n", "d6d0cec4"), { badLine: 3, encoding: "UTF-8" });
  assert.deepEqual(decode("# coding: gbk\n", "d6"), { badLine: 2, encoding: "GBK" });
  assert.deepEqual(decode("", "fffe7800"), { badLine: 1, encoding: "UTF-8" });
  for (const name of ["big5", "shift_jis", "utf-16", "klingon"]) {
    assert.deepEqual(decode(`# coding: ${name}\n`, "78"), { unknown: name });
  }
});
