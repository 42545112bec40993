/** CRC-32 of each byte: eight steps of division by the reflected polynomial. */
const TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let remainder = byte;
  for (let bit = 0; bit < 8; bit++) remainder = (remainder >>> 1) ^ (remainder & 1 ? 0xedb88320 : 0);
  return remainder;
});

/** The checksum of gzip and PNG, as a signed number. */
export function crcOf(bytes: Uint8Array): number {
  return ~bytes.reduce((sum, byte) => (TABLE[(sum ^ byte) & 0xff] ?? 0) ^ (sum >>> 8), -1);
}
