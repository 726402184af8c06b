import type { RuleSet } from '#adaptive/rules'
import type { Log } from '../log/attempts'
import { makeHandover, packFiles, packZip } from './pack'
import { verifyLog } from './verify'

/** With its files ready to download, since writing and zipping long vectors takes seconds. */
export function handover(rules: RuleSet) {
  const made = makeHandover(rules)
  const files = packFiles(made)
  return { ...made, files, zip: packZip(files) }
}

export function verify({ rules, log }: { rules: RuleSet; log: Log }) {
  return verifyLog(rules, log)
}
