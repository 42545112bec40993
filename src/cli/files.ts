// Writing files so that a failure, such as a full disk, leaves no part of one behind.
//
// The system may take only the start of what it is given, and report no error until it is asked to take the rest.
// Node's `writeFile` does ask. `write-file-atomic` and `atomically` do not, so they would keep a file that is cut short.
import { randomUUID } from 'node:crypto';
import { rmSync, type Stats } from 'node:fs';
import { access, constants, open, realpath, rename, rm, stat, writeFile, type FileHandle } from 'node:fs/promises';
import { dirname, join } from 'node:path';

const INTERRUPTIONS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Writes a whole file or none. It fails with `EEXIST` if the name is taken. `model` gives the owner and permissions. */
export async function createFile(path: string, contents: Uint8Array, model?: Stats): Promise<void> {
  const file = await open(path, 'wx', model?.mode);
  try {
    await removingIfInterrupted(path, () => fill(file, contents, model).finally(() => file.close()));
  } catch (error) {
    await rm(path, { force: true });
    throw error;
  }
}

/** Whatever happens, the file is then either the old one or the new one. */
export async function replaceFile(path: string, contents: Uint8Array): Promise<void> {
  const existing = await stat(path).catch(() => undefined);
  // A rename would put a file in place of a device, a pipe or a link, and would ignore a file's being read-only.
  if (existing && !existing.isFile()) return writeFile(path, contents);
  if (existing) await access(path, constants.W_OK);
  const target = existing ? await realpath(path) : path;

  const temporary = join(dirname(target), `.life-${randomUUID()}.tmp`);
  await createFile(temporary, contents, existing);
  try {
    await rename(temporary, target);
  } catch (error) {
    await rm(temporary, { force: true });
    throw error;
  }
}

async function fill(file: FileHandle, contents: Uint8Array, model: Stats | undefined): Promise<void> {
  await file.writeFile(contents);
  // Only root may give a file away, and some disks have neither owners nor permissions. The contents matter more.
  if (model) {
    await file.chown(model.uid, model.gid).catch(() => undefined);
    await file.chmod(model.mode).catch(() => undefined);
  }
  // A network disk may not say that it is full until now.
  await file.sync();
}

async function removingIfInterrupted(path: string, write: () => Promise<void>): Promise<void> {
  function interrupt(signal: NodeJS.Signals): void {
    rmSync(path, { force: true });
    // This listener is gone by now, so the signal has its usual effect.
    process.kill(process.pid, signal);
  }
  for (const signal of INTERRUPTIONS) process.prependOnceListener(signal, interrupt);
  try {
    await write();
  } finally {
    for (const signal of INTERRUPTIONS) process.off(signal, interrupt);
  }
}
