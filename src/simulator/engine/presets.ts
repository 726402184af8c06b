import { unwrap } from '#core/result'
import { parseWith } from '#core/schema'
import asWritten from '../../../public/data/adaptive/as-written.v1.json'
import standard from '../../../public/data/adaptive/standard.v1.json'
import { ruleSetSchema } from './rules'

export const STANDARD = unwrap(parseWith(ruleSetSchema, standard))

export const PRESETS = new Map([
  ['standard', STANDARD],
  ['as-written', unwrap(parseWith(ruleSetSchema, asWritten))],
])
