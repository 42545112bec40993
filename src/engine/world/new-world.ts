import { areaOf, hasSize } from '../topology/space';
import { UNBOUNDED_SOUP } from './intent';
import { changeSettings, type SettingsChange } from './settings';
import { soup } from './soup';
import { BLANK_WORLD, type World } from './world';

export interface SoupRecipe {
  /** By default every state is equally likely. */
  readonly density?: number | undefined;
  readonly seed: number;
}

/** A blank world or, with a recipe, a random one. The size of a random unbounded world is that of its soup. */
export function newWorld(settings: SettingsChange, recipe?: SoupRecipe): World {
  const isPatch = recipe && settings.edges && !hasSize(settings.edges);
  const world = changeSettings(BLANK_WORLD, isPatch ? { ...settings, size: undefined } : settings);
  if (!recipe) return world;
  const size = areaOf(world.space) ?? settings.size ?? UNBOUNDED_SOUP;
  return { ...world, cells: soup(world.rule, size, recipe.density ?? world.rule.soupDensity, recipe.seed) };
}
