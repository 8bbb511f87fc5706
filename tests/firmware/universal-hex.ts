const [DATA, END, ADDRESS, BLOCK_START, CUSTOM_DATA] = [0x00, 0x01, 0x04, 0x0a, 0x0d];

export const V1 = 0x9900;
export const V2 = 0x9903;

/** A file's Intel HEX records, each as its bytes: length, address, type, data and checksum. */
export const recordsOf = (hex) =>
  hex
    .split(/\s+/)
    .filter(Boolean)
    .map((line) => Buffer.from(line.slice(1), 'hex'));

/** What a board of one version takes from a universal hex, as a plain Intel HEX file. */
export function hexFor(boardId, universalHex) {
  const taken = [];
  let section, address;
  for (const record of recordsOf(universalHex)) {
    const type = record[3];
    if (type === BLOCK_START) section = record.readUInt16BE(4);
    if (type === ADDRESS) address = record;
    if (section !== boardId || (type !== DATA && type !== CUSTOM_DATA)) continue;
    if (address) taken.push(address.subarray(0, -1));
    address = undefined;
    taken.push([...record.subarray(0, 3), DATA, ...record.subarray(4, -1)]);
  }
  return [...taken, [0, 0, 0, END]].map(toLine).join('');
}

function toLine(bytes) {
  const checksum = -bytes.reduce((total, byte) => total + byte, 0) & 0xff;
  const digits = Buffer.from([...bytes, checksum]).toString('hex');
  return `:${digits.toUpperCase()}\n`;
}
