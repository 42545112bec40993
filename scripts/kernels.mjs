// Compiles the AssemblyScript kernels to modules that hold their bytes, so that no host has to find a .wasm file.
import { mkdir, writeFile } from 'node:fs/promises';
import asc from 'assemblyscript/asc';

const KERNELS = ['tiles'];
const FLAGS = '-O3 --converge --enable simd --runtime stub --noAssert --use abort= --disableWarning 112'.split(' ');

async function compile(name) {
  let bytes;
  const { error, stderr } = await asc.main([`src/engine/kernel/${name}/index.ts`, '--outFile', 'out.wasm', ...FLAGS], {
    writeFile: (_path, contents) => {
      bytes = contents;
    },
  });
  if (error) throw new Error(`The ${name} kernel does not compile:\n${stderr.toString()}`);
  await writeFile(`build/wasm/${name}.mjs`, `export default new Uint8Array([${bytes.join()}]);\n`);
}

export default async function compileKernels() {
  await mkdir('build/wasm', { recursive: true });
  for (const name of KERNELS) await compile(name);
}
