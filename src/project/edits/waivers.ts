import type { Finding } from '#core/finding'
import { hashOf } from '#core/hash'
import { slug } from '#core/text'
import type { Draft } from '../edit'
import { waivers, type StoredWaiver, type Waiver } from '../waivers'

/** Each waiver is a file that is named by all that it says, so that no two branches or tabs write one differently. */
function putWaiver(draft: Draft, waiver: Waiver): void {
  const name = slug([waiver.gameId, waiver.code, waiver.itemId].join(' '))
  waivers.put(draft, `${name}-${hashOf(waiver).slice(0, 12)}`, waiver)
}

/** Passes over errors, and does nothing without both a name and a reason. */
export function acceptWarnings(
  draft: Draft,
  findings: readonly Finding[],
  signed: Pick<Waiver, 'by' | 'reason'>,
): void {
  const [by, reason] = [signed.by.trim(), signed.reason.trim()]
  if (!by || !reason) return
  for (const { severity, code, gameId, trackId, itemId, file, message, about = [message] } of findings) {
    if (severity === 'warning')
      putWaiver(draft, { schemaVersion: 1, code, gameId, trackId, itemId, file, about, message, by, reason })
  }
}

export function removeWaivers(draft: Draft, removed: readonly StoredWaiver[]): void {
  for (const { id } of removed) waivers.remove(draft, id)
}

/** For a track whose id changes. */
export function moveWaivers(draft: Draft, gameId: string, from: string, to: string): void {
  const moved = waivers
    .all(draft.project)
    .filter(({ value }) => value.gameId === gameId && value.trackId === from)
  removeWaivers(draft, moved)
  for (const { value } of moved) putWaiver(draft, { ...value, trackId: to })
}
