// What comes along with a pattern that is copied from a forum, a chat or an e-mail.

const MARKUP = [
  // Quotation marks, however deep.
  /^[ \t]*>[> \t]*/gm,
  // Markdown's fences, and phpBB's tags and the heading that it shows over them.
  /^[ \t]*(?:```\w*[ \t]*$|`+|\[code\]|Code:? Select all)/gim,
  /(?:\[\/code\]|(?<=!)`{1,3})$/gim,
];

const SOME_WHOLE_LINES = /[^]{1,65536}.*/g;

/** Turns the markup into spaces, so that every position in the text stays right. */
export function withoutMarkup(text: string): string {
  // `replace` gathers all its matches first, and each of millions of lines may have one.
  return text.replace(SOME_WHOLE_LINES, (lines) =>
    MARKUP.reduce((rest, markup) => rest.replace(markup, (found) => ' '.repeat(found.length)), lines),
  );
}
