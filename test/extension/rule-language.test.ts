import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';

const read = (path: string) => JSON.parse(readFileSync(path, 'utf8'));
const { languages, grammars } = read('package.json').contributes;
const [language] = languages;
const [grammar] = grammars;

describe('the language of rule files', () => {
  it('goes by the first line, because other tools also name their files .rule', () => {
    const firstLine = new RegExp(language.firstLine);
    expect(firstLine.test('@RULE WireWorld')).toBe(true);
    expect(firstLine.test('@RULES')).toBe(false);
    expect(firstLine.test('rule "Lights on"')).toBe(false);
    expect(language.extensions).toBeUndefined();
  });

  it('has a grammar and line comments', () => {
    expect(grammar.language).toBe(language.id);
    expect(read(grammar.path).scopeName).toBe(grammar.scopeName);
    expect(read(language.configuration).comments.lineComment).toBe('#');
  });
});
