// The part that we use of gifenc, which has no types of its own.
declare module 'gifenc' {
  interface FrameOptions {
    readonly palette?: readonly (readonly number[])[] | undefined;
    /** In milliseconds. */
    readonly delay: number;
  }

  export function GIFEncoder(): {
    writeFrame(indexes: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array;
  };
}
