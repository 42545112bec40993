import {
  LifeError,
  Raster,
  areaOf,
  contentsOf,
  counted,
  dimensions,
  grown,
  outcomeOf,
  overviewOf,
  sameLife,
  sentence,
  union,
  worldAfter,
  type Job,
  type Picture,
  type Report,
  type World,
} from '../../../engine';
import type { Preview } from '../preview';
import type { Prospect } from '../prospect';
import type { Background } from './background';
import type { Forecast, Glimpse, Horizon, LookAhead } from './findings';
import { illustrated } from './identifier';

/** Starting and copying a larger world cannot be cut into short slices, and would hold up the ghost. */
const MOST_CELLS = 100_000;
const LARGEST_WORLD = { width: 4096, height: 4096 };
/** In cells. With less, a block would look as large as a pulsar. */
const LEAST_SIDE = 12;
const MARGIN = 2;
const PICTURE_BLOCKS = 160;

/** Keeps Look Ahead's answer level with what the user is doing, for as long as it is open. */
export class Forecaster {
  isOpen = false;
  private horizon: Horizon = 'outcome';
  /** What the last job was started for. A world that is too large is never made. */
  private subject: { readonly causes: readonly unknown[]; readonly world: World | undefined } | undefined;
  private forecast: Forecast | undefined;
  private forecasts = 0;
  private isStale = false;
  private reached: number | undefined;

  constructor(
    private readonly preview: Preview,
    private readonly background: Background,
  ) {}

  toggle(): void {
    this.isOpen = !this.isOpen;
    this.background.stop();
    this.subject = this.forecast = undefined;
  }

  lookTo(horizon: Horizon): void {
    if (horizon !== this.horizon) this.subject = undefined;
    this.horizon = horizon;
  }

  /** Call for every frame. It only starts the work, so the frame never waits for the answer. */
  lookAheadOf(findProspect: () => Prospect): LookAhead | undefined {
    if (!this.isOpen) return undefined;
    const prospect = findProspect();
    const { causes } = prospect;
    const { subject } = this;
    if (subject?.causes.length !== causes.length || causes.some((cause, at) => cause !== subject.causes[at])) {
      const world = this.isTooLarge(prospect) ? undefined : prospect.world();
      this.subject = { causes, world };
      // Placing a ghost, or ending a stroke, gives the world that has been answered for already.
      if (!world || !subject?.world || !sameLife(world, subject.world)) this.start(world);
    }
    const { horizon, forecast, isStale, reached } = this;
    return { horizon, forecast, isStale, reached };
  }

  private isTooLarge(prospect: Prospect): boolean {
    const { width = 0, height = 0 } = areaOf(this.preview.base.space) ?? {};
    return width * height > LARGEST_WORLD.width * LARGEST_WORLD.height || prospect.isLargerThan(MOST_CELLS);
  }

  private start(world: World | undefined): void {
    this.background.stop();
    if (!world) {
      const limits = `${counted(MOST_CELLS, 'live cell')}, and a size of ${dimensions(LARGEST_WORLD)}`;
      return this.refuse(`this world is too large to look ahead in: the limits are ${limits}`);
    }
    this.isStale = true;
    this.reached = undefined;
    this.background.start(this.forecasting(world), undefined, (generation) => {
      this.reached = Math.max(generation, this.reached ?? 0);
    });
  }

  private *forecasting(world: World): Job<void> {
    const { horizon } = this;
    const memory = this.preview.shareFor('looking ahead');
    try {
      if (horizon === 'outcome') {
        const outcome = yield* outcomeOf(world, memory);
        return this.publish(outcome, glimpseOf(world, outcome.world, outcome.focus));
      }
      const later = yield* worldAfter(world, horizon, memory);
      const glimpse = glimpseOf(world, later);
      // The picture does not wait for the census, which takes longer.
      this.publish({ verdict: 'Counting…', findings: [] }, glimpse);
      this.publish(yield* contentsOf(later, memory), glimpse);
    } catch (error) {
      if (!(error instanceof LifeError)) throw error;
      this.refuse(error.message);
    }
  }

  private refuse(reason: string): void {
    this.publish({ verdict: sentence(reason), findings: [] }, undefined);
  }

  private publish({ verdict, findings }: Report, glimpse: Glimpse | undefined): void {
    this.forecast = { id: ++this.forecasts, verdict, objects: illustrated(findings), glimpse };
    this.isStale = false;
  }
}

function glimpseOf(now: World, later: World, focus = later.cells.bounds): Glimpse {
  const bounds = union(now.cells.bounds, focus) ?? { x: 0, y: 0, width: 1, height: 1 };
  const area = grown(bounds, Math.max(MARGIN, Math.ceil((LEAST_SIDE - Math.max(bounds.width, bounds.height)) / 2)));
  const pictureOf = ({ cells }: World): Picture => {
    const raster = new Raster(overviewOf(area, PICTURE_BLOCKS));
    raster.drawCells(cells);
    return raster;
  };
  return { generation: later.generation, area, now: pictureOf(now), later: pictureOf(later) };
}
