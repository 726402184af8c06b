import type { Finding } from '#core/finding'

/** A finding as commands print it. A field that does not apply is `null`. */
export function findingJson({ code, severity, message, ...place }: Finding) {
  const { gameId = null, itemId = null, trackId = null, slot = null, file = null } = place
  return { code, severity, message, gameId, itemId, trackId, slot, file }
}
