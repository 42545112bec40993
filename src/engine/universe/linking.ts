// A kernel is two WebAssembly modules over one memory. The part that is the same for every rule comes from the build,
// and calls a step that is compiled here, when a rule first needs it.
import hashLifeBytes from '#wasm/hashlife';
import tileBytes from '#wasm/tiles';
import type { Program } from '../compiler/circuit';
import { compileLeafStep } from '../compiler/leaf-step';
import { compileTileStep, type TileStep } from '../compiler/tile-step';
import type { Transition } from '../rules/rule';

export interface LinkedTileKernel extends Omit<TileStep, 'bytes'> {
  readonly exports: unknown;
  readonly tossesCoins: boolean;
}

/** What has been made so far from a rule's transitions. It lasts as long as the rule does. */
interface Compiled {
  readonly even: Program;
  readonly odd: Program | undefined;
  tileStep?: Omit<TileStep, 'bytes'> & { readonly module: object };
  leafStep?: object;
}

const compiledByFirst = new WeakMap<Transition, Compiled>();
const kernels = new Map<Uint8Array, object>();

export function linkTileKernel(
  transitions: readonly Transition[],
  radius: number,
  memory: WebAssembly.Memory,
): LinkedTileKernel {
  const compiled = compiledFor(transitions);
  if (!compiled.tileStep) {
    const { bytes, ...needs } = compileTileStep(radius, compiled.even, compiled.odd);
    compiled.tileStep = { module: new WebAssembly.Module(bytes), ...needs };
  }
  const { module, ...needs } = compiled.tileStep;
  return { exports: link(tileBytes, module, memory), ...needs, tossesCoins: compiled.even.contenders !== undefined };
}

/** Returns the kernel's exports. */
export function linkHashKernel(transitions: readonly Transition[], memory: WebAssembly.Memory): unknown {
  const compiled = compiledFor(transitions);
  compiled.leafStep ??= new WebAssembly.Module(compileLeafStep(compiled.even, compiled.odd));
  return link(hashLifeBytes, compiled.leafStep, memory);
}

function compiledFor([even, odd]: readonly Transition[]): Compiled {
  if (!even) throw new RangeError('A rule that needs edges cannot run on an unbounded world');
  const compiled = compiledByFirst.get(even) ?? { even: even.program(), odd: odd?.program() };
  compiledByFirst.set(even, compiled);
  return compiled;
}

function link(bytes: Uint8Array, step: object, memory: WebAssembly.Memory): unknown {
  const kernel = kernels.get(bytes) ?? new WebAssembly.Module(bytes);
  kernels.set(bytes, kernel);
  const compiled = new WebAssembly.Instance(step, { env: { memory } }).exports;
  return new WebAssembly.Instance(kernel, { env: { memory }, compiled }).exports;
}
