import { entryOf, MIN_PROFILE_DELAY, type Detection, type Pack } from '../pack'
import { withEntry, withoutEntry } from './tables'

function withBehavior(pack: Pack, change: Partial<Pack['behavior']>): Pack {
  return { ...pack, behavior: { ...pack.behavior, ...change } }
}

/** Changes a profile. A new one starts as a copy of the rules' setting, with a delay that the game takes. */
export function setProfile(pack: Pack, name: string, change: Partial<Detection>): Pack {
  const { detectionProfiles } = pack.behavior
  const { enabled, delayTurns, maxDistance } = pack.rules.detection
  const profile = { ...(entryOf(detectionProfiles, name) ?? { enabled, delayTurns, maxDistance }), ...change }
  profile.delayTurns = Math.max(MIN_PROFILE_DELAY, profile.delayTurns)
  return withBehavior(pack, { detectionProfiles: withEntry(detectionProfiles, name, profile) })
}

/** Without a name, the enemy follows the default again. */
export function assignProfile(pack: Pack, id: string, name: string | undefined): Pack {
  const { detectionAssignments: assigned = {} } = pack.behavior
  if (entryOf(assigned, id) === name) return pack
  return withBehavior(pack, {
    detectionAssignments: name === undefined ? withoutEntry(assigned, id) : withEntry(assigned, id, name),
  })
}

/** Without a name, enemies that have no profile follow the rules. */
export function setDefaultProfile(pack: Pack, name: string | undefined): Pack {
  const { defaultDetectionProfile, ...others } = pack.behavior
  if (defaultDetectionProfile === name) return pack
  return name === undefined
    ? { ...pack, behavior: others }
    : withBehavior(pack, { defaultDetectionProfile: name })
}

function redirect(pack: Pack, from: string, to: string | undefined): Pack {
  let result = pack.behavior.defaultDetectionProfile === from ? setDefaultProfile(pack, to) : pack
  for (const [id, name] of Object.entries(pack.behavior.detectionAssignments ?? {})) {
    if (name === from) result = assignProfile(result, id, to)
  }
  return result
}

export function removeProfile(pack: Pack, name: string): Pack {
  const { detectionProfiles = {} } = pack.behavior
  if (!entryOf(detectionProfiles, name)) return pack
  return redirect(
    withBehavior(pack, { detectionProfiles: withoutEntry(detectionProfiles, name) }),
    name,
    undefined,
  )
}

/** Refused if the new name is empty, reserved or taken. */
export function renameProfile(pack: Pack, from: string, to: string): Pack {
  const { detectionProfiles = {} } = pack.behavior
  if (to === '' || to === '__proto__' || entryOf(detectionProfiles, to) || !entryOf(detectionProfiles, from))
    return pack
  const entries = Object.entries(detectionProfiles).map(
    ([name, profile]) => [name === from ? to : name, profile] as const,
  )
  return redirect(withBehavior(pack, { detectionProfiles: Object.fromEntries(entries) }), from, to)
}
