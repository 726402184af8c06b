import { spareItems } from '#core/arrange/proposal'
import type { Finding } from '#core/finding'
import { isUtf8, LEFT_OUT, refusedHeader, WILL_NOT_LOAD } from '#core/loader'
import { fixesFor, type Candidate } from '#core/ramp/fixes'
import type { Ramp } from '#core/ramp/ramp'
import type { Track } from '#core/track'
import type { Edit } from './edit'
import { describeItem, refreshLabels, setContent } from './edits/items'
import { removeOverride } from './edits/overrides'
import { changeSlots, makeMainTrack } from './edits/tracks'
import { rampIn } from './findings'
import { recordsOf } from './loader'
import { itemsOf, keyOf, rubricIn, tracksOf, type Project, type Ratings } from './project'
import { standingOf } from './standing'

interface Remedy {
  label: string
  edit: Edit
}

/** The edits that would end a finding, best first. There are none where it takes a person's judgement. */
export function remediesFor(project: Project, ratings: Ratings, finding: Finding): Remedy[] {
  const { code, gameId = '', itemId = '', trackId } = finding
  const key = keyOf(gameId, itemId)
  const item = project.items.get(key)
  if (code === 'manifest/stale')
    return [{ label: 'Refresh the label', edit: (draft) => refreshLabels(draft, [key]) }]
  if (code === 'item/focus-unused' && item) {
    const focus = item.focus?.filter((mechanic) => ratings(item)?.mechanics.includes(mechanic))
    return [{ label: 'Drop it from the focus', edit: (draft) => describeItem(draft, key, { focus }) }]
  }
  if (code.includes('override'))
    return [{ label: 'Remove the override', edit: (draft) => removeOverride(draft, key) }]
  if (code === WILL_NOT_LOAD || (code === LEFT_OUT && finding.file))
    return loaderRemedies(project, ratings, finding)
  if (code === 'ramp/no-main') {
    return tracksOf(project, gameId).map(({ id, title }) => ({
      label: `Make “${title}” the main track`,
      edit: (draft) => makeMainTrack(draft, keyOf(gameId, id)),
    }))
  }

  const trackKey = keyOf(gameId, trackId ?? '')
  const track = project.tracks.get(trackKey)
  if (!track) return []
  const { ramp, spare } = fixContextOf(project, ratings, track)
  return fixesFor(ramp, finding, spare).map(({ label, slots }) => ({
    label,
    edit: (draft) => changeSlots(draft, trackKey, slots),
  }))
}

function loaderRemedies(project: Project, ratings: Ratings, finding: Finding): Remedy[] {
  const { gameId = '', itemId = '', file = '' } = finding
  const kept = project.files.get(file)
  // A file that was not read whole, or only by a guess at its encoding, is never overwritten.
  if (kept && (kept.problems || kept.standsFor === undefined || !isUtf8(kept.bytes))) return []
  if (project.headers.has(refusedHeader(file)))
    return [
      { label: 'Write it as the game needs', edit: (draft) => draft.remove('headers', refusedHeader(file)) },
    ]
  const mended = rubricIn(project, gameId).game.loader?.mend(recordsOf(project, ratings, gameId), finding)
  if (!mended) return []
  return [{ label: mended.label, edit: (draft) => setContent(draft, keyOf(gameId, itemId), mended.content) }]
}

interface FixContext {
  project: Project
  ratings: Ratings
  ramp: Ramp
  spare: Candidate[]
}

const fixContexts = new WeakMap<Track, FixContext>()

/** All the findings of a track share one look through the library. */
function fixContextOf(project: Project, ratings: Ratings, track: Track): FixContext {
  let context = fixContexts.get(track)
  if (context?.project !== project || context.ratings !== ratings) {
    const ramp = rampIn(project, ratings, track)
    const library = itemsOf(project, track.game).map((item) => standingOf(project, item, ratings(item)))
    fixContexts.set(track, (context = { project, ratings, ramp, spare: spareItems(ramp, library) }))
  }
  return context
}
