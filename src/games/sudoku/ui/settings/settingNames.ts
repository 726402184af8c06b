import type { SettingNames } from '#ui/catalogue/view'
import { TECHNIQUE_IDS, techniqueLabel } from '../../engine/techniques'
import type { CapName } from '../../engine/tuning'

export const CAP_HEADERS: Record<CapName, string> = {
  maxChainLength: 'Most links',
  maxBranchDepth: 'Most depth',
  maxBranchNodes: 'Most nodes',
}

export const SETTING_NAMES: SettingNames = {
  ...Object.fromEntries(TECHNIQUE_IDS.map((id) => [id, techniqueLabel(id)])),
  ...CAP_HEADERS,
  contract: '',
  parts: '',
  metrics: '',
  literalOrder: 'Follow the order across tiers',
  order: 'Priority order',
  disabled: 'Techniques not in use',
  clueTolerance: 'Clue tolerance',
  adds: 'Techniques that it adds',
  signature: 'Signature techniques',
  caps: 'Chain caps',
  maxAverageCandidates: 'Most candidates a cell',
  maxStallRuns: 'Most stalls',
}
