import { isUtf8 } from 'node:buffer';

/** UTF-8, or UTF-16 in either byte order. Nothing, for any other encoding. */
export function decodeUnicode(bytes: Buffer): string | undefined {
  const zerosAt = (parity: number): number =>
    bytes.subarray(0, 400).filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const many = Math.min(bytes.length, 400) / 5;
  const start = bytes.toString('hex', 0, 2);
  if (start === 'fffe' || (start !== 'feff' && zerosAt(1) > many)) {
    return new TextDecoder('utf-16le').decode(bytes);
  }
  if (start === 'feff' || zerosAt(0) > many) return new TextDecoder('utf-16be').decode(bytes);
  return isUtf8(bytes) ? new TextDecoder().decode(bytes) : undefined;
}
