import asWritten from '../../public/data/adaptive/as-written.v1.json'
import { elo, staircase } from '../../public/data/adaptive/methods.v1.json'
import standard from '../../public/data/adaptive/standard.v1.json'
import type { EloRules, SignalRules, StaircaseRules } from './rules.js'

const { formatVersion, revision, bounds, hints, activities, messages } = standard
const common = { formatVersion, revision, bounds, hints, activities, messages }

export const presets = {
  standard: standard as SignalRules,
  'as-written': asWritten as SignalRules,
  staircase: { ...common, ...staircase } as StaircaseRules,
  elo: { ...common, ...elo } as EloRules,
}
