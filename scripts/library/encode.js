// Writes records as the bytes that core/catalog/records.c reads. The format is described there.

/**
 * @typedef {(number | string)[]} Fields
 * @typedef {object} LibraryRecord
 * @property {string} name
 * @property {string} [module] Of a class.
 * @property {number} [versions]
 * @property {boolean} [isNative]
 * @property {boolean} [isPackage]
 * @property {Fields} body
 */

/**
 * @param {number} value
 * @returns {number[]}
 */
export const numberBytes = (value) => (value >>> 7 ? [(value & 0x7f) | 0x80, ...numberBytes(value >>> 7)] : [value]);

/** @param {Fields} fields */
function encode(fields) {
  return Buffer.concat(
    fields.map((field) => (typeof field === "string" ? Buffer.from(`${field}\0`) : Buffer.from(numberBytes(field)))),
  );
}

/**
 * @param {LibraryRecord[]} records
 * @param {(record: LibraryRecord) => string} partOf
 */
export function encodeDirectory(records, partOf) {
  return encode(
    records.flatMap((record) => {
      const { name, module = "", versions = 0, isNative = false, isPackage = false } = record;
      return [name, module, versions, Number(isNative), Number(isPackage), partOf(record)];
    }),
  );
}

/**
 * Gives the function that writes some of the records as a part.
 * @param {LibraryRecord[]} records In the order of the directory.
 * @returns {(held: Set<LibraryRecord>) => Buffer}
 */
export function partEncoder(records) {
  const encoded = records.map((record, index) => {
    const body = encode(record.body);
    return { record, bytes: Buffer.concat([encode([index, body.length]), body]) };
  });
  return (held) => Buffer.concat(encoded.filter(({ record }) => held.has(record)).map(({ bytes }) => bytes));
}
