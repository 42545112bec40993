// Random damage to a text.
import fc from 'fast-check';

/** One to three changes, each of which puts a token, or any few characters, in place of a stretch. */
export function mutations(...tokenLists: string[][]) {
  const mutation = fc.record({
    at: fc.nat(),
    length: fc.oneof(fc.nat(1), fc.nat(15)),
    inserted: fc.oneof(...tokenLists.map((tokens) => fc.constantFrom(...tokens)), fc.string({ maxLength: 4 })),
  });
  return fc.array(mutation, { minLength: 1, maxLength: 3 });
}

export function mutated(text: string, changes) {
  return changes.reduce((before, { at, length, inserted }) => {
    const start = at % (before.length + 1);
    return before.slice(0, start) + inserted + before.slice(start + length);
  }, text);
}
