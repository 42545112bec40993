// What `life` says on standard error. Messages can quote file names and files, so nothing reaches the terminal raw.
import { messageOf, printable } from '../engine';

export function complain(message: string): void {
  process.stderr.write(`life: ${printable(message)}\n`);
}

export function warn(message: string): void {
  complain(`warning: ${message}`);
}

const REASONS: Partial<Record<string, string>> = {
  ENOENT: 'no such file or folder',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EISDIR: 'that is a folder',
  ENOTDIR: 'part of the path is not a folder',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full, as far as your quota goes',
  EFBIG: 'the disk takes no file that large',
  EROFS: 'the disk is read-only',
};

export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}

/** Why a file operation failed, without the name of the system call. */
export function reasonOf(error: unknown): string {
  return REASONS[codeOf(error) ?? ''] ?? messageOf(error);
}
