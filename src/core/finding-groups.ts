import { errorsFirst, type Finding, type Severity } from './finding'
import { groupBy } from './group'

/** What each code is called in a list. */
export const KIND_NAMES: Partial<Record<string, string>> = {
  'file/encoding': 'File is not UTF-8',
  'file/unreadable': 'File cannot be read',
  'game/left-out': 'Kept from the game',
  'game/will-not-load': 'The game will not load it',
  'item/focus-unused': 'Focus mechanic is not used',
  'item/invalid': 'Invalid content',
  'item/needs-tunnel': 'Solution needs a tunnel',
  'item/par-differs': 'Par differs from the solution',
  'item/undecided': 'No score within the budget',
  'item/unsolvable': 'Cannot be solved',
  'item/warning': 'Caution about the content',
  'manifest/stale': 'Stale label',
  'override/evidence-required': 'Override needs evidence',
  'override/note-required': 'Override needs a note',
  'override/rejected': 'Override was rejected',
  'override/review-required': 'Override needs an approval',
  'override/unknown-item': 'Override of a missing item',
  'override/unknown-tier': 'Override to an unknown tier',
  'playtest/spike': 'Spike for players',
  'promotion/gate-failed': 'Generated item fails a check',
  'promotion/generated-override': 'Generated item overrides its tier',
  'promotion/outside-target': 'Generated item misses its target',
  'ramp/consecutive-cooldown': 'Cooldowns in a row',
  'ramp/drop-too-deep': 'Drop is too deep',
  'ramp/expert-before-hard': 'Top tier comes too early',
  'ramp/failed-check': 'Fails a blocking check',
  'ramp/no-main': 'No main track',
  'ramp/off-target': 'Off its slot’s target',
  'ramp/plan': 'Planned slots break the ramp',
  'ramp/repeated-item': 'Item is repeated',
  'ramp/reset': 'Sunk far below the peak',
  'ramp/shortcut': 'Shortcut to the end',
  'ramp/spike': 'Spike',
  'ramp/unknown-item': 'Slot names a missing item',
  'ramp/unlock-order': 'Unlocks after a later slot',
  'ramp/unlock-outside': 'Unlocks after an item in no track',
  'ramp/unrated': 'Slot has no tier',
  'ramp/unreachable': 'Can never be unlocked',
  'script/not-allowed': 'Script is not allowed to run',
}

/** The findings of one code and severity, in one track or among one game's items. */
export interface FindingKind {
  /** Unique within its section. */
  id: string
  name: string
  severity: Severity
  /** What the game's engine says, in the same words, of each of these items. */
  sentence?: string
  findings: Finding[]
}

/** One track's findings, or a game's that are in no track, or those of the project's files. */
export interface FindingSection {
  id: string
  gameId?: string
  trackId?: string
  kinds: FindingKind[]
}

export function kindName(code: string): string {
  return KIND_NAMES[code] ?? code
}

/** One code stands for all of an engine's cautions, so only their words tell them apart. */
function cautionOf({ code, message }: Finding): string | undefined {
  return code === 'item/warning' ? message.replace(/^“.*?”: /s, '') : undefined
}

/** Errors first, and otherwise in the order of their first findings. */
export function kindsOf(findings: readonly Finding[]): FindingKind[] {
  const byCaution = groupBy(findings, cautionOf)
  function sharedSentence(finding: Finding): string | undefined {
    const caution = cautionOf(finding)
    return byCaution.get(caution)!.length > 1 ? caution : undefined
  }
  const kinds = groupBy(findings, (each) => `${each.severity} ${each.code} ${sharedSentence(each) ?? ''}`)
  return errorsFirst(
    [...kinds].map(([id, members]): FindingKind => {
      const first = members[0]!
      const { code, severity } = first
      return { id, name: kindName(code), severity, sentence: sharedSentence(first), findings: members }
    }),
  )
}

/** Those with an error first. */
export function sectionsOf(findings: readonly Finding[]): FindingSection[] {
  const sections = [...groupBy(findings, ({ gameId, trackId }) => JSON.stringify([gameId, trackId]))].map(
    ([id, members]) => {
      const { gameId, trackId } = members[0]!
      return { id, gameId, trackId, kinds: kindsOf(members) }
    },
  )
  const hasError = ({ kinds }: FindingSection) => Number(kinds[0]?.severity === 'error')
  return sections.sort((a, b) => hasError(b) - hasError(a))
}
