import type { Finder } from '../move'
import type { TechniqueId } from '../techniques'
import { findAics, findForcingChains } from './chains'
import { findMedusa, findSimpleColouring } from './colouring'
import { findClaiming, findPointing } from './intersections'
import { findNishio } from './nishio'
import { findFullHouses, findHiddenSingles, findNakedSingles } from './singles'
import { fishFinder, hiddenSubsetFinder, nakedSubsetFinder } from './subsets'
import { findBugPlusOne, findUniqueRectangles } from './uniqueness'
import { findWWings, findXyWings, findXyzWings } from './wings'

export const FINDERS: Record<TechniqueId, Finder> = {
  FULL_HOUSE: findFullHouses,
  NAKED_SINGLE: findNakedSingles,
  HIDDEN_SINGLE: findHiddenSingles,
  NAKED_PAIR: nakedSubsetFinder('NAKED_PAIR', 2),
  HIDDEN_PAIR: hiddenSubsetFinder('HIDDEN_PAIR', 2),
  POINTING_PAIR_TRIPLE: findPointing,
  CLAIMING_BOX_LINE: findClaiming,
  NAKED_TRIPLE: nakedSubsetFinder('NAKED_TRIPLE', 3),
  HIDDEN_TRIPLE: hiddenSubsetFinder('HIDDEN_TRIPLE', 3),
  NAKED_QUAD: nakedSubsetFinder('NAKED_QUAD', 4),
  HIDDEN_QUAD: hiddenSubsetFinder('HIDDEN_QUAD', 4),
  SIMPLE_COLORING: findSimpleColouring,
  MULTI_COLORING: findMedusa,
  X_WING: fishFinder('X_WING', 2),
  SWORDFISH: fishFinder('SWORDFISH', 3),
  JELLYFISH: fishFinder('JELLYFISH', 4),
  XY_WING: findXyWings,
  XYZ_WING: findXyzWings,
  W_WING: findWWings,
  AIC: findAics,
  FORCING_CHAIN: findForcingChains,
  UNIQUE_RECTANGLE: findUniqueRectangles,
  BUG_PLUS_ONE: findBugPlusOne,
  NISHIO: findNishio,
}
