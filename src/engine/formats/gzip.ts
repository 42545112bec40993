import { Gunzip, gzipSync } from 'fflate';
import { LifeError } from '../errors';
import { MAX_FILE_BYTES, TooLargeToRead, checkCount } from '../limits';
import { crcOf } from './crc';

export const GZIP_EXTENSION = '.gz';

/** Deflate packs at most 1,032 bytes into one, so a piece inflates to about 4 MiB at the very most. */
const PIECE_BYTES = 4096;

/** A file may be several, joined end to end. Each costs fflate a fresh buffer, however little it holds. */
const MAX_MEMBERS = 2 ** 14;

const HEADER_BYTES = 10;
/** The last member ends with its checksum and its size, four bytes each. */
const TRAILER_BYTES = 8;
/** The compressed data may itself end in zeros. fflate takes more than this after the trailer for another member. */
const SPARE_BYTES = 3;

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

export function hasGzipName(fileName: string): boolean {
  return fileName.toLowerCase().endsWith(GZIP_EXTENSION);
}

/** `glider.mc` for `glider.mc.gz`. */
export function withoutGzipExtension(fileName: string): string {
  return hasGzipName(fileName) ? fileName.slice(0, -GZIP_EXTENSION.length) : fileName;
}

/** It has no time stamp, so equal text gives equal bytes. */
export function gzip(text: string): Uint8Array {
  return gzipSync(new TextEncoder().encode(text), { mtime: 0 });
}

/**
 * Inflates a piece at a time, and trusts no size that the file states. Like gzip itself, it passes over zeros at the
 * end, with which some programs fill their last block.
 */
export function gunzip(file: Uint8Array): Uint8Array {
  const zerosFrom = file.findLastIndex((byte) => byte !== 0) + 1;
  if (zerosFrom <= HEADER_BYTES) throw new DamagedGzip();
  const bytes = file.subarray(0, zerosFrom + SPARE_BYTES);
  const parts: Uint8Array[] = [];
  let total = 0;
  let memberStart = 0;
  const stream = new Gunzip((part) => {
    total += part.length;
    if (total > MAX_FILE_BYTES) throw new TooLargeToRead();
    parts.push(part);
  });
  let members = 1;
  stream.onmember = () => {
    checkCount('gzip members', ++members, MAX_MEMBERS);
    memberStart = total;
  };
  try {
    for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
      stream.push(bytes.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= bytes.length);
    }
  } catch (error) {
    throw error instanceof LifeError ? error : new DamagedGzip();
  }

  const whole = new Uint8Array(total);
  let filled = 0;
  for (const part of parts) {
    whole.set(part, filled);
    filled += part.length;
  }
  if (!hasChecksum(file, zerosFrom, whole.subarray(memberStart))) throw new DamagedGzip();
  return whole;
}

class DamagedGzip extends LifeError {
  constructor() {
    super('the file is compressed with gzip, but it is damaged or cut short');
  }
}

/** fflate does not look at the checksum, and a damaged pattern often still reads as some other pattern. */
function hasChecksum(file: Uint8Array, zerosFrom: number, lastMember: Uint8Array): boolean {
  const crc = crcOf(lastMember);
  const view = new DataView(file.buffer, file.byteOffset);
  // The trailer usually ends in zeros of its own, so the padding may start at any of the next few bytes.
  const latestEnd = Math.min(zerosFrom + SPARE_BYTES + TRAILER_BYTES, file.length);
  for (let end = Math.max(zerosFrom, TRAILER_BYTES); end <= latestEnd; end++) {
    if (view.getInt32(end - TRAILER_BYTES, true) === crc) return true;
  }
  return false;
}
