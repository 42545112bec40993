import {
  LifeError,
  PASTE_MODES,
  StillSeeking,
  advanceGhost,
  applyTextEdits,
  broughtInside,
  centredOn,
  fitsIn,
  hasManyStates,
  lineAt,
  messageOf,
  moved,
  readPattern,
  recoloured,
  tablesFrom,
  trimmed,
  turned,
  unmarked,
  definitionOf,
  sameRule,
  type Clip,
  type Lattice,
  type Lying,
  type PasteMode,
  type Pattern,
  type Point,
  type Remedy,
  type Settings,
  type State,
  type Tables,
  type Turn,
} from '../../engine';
import type { PatternText } from '../../protocol';
import { brushFor, type Pasting } from './messages';
import type { Session } from './session';

const NO_DRIFT: Point = { x: 0, y: 0 };

/** Holds a pattern from when it is pasted, or chosen from the library, until it is placed. */
export class Paster {
  mode: PasteMode = 'or';
  private pattern: Pattern | undefined;
  /** How far it has travelled from under the pointer by being advanced, so that a ship keeps to its lane. */
  private drift = NO_DRIFT;
  /** The last answer of `clipFor`, which is asked for every frame. */
  private adapted: { pattern: Pattern; key: string; clip: Clip } | undefined;
  /** The text that has been refused, or whose table is being sought. */
  private waiting: { readonly pasted: PatternText; readonly remedies: readonly Remedy[] } | undefined;

  constructor(private readonly session: Session) {}

  get isPasting(): boolean {
    return this.pattern !== undefined;
  }

  take(pasted: PatternText): void {
    const { patternId } = pasted;
    this.read(
      pasted,
      tablesFrom((name) => this.session.requests.hold({ type: 'find-table', name, patternId })),
    );
  }

  /** Takes the text that was refused again, with a remedy applied. */
  mend(title: string): void {
    const { pasted, remedies } = this.waiting ?? {};
    const remedy = remedies?.find((offered) => offered.title === title);
    if (!pasted || !remedy) return;
    const name = remedy.missingTable;
    if (name === undefined) return this.take({ ...pasted, text: applyTextEdits(pasted.text, remedy.edits) });
    const choosing = this.session.requests.hold({ type: 'choose-table', name }).catch((refusal: unknown) => {
      throw new LifeError(messageOf(refusal));
    });
    this.after(choosing, () => this.take(pasted));
  }

  drop(): void {
    this.pattern = undefined;
    this.drift = NO_DRIFT;
    this.adapted = undefined;
    this.waiting = undefined;
  }

  turn(turn: Turn, lattice: Lattice): void {
    if (this.pattern) this.pattern = { ...this.pattern, clip: turned(this.pattern.clip, turn, lattice) };
    this.drift = NO_DRIFT;
  }

  /** It runs in the world's rule, and so becomes a pattern for that rule. */
  advance(cell: Point, brush: State): void {
    const { preview } = this.session;
    const world = { ...preview.base, generation: preview.timeline.generation };
    const [{ pattern }, ghost] = [this, this.ghostAt(cell, brush)];
    if (!pattern || !ghost) return;
    const { clip, area } = advanceGhost(world, ghost, preview.shareFor('the next generation'));
    const centred = centredOn(cell, clip, world.space);
    this.pattern = { ...pattern, rule: world.rule, clip };
    this.drift = { x: area.x - centred.x, y: area.y - centred.y };
  }

  /** What a click on a cell would put down, and where. */
  ghostAt(cell: Point, brush: State): Lying | undefined {
    const { base } = this.session.preview;
    const clip = this.clipFor(base, brush);
    if (!clip) return undefined;
    const area = moved(centredOn(cell, clip, base.space), this.drift.x, this.drift.y);
    return { clip, area: broughtInside(area, base.space) };
  }

  nextMode(): void {
    this.mode = PASTE_MODES[PASTE_MODES.indexOf(this.mode) + 1] ?? PASTE_MODES[0];
  }

  /** The pattern as this world can take it: in its rule's states, and without dead margins that would not fit. */
  private clipFor(settings: Settings, brush: State): Clip | undefined {
    const { pattern } = this;
    if (!pattern) return undefined;
    const { rule, space, seed } = settings;
    const state = hasManyStates(pattern.rule) ? 1 : Math.max(brushFor(rule, brush), 1);
    const key = JSON.stringify([definitionOf(rule), space, seed, state]);
    if (this.adapted?.pattern !== pattern || this.adapted.key !== key) {
      this.adapted = { pattern, key, clip: adapted(pattern, settings, state) };
    }
    return this.adapted.clip;
  }

  status({ width, height }: Clip): Pasting | undefined {
    return this.pattern && { name: this.pattern.name, rule: this.pattern.rule, mode: this.mode, width, height };
  }

  private read(pasted: PatternText, tables: Tables): void {
    const { text, fileName } = pasted;
    const { notices } = this.session;
    this.drop();
    if (!/\S/.test(text)) throw new LifeError('there is nothing to paste; copy a pattern first');
    let pattern: Pattern;
    try {
      pattern = readPattern(text, fileName, tables);
    } catch (error) {
      this.waiting = { pasted, remedies: error instanceof LifeError ? error.remedies : [] };
      if (error instanceof StillSeeking) return this.after(error.search, () => this.read(pasted, tables));
      if (!(error instanceof LifeError)) throw error;
      const { message, span, remedies } = error;
      const place = `${fileName ?? 'the pasted text'}${span ? `, line ${lineAt(text, span.offset)}` : ''}`;
      return notices.say({
        kind: 'unreadable-paste',
        message: `in ${place}: ${message}`,
        remedies: remedies.map(({ title }) => title),
      });
    }
    if (pattern.clip.width === 0) throw new LifeError('that pattern has no cells');
    this.pattern = { ...pattern, name: pattern.name ?? fileName };
    const [warning] = pattern.warnings;
    notices.say(warning && { kind: 'trouble', message: warning.message });
  }

  /** Goes on when the extension has answered, unless the user has pasted something else by then. */
  private after(answer: Promise<unknown>, goOn: () => void): void {
    const { waiting } = this;
    this.session.requests.follow(answer.then(() => waiting === this.waiting && goOn()));
  }
}

/** A pattern with one live state takes `state`. One with more is converted, as a world is when its rule changes. */
function adapted(pattern: Pattern, { rule, space, seed }: Settings, state: State): Clip {
  const clip = fitsIn(pattern.clip, space) ? pattern.clip : trimmed(pattern.clip);
  if (sameRule(pattern.rule, rule)) return clip;
  // A rule may convert cell by cell, and a pattern that is too large to be placed may be vast.
  if (!fitsIn(clip, space)) return recoloured(clip, state);
  const source = rule.marks ? { ...clip, rule: pattern.rule } : unmarked({ ...clip, rule: pattern.rule });
  if (!hasManyStates(source.rule)) return recoloured({ ...clip, cells: source.cells }, state);
  return { ...clip, cells: rule.convert(source.cells, source.rule, seed) };
}
