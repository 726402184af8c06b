import type { Study } from './population'
import type { Assumptions, Traits } from './traits'

/** A way in which real children may differ from the model. A tuned rule set should keep its gain under each. */
interface Stress {
  label: string
  apply: (study: Study) => Study
}

function assuming(label: string, change: (model: Assumptions) => Partial<Assumptions>): Stress {
  return {
    label,
    apply: (study) => ({ ...study, assumptions: { ...study.assumptions, ...change(study.assumptions) } }),
  }
}

function withTraits(label: string, change: (traits: Traits) => Partial<Traits>): Stress {
  return {
    label,
    apply: (study) => ({
      ...study,
      cohorts: study.cohorts.map(({ id, traits }) => ({ id, traits: { ...traits, ...change(traits) } })),
    }),
  }
}

export const STRESSES: readonly Stress[] = [
  assuming('Children are 30% slower', (model) => ({ typicalSeconds: model.typicalSeconds * 1.3 })),
  assuming('Children are 30% faster', (model) => ({ typicalSeconds: model.typicalSeconds * 0.7 })),
  assuming('Times vary 50% more', (model) => ({
    timeNoise: model.timeNoise * 1.5,
    paceSpread: model.paceSpread * 1.5,
  })),
  assuming('Twice the mistakes', (model) => ({ mistakeRate: model.mistakeRate * 2 })),
  assuming('Half the mistakes', (model) => ({ mistakeRate: model.mistakeRate / 2 })),
  assuming('Hints help', (model) => ({ hintHelp: model.hintHelp + 0.1 })),
  withTraits('Twice as ready to quit', (traits) => ({ quitTendency: traits.quitTendency + Math.LN2 })),
  withTraits('Three times the learning', (traits) => ({ learningRate: traits.learningRate * 3 })),
]
