import type { RuleSet } from '#adaptive/rules'
import type { Log } from '../log/attempts'
import { verifyLog } from './verify'

export { makeHandover as handover } from './pack'

export function verify({ rules, log }: { rules: RuleSet; log: Log }) {
  return verifyLog(rules, log)
}
