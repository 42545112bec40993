/** A stretch of the text that was being read, in UTF-16 units. */
export interface Span {
  readonly offset: number;
  readonly length: number;
}

/** Something to tell the user, and where in the text it applies, if anywhere. */
export interface Problem {
  readonly message: string;
  readonly span?: Span | undefined;
}

/** A refusal whose message is written for the user. Any other exception is a bug. */
export class LifeError extends Error implements Problem {
  constructor(
    message: string,
    readonly span?: Span,
  ) {
    super(message);
    this.name = 'LifeError';
  }
}

/** Runs `read`, and pins a refusal that has no position of its own to `span`. */
export function at<T>(span: Span | undefined, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof LifeError && !error.span ? new LifeError(error.message, span) : error;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The line that holds `offset`, counted from 1. */
export function lineAt(text: string, offset: number): number {
  const lineEnd = /\r\n?|\n/g;
  let line = 1;
  while (lineEnd.test(text) && lineEnd.lastIndex <= offset) line++;
  return line;
}

/** A problem in the usual form: `glider.life.json:9: message`. */
export function cite(fileName: string, text: string, { message, span }: Problem): string {
  return span ? `${fileName}:${lineAt(text, span.offset)}: ${message}` : `${fileName}: ${message}`;
}
