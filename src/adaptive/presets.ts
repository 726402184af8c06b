import asWritten from '../../public/data/adaptive/as-written.v1.json'
import methods from '../../public/data/adaptive/methods.v1.json'
import standard from '../../public/data/adaptive/standard.v1.json'
import type { CommonRules, EloRules, SignalRules, StaircaseRules } from './rules.js'

/** The bundled staircase, with the bounds, hints, activities and messages of other rules. */
export function staircaseFrom(rules: CommonRules): StaircaseRules {
  const { staircase, quit } = methods.staircase
  return { ...commonPart('Staircase', rules, quit), method: 'staircase', staircase }
}

/** The bundled Elo, with the bounds, hints, activities and messages of other rules. */
export function eloFrom(rules: CommonRules): EloRules {
  const { elo, quit } = methods.elo
  return { ...commonPart('Elo', rules, quit), method: 'elo', elo }
}

function commonPart<Quit>(name: string, rules: CommonRules, quit: Quit) {
  const { formatVersion, bounds, pause, hints, activities, messages } = rules
  return {
    formatVersion,
    name,
    revision: 1,
    bounds,
    pause: { seconds: pause.seconds },
    quit: { ...quit, frustratedOver: rules.quit.frustratedOver },
    hints,
    activities,
    messages,
  }
}

export const STANDARD = standard as SignalRules

export const presets = {
  standard: STANDARD,
  'as-written': asWritten as SignalRules,
  staircase: staircaseFrom(STANDARD),
  elo: eloFrom(STANDARD),
}
