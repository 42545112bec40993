// The LifeWiki's .cells files: a picture, under comments that start with "!".
import type { WritableFormat } from '../format';
import { checkedEdit } from '../in-place';
import { PICTURE_ROW } from '../picture-row';
import { linesOf } from '../text';
import { editPlaintext } from './edit';
import { COMMENT, readPlaintext } from './read';
import { writePlaintext } from './write';

export const PLAINTEXT: WritableFormat = {
  id: 'cells',
  title: 'Plaintext',
  extensions: ['.cells'],
  lacks: ['colours', 'states', 'rule', 'edges', 'generation', 'seed', 'labels'],
  recognises(text) {
    for (const line of linesOf(text)) {
      if (line.text.startsWith('!') || !COMMENT.test(line.text))
        return line.text.startsWith('!') || PICTURE_ROW.test(line.text);
    }
    return false;
  },
  read(text, tables) {
    const file = readPlaintext(text, tables);
    return { ...file, edit: checkedEdit(PLAINTEXT, file, (world) => editPlaintext(file, world), tables) };
  },
  write: writePlaintext,
};
