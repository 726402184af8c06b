// Adding one number to every ability, and taking it from every gap, changes no child's play. So the log cannot say where
// ability lies on the scale of difficulty. It is put where it lies for the assumed children: just above the difficulty
// that brings the most levels into the sweet spot. The oracle and the mismatch then mean what they always do.
import { canonicalJson, sameJson } from '#core/json'
import { mean } from '#core/statistics/summary'
import { drawLuck, DRAWS_PER_LEVEL } from '../children'
import { ORACLE_MARGIN } from '../controllers'
import { bent } from '../curves'
import { attemptAt } from '../response'
import { inSweetSpot, type SweetSpot } from '../sweet-spot'
import { childrenOf, type Children, type FittedPopulation, type Simulable } from './fitted-population'

const GAPS = 50
const CHILDREN = 30
const LEVELS = 30
/** Gaps whose share is this close to the best one's are as good, and their mean is steadier than any one of them. */
const NEARLY = 0.97

let latest: { key: string; children: Children } | undefined

/** A population lies where the fit's own sweet spot put it. For another, it is anchored anew, which a screen asks for often. */
export function childrenFor(population: FittedPopulation, sweetSpot: SweetSpot): Children {
  if (sameJson(sweetSpot, population.heldOut.sweetSpot)) return childrenOf(population)
  const key = canonicalJson([population, sweetSpot])
  if (latest?.key !== key) latest = { key, children: childrenOf(anchored(population, sweetSpot)) }
  return latest.children
}

export function anchored(population: Simulable, sweetSpot: SweetSpot): Simulable {
  const { cohorts, model } = population
  const { curves } = model
  const reach = Math.max(0.1, Math.hypot(model.paceSpread, curves.byAbility.time * cohorts[2]!.spread))
  const [ifQuick, ifSlow] = [-reach, reach].map((pace) => bestGap(population, pace, sweetSpot))
  const shift = bestGap(population, 0, sweetSpot) + ORACLE_MARGIN
  return {
    cohorts: cohorts.map(({ ability, spread }) => ({ ability: ability + shift, spread })),
    model: {
      ...model,
      curves: {
        ...curves,
        middleGap: curves.middleGap - shift,
        learningGap: curves.learningGap - shift,
        byAbility: { ...curves.byAbility, middle: curves.byAbility.middle + shift },
        paceAsAbility: (ifQuick! - ifSlow!) / (2 * reach),
      },
    },
  }
}

/** From the easiest level for a very able child to the hardest for a very weak one. */
function reachableGaps({ cohorts, model }: Simulable): number[] {
  const abilities = cohorts.flatMap(({ ability, spread }) => [ability - spread, ability + spread])
  const least = bent(model.curves.scale, 0) - Math.max(...abilities)
  const most = bent(model.curves.scale, 1) - Math.min(...abilities)
  return Array.from({ length: GAPS }, (_, at) => least + ((most - least) * at) / (GAPS - 1))
}

/** For children of middle ability and this pace. Where no gap reaches the sweet spot, all tie. */
function bestGap(population: Simulable, pace: number, sweetSpot: SweetSpot): number {
  const { cohorts, assumptions } = childrenOf(population)
  const children = Array.from({ length: CHILDREN }, (_, child) => ({
    traits: { ...cohorts[0]!.traits, ability: population.model.curves.byAbility.middle, spread: 0 },
    assumptions: { ...assumptions, paceSpread: 1 },
    luck: { ...drawLuck({ seed: 'anchor', cohort: 'middle', child }, LEVELS), pace },
  }))
  const gaps = reachableGaps(population)
  const hits = gaps.map((gap) => {
    let total = 0
    for (const child of children) {
      for (let at = 0; at < child.luck.draws.length; at += DRAWS_PER_LEVEL)
        if (inSweetSpot(sweetSpot, attemptAt(child, at, gap, 0))) total++
    }
    return total
  })
  const most = Math.max(...hits)
  return mean(gaps.filter((_, at) => hits[at]! >= NEARLY * most))
}
