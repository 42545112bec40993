type Task = () => void;

/**
 * Makes the user's acts happen in the order that they were made, each seeing what the last one did.
 *
 * A click reaches the page at once, but a key goes round through VS Code, which knows what it is bound to. So what
 * comes after a key waits here until the key has been handled. Everything waits until the frame shows the last act.
 */
export class InputQueue {
  private readonly ready: Task[] = [];
  /** For each key that is on its way round, what has come after it. */
  private readonly behindKeys: Task[][] = [];

  constructor(private readonly isCurrent: () => boolean) {}

  /** For what the page hears itself. */
  direct(task: Task): void {
    (this.behindKeys.at(-1) ?? this.ready).push(task);
    this.proceed();
  }

  /** For what comes from VS Code. */
  command(task: Task): void {
    this.ready.push(task);
    this.proceed();
  }

  keyPassed(): void {
    this.behindKeys.push([]);
  }

  keyHandled(): void {
    this.ready.push(...(this.behindKeys.shift() ?? []));
    this.proceed();
  }

  proceed(): void {
    while (this.ready.length > 0 && this.isCurrent()) this.ready.shift()?.();
  }
}
