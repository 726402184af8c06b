import * as z from 'zod'
import { refusedHeader, type GameRecords } from '#core/loader'
import type { Problem } from '#core/result'
import { MANIFEST, PROGRESSION } from '../paths'
import { progressionFingerprint } from './entries'
import { manifestFingerprint } from './manifest'

const FINGERPRINTS = { [MANIFEST]: manifestFingerprint, [PROGRESSION]: progressionFingerprint }

export type IndexPath = keyof typeof FINGERPRINTS

/**
 * An index that the game refuses is someone else's work, and stays as it is until an edit changes it. So does one
 * with a withheld part, since either may have been edited by hand, and the two are only right together.
 */
const refusedSchema = z.object({
  fingerprint: z.string(),
  problems: z.custom<Problem[]>(Array.isArray),
  /** The index and its withheld part as they were read, by path. */
  files: z.record(z.string(), z.unknown()),
})

export type Refused = z.infer<typeof refusedSchema>

export function refusedAsRead(
  records: GameRecords,
  path: IndexPath,
  problems: Problem[],
  files: Refused['files'],
): Refused {
  return { fingerprint: FINGERPRINTS[path](records), problems, files }
}

export function stillAsRead(records: GameRecords, path: IndexPath): Refused | undefined {
  const refused = refusedSchema.safeParse(records.headers.get(refusedHeader(path))).data
  return refused && refused.fingerprint === FINGERPRINTS[path](records) ? refused : undefined
}

export const NOT_UTF8: Problem = { cause: 'The file is not UTF-8', fix: 'Save it as UTF-8.' }
