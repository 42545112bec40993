import {
  LifeError,
  PASTE_MODES,
  applyTextEdits,
  fitsIn,
  hasManyStates,
  lineAt,
  readPattern,
  recoloured,
  trimmed,
  turned,
  type Clip,
  type Lattice,
  type PasteMode,
  type Pattern,
  type Remedy,
  type Settings,
  type State,
  type Turn,
} from '../../engine';
import type { Notice, Pasting } from './messages';

/** Holds a pattern from when it is pasted, or chosen from the library, until it is placed. */
export class Paster {
  mode: PasteMode = 'or';
  private pattern: Pattern | undefined;
  /** The last answer of `clipFor`, which is asked for every frame. */
  private adapted: { pattern: Pattern; fits: boolean; state: State | undefined; clip: Clip } | undefined;
  private refused: { text: string; fileName: string | undefined; remedies: readonly Remedy[] } | undefined;

  get isPasting(): boolean {
    return this.pattern !== undefined;
  }

  /** Returns what the user must be told about the text, if anything. */
  take(text: string, fileName?: string): Notice | undefined {
    this.drop();
    if (!/\S/.test(text)) throw new LifeError('there is nothing to paste; copy a pattern first');
    let pattern: Pattern;
    try {
      pattern = readPattern(text, fileName);
    } catch (error) {
      if (!(error instanceof LifeError)) throw error;
      const { message, span, remedies } = error;
      this.refused = { text, fileName, remedies };
      const place = `${fileName ?? 'the pasted text'}${span ? `, line ${lineAt(text, span.offset)}` : ''}`;
      return {
        kind: 'unreadable-paste',
        message: `in ${place}: ${message}`,
        remedies: remedies.map(({ title }) => title),
      };
    }
    if (pattern.clip.width === 0) throw new LifeError('that pattern has no cells');
    this.pattern = { ...pattern, name: pattern.name ?? fileName };
    const [warning] = pattern.warnings;
    return warning && { kind: 'trouble', message: warning.message };
  }

  /** Takes the text that was refused again, with a remedy applied. */
  mend(title: string): Notice | undefined {
    const { text = '', fileName, remedies } = this.refused ?? {};
    const remedy = remedies?.find((offered) => offered.title === title);
    return remedy && this.take(applyTextEdits(text, remedy.edits), fileName);
  }

  drop(): void {
    this.pattern = undefined;
    this.adapted = undefined;
    this.refused = undefined;
  }

  turn(turn: Turn, lattice: Lattice): void {
    if (this.pattern) this.pattern = { ...this.pattern, clip: turned(this.pattern.clip, turn, lattice) };
  }

  nextMode(): void {
    this.mode = PASTE_MODES[PASTE_MODES.indexOf(this.mode) + 1] ?? PASTE_MODES[0];
  }

  /** The pattern as this world can take it. One without colours takes the brush's, and dead margins give way. */
  clipFor({ rule, space }: Settings, brush: State): Clip | undefined {
    const { pattern } = this;
    if (!pattern) return undefined;
    const fits = fitsIn(pattern.clip, space);
    const state =
      hasManyStates(rule) === hasManyStates(pattern.rule) ? undefined : hasManyStates(rule) ? Math.max(brush, 1) : 1;
    if (this.adapted?.pattern !== pattern || this.adapted.fits !== fits || this.adapted.state !== state) {
      const clip = fits ? pattern.clip : trimmed(pattern.clip);
      this.adapted = { pattern, fits, state, clip: state ? recoloured(clip, state) : clip };
    }
    return this.adapted.clip;
  }

  status({ width, height }: Clip): Pasting | undefined {
    return this.pattern && { name: this.pattern.name, rule: this.pattern.rule, mode: this.mode, width, height };
  }
}
