import * as z from 'zod'
import type { Finding } from '#core/finding'
import { groupBy } from '#core/group'
import { defineCollection } from './collection'
import type { Project } from './project'

const filledText = z.string().regex(/\S/, 'This must not be blank')

const waiverSchema = z.looseObject({
  schemaVersion: z.literal(1),
  code: z.string(),
  gameId: z.string().optional(),
  trackId: z.string().optional(),
  itemId: z.string().optional(),
  file: z.string().optional(),
  /** The waiver holds for as long as the finding is about just these. */
  about: z.array(z.string()),
  /** The warning as it read when it was accepted. */
  message: z.string(),
  by: filledText,
  reason: filledText,
})

/** Someone's word that one warning is intended. */
export type Waiver = z.infer<typeof waiverSchema>

export const waivers = defineCollection('waivers', waiverSchema)

export interface StoredWaiver {
  id: string
  value: Waiver
}

export interface Accepted {
  finding: Finding
  /** Two branches or two tabs may each have accepted it. */
  waivers: StoredWaiver[]
}

type Subject = Finding | Waiver

const keys = new WeakMap<Subject, string>()

/** Equal for a finding and the waivers that are about it. */
export function subjectKey(subject: Subject): string {
  let key = keys.get(subject)
  if (key === undefined) {
    const { code, gameId, trackId, itemId, file, message, about = [message] } = subject
    keys.set(subject, (key = JSON.stringify([code, gameId, trackId, itemId, file, about])))
  }
  return key
}

/** Numbers a track's findings that are about the same things, such as an item's repeats, so that a waiver accepts only one. */
export function numberTwins(findings: readonly Finding[]): Finding[] {
  const seen = new Map<string, number>()
  return findings.map((finding) => {
    const nth = (seen.get(subjectKey(finding)) ?? 0) + 1
    seen.set(subjectKey(finding), nth)
    const { message, about = [message] } = finding
    return nth === 1 ? finding : { ...finding, about: [...about, `occurrence ${nth}`] }
  })
}

const indexes = new WeakMap<Project['documents'], Map<string, StoredWaiver[]>>()

/** Parts the warnings that a waiver accepts from the rest. An error is always open. */
export function applyWaivers(project: Pick<Project, 'documents'>, findings: Finding[]) {
  const index =
    indexes.get(project.documents) ?? groupBy(waivers.all(project), ({ value }) => subjectKey(value))
  indexes.set(project.documents, index)
  const accepted: Accepted[] = []
  const open = findings.filter((finding) => {
    const found = index.size > 0 && finding.severity === 'warning' && index.get(subjectKey(finding))
    if (found) accepted.push({ finding, waivers: found })
    return !found
  })
  return { open, accepted }
}

/** Those of a previewed ramp's findings that no waiver accepts. */
export function withoutAccepted(
  project: Pick<Project, 'documents'>,
  findings: readonly Finding[],
): Finding[] {
  return applyWaivers(project, numberTwins(findings)).open
}
