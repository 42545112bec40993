// One memory limit for all the universes of an editor.
//
// The world on screen is never refused for an analysis: it takes what it needs, and may so overdraw the allowance.
// An analysis gets only what is left, and fails at its next step if that is overdrawn, which gives its memory back.
import { OutOfMemory } from '../limits';
import { grouped } from '../phrases';

/** What a universe may use: a limit in MB that it has to itself, or a share of one that others draw on too. */
export type Memory = number | Share;

export interface Share {
  readonly allowance: Allowance;
  /** The analysis's name in a message, such as "the population graph". The world on screen has none. */
  readonly analysis?: string;
}

/** How much of an allowance the world on screen may fill with what only saves time. An analysis may fill the rest. */
const CACHE_ON_SCREEN = 3 / 4;

export class Allowance {
  /** The sum of its claims, in bytes. */
  used = 0;

  constructor(public megabytes: number) {}

  get bytes(): number {
    return this.megabytes * 2 ** 20;
  }
}

export class NoRoomForAnalysis extends OutOfMemory {
  constructor(analysis: string, memoryMB: number) {
    super(memoryMB);
    this.message = `${analysis} does not fit beside the world, in the memory limit of ${grouped(memoryMB)} MB (set by life.memory)`;
  }
}

export function megabytesOf(memory: Memory): number {
  return typeof memory === 'number' ? memory : memory.allowance.megabytes;
}

export function isOverdrawn(memory: Memory): boolean {
  return typeof memory !== 'number' && memory.allowance.used > memory.allowance.bytes;
}

/** The memory that one kernel holds. With a plain limit nothing is counted here, since the kernel keeps to it anyway. */
export class Claim {
  private readonly share: Share | undefined;
  private bytes = 0;

  constructor(memory: Memory) {
    this.share = typeof memory === 'number' ? undefined : memory;
  }

  canHold(bytes: number): boolean {
    if (this.share?.analysis === undefined) return true;
    const { allowance } = this.share;
    return allowance.used - this.bytes + bytes <= allowance.bytes;
  }

  /** Whether a cache, which would gladly fill any memory, may grow so large without needing to. */
  canSpare(bytes: number): boolean {
    if (!this.share) return true;
    const portion = this.share.analysis === undefined ? CACHE_ON_SCREEN : 1 - CACHE_ON_SCREEN;
    return bytes <= portion * this.share.allowance.bytes && this.canHold(bytes);
  }

  /** Holds so many bytes in all from now on, or throws and holds what it did. */
  hold(bytes: number): void {
    if (!this.share) return;
    const { allowance, analysis } = this.share;
    if (analysis !== undefined && !this.canHold(bytes)) throw new NoRoomForAnalysis(analysis, allowance.megabytes);
    allowance.used += bytes - this.bytes;
    this.bytes = bytes;
  }

  /** Throws if an analysis must give way to the world on screen. */
  renew(): void {
    this.hold(this.bytes);
  }

  release(): void {
    if (this.share) this.share.allowance.used -= this.bytes;
    this.bytes = 0;
  }
}
