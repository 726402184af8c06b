import type { Finding } from '#core/finding'
import { hashOf } from '#core/hash'
import { itemFindings } from '#core/item-findings'
import { isUtf8 } from '#core/loader'
import { rampFindings } from '#core/ramp/findings'
import { rampOf, type Ramp } from '#core/ramp/ramp'
import { circularSlots, unlocksOutside } from '#core/ramp/reachability'
import type { Rubric } from '#core/rating'
import { describeProblem } from '#core/result'
import type { Standing } from '#core/standing'
import { compareText, decodeText, lineAt } from '#core/text'
import { MAIN_TRACK, type Slot, type Track } from '#core/track'
import { overridePath } from './files/paths'
import { recordsOf } from './loader'
import { playtestFindings } from './playtest-findings'
import { fileProblems, gamesOf, itemsOf, rubricIn, tracksOf, type Project, type Ratings } from './project'
import { isMainTrack, mainTrackOf, standingOf, standingsIn } from './standing'
import { applyWaivers, numberTwins, type Accepted } from './waivers'

export function rampIn(project: Project, ratings: Ratings, track: Track): Ramp {
  return rampOf(
    track,
    rubricIn(project, track.game),
    standingsIn(project, ratings, track.game),
    isMainTrack(project, track),
  )
}

export interface ProjectCheck {
  open: Finding[]
  accepted: Accepted[]
}

/** Everything that is wrong with a project, but for the warnings that were accepted as intended. */
export function findingsOf(project: Project, ratings: Ratings): Finding[] {
  return checkProject(project, ratings).open
}

export function checkProject(project: Project, ratings: Ratings): ProjectCheck {
  return applyWaivers(project, everyFinding(project, ratings))
}

/** Files, then items, then tracks and playtests. Only what changed is checked again. */
function everyFinding(project: Project, ratings: Ratings): Finding[] {
  const withItem = (finding: Finding) => {
    const { gameId = '', itemId } = finding
    const standing = itemId !== undefined && standingsIn(project, ratings, gameId)(itemId)
    return standing ? aboutItem(finding, standing) : finding
  }
  const games = gamesOf(project).map(({ id }) => id)
  const faulty = faultyItems(project, ratings)
  faulty.sort(({ item: a }, { item: b }) =>
    a.game === b.game
      ? a.order - b.order || compareText(a.id, b.id)
      : games.indexOf(a.game) - games.indexOf(b.game),
  )
  return [
    ...fileFindings(project),
    ...games.flatMap((gameId) => scriptFindings(project, ratings, gameId)),
    ...faulty.flatMap((standing) => findingsOfItem(standing, project.files)),
    ...games.flatMap(
      (gameId) =>
        rubricIn(project, gameId)
          .game.loader?.indexFindings(recordsOf(project, ratings, gameId))
          .map(withItem) ?? [],
    ),
    ...orphanFindings(project),
    ...games.flatMap((gameId) => [
      ...mainFindings(project, gameId),
      ...trackFindings(project, ratings, gameId),
      ...playtestFindings(project, gameId).map(withItem),
    ]),
  ]
}

/** A warning on an item rests on its content and tier. Its words, less the name, tell it from others of its code. */
function aboutItem(finding: Finding, { item, effectiveTier = 'no tier' }: Standing): Finding {
  if (finding.severity === 'error') return finding
  const about = [`${item.id} at ${effectiveTier}`, `content ${hashOf(item.content)}`]
  // An item has one spike at most, whose figures move with each newer playtest.
  if (finding.code !== 'playtest/spike') about.push(finding.message.replace(`“${item.name}”`, '…'))
  return { ...finding, about }
}

/** Each item's last standing, in the order of the project's table. */
type Sweep = { standing: Standing; faulty: boolean }[]

/** By the games that they were judged under. */
const sweeps = new WeakMap<Project['games'], { files: Project['files']; sweep: Sweep }>()

/** An edit leaves nearly every item in its place in the table, so most are settled without a look-up. */
function faultyItems(project: Project, ratings: Ratings): Standing[] {
  const { games, files } = project
  const last = sweeps.get(games)
  const sweep = last?.files === files ? last.sweep : []
  sweeps.set(games, { files, sweep })
  const overridden = new Set([...project.overrides.keys()].map((key) => project.items.get(key)))
  let at = 0
  for (const item of project.items.values()) {
    const rating = ratings(item)
    const was = sweep[at]?.standing
    if (was?.item !== item || was.rating !== rating || was.record || overridden.has(item)) {
      const standing = standingOf(project, item, rating)
      sweep[at] = { standing, faulty: findingsOfItem(standing, files).length > 0 }
    }
    at++
  }
  sweep.length = at
  return sweep.filter(({ faulty }) => faulty).map(({ standing }) => standing)
}

const byStanding = new WeakMap<Standing, { files: Project['files']; findings: Finding[] }>()

function findingsOfItem(standing: Standing, files: Project['files']): Finding[] {
  const known = byStanding.get(standing)
  if (known?.files === files) return known.findings
  const { item, rating, rubric } = standing
  const findings = [
    ...itemFindings(standing).map((finding) => {
      const cause = item.unread?.find((problem) => finding.message.endsWith(describeProblem(problem)))
      return cause ? { ...finding, file: cause.file, place: cause.place } : finding
    }),
    ...(rubric.game.loader?.itemFindings(item, rating, files) ?? []),
  ].map((finding) => aboutItem(finding, standing))
  byStanding.set(standing, { files, findings })
  return findings
}

const byFiles = new WeakMap<Project['files'], { games: Project['games']; findings: Finding[] }>()

function fileFindings({ games, files }: Project): Finding[] {
  const known = byFiles.get(files)
  if (known?.games === games) return known.findings
  const findings = fileProblems({ games, files })
    .sort((a, b) => compareText(a.file ?? '', b.file ?? ''))
    .map((problem): Finding => ({
      code: 'file/unreadable',
      severity: 'error',
      message: describeProblem(problem),
      file: problem.file,
      place: problem.place,
    }))
  findings.push(...encodingFindings(files))
  byFiles.set(files, { games, findings })
  return findings
}

/** A game's loader speaks for the files outside `studio/`. */
function encodingFindings(files: Project['files']): Finding[] {
  return [...files].flatMap(([file, { bytes, standsFor }]): Finding[] => {
    const wasRead = file.startsWith('studio/') && standsFor !== undefined
    const text = wasRead && !isUtf8(bytes) ? decodeText(bytes) : ''
    const at = text.indexOf('\ufffd')
    if (at < 0) return []
    const cause = 'Some bytes are not UTF-8, and are read as \ufffd'
    const fix = 'Save the file as UTF-8. Until then, the studio does not change it.'
    const place = `line ${lineAt(text, at)}`
    const message = describeProblem({ file, place, cause, fix })
    return [{ code: 'file/encoding', severity: 'warning', message, file, place }]
  })
}

/** One finding stands for all of the game's items, none of which can be judged. */
function scriptFindings(project: Project, ratings: Ratings, gameId: string): Finding[] {
  const { script, noun } = rubricIn(project, gameId)
  if (!script || !itemsOf(project, gameId).some((item) => ratings(item)?.awaitsScript)) return []
  const message = `No ${noun} of ${project.games.get(gameId)?.name} is measured, as its script has not been allowed to run.`
  return [{ code: 'script/not-allowed', severity: 'error', message, gameId }]
}

function orphanFindings(project: Project): Finding[] {
  const orphans = [...project.overrides].filter(([key, { removed }]) => !removed && !project.items.has(key))
  return orphans.map(([, { game, itemId }]) => ({
    code: 'override/unknown-item',
    severity: 'warning',
    message: `There is an override for “${itemId}”, but no such item.`,
    gameId: game,
    itemId,
    file: overridePath(game, itemId),
  }))
}

function mainFindings(project: Project, gameId: string): Finding[] {
  if (mainTrackOf(project, gameId) || tracksOf(project, gameId).length === 0) return []
  const message = `No track of ${project.games.get(gameId)?.name} is the main one, so no breach of the ramp policy is an error. Give one the id “${MAIN_TRACK}”.`
  return [{ code: 'ramp/no-main', severity: 'warning', message, gameId, about: [] }]
}

interface Checked {
  rubric: Rubric
  main: Track | undefined
  tracks: Track[]
  circular: Set<Slot>
  outside: Set<string>
  /** By track, the standings that its findings rest on: those of its slots, and of unlocks outside it. */
  byTrack: Map<Track, { seen: Map<string, Standing | undefined>; findings: Finding[] }>
}

/** Keyed by a game's first track. Unlocks can circle through other tracks, so the game's tracks are kept together. */
const checked = new WeakMap<Track, Checked>()

function trackFindings(project: Project, ratings: Ratings, gameId: string): Finding[] {
  const tracks = tracksOf(project, gameId)
  if (!tracks[0]) return []
  const rubric = rubricIn(project, gameId)
  const main = mainTrackOf(project, gameId)
  let memo = checked.get(tracks[0])
  if (
    memo?.rubric !== rubric ||
    memo.main !== main ||
    memo.tracks.length !== tracks.length ||
    memo.tracks.some((track, at) => track !== tracks[at])
  ) {
    memo = {
      rubric,
      main,
      tracks,
      circular: circularSlots(tracks.map(({ slots }) => slots)),
      outside: unlocksOutside(tracks.map(({ slots }) => slots)),
      byTrack: new Map(),
    }
    checked.set(tracks[0], memo)
  }
  const { circular, outside, byTrack } = memo
  const lookUp = standingsIn(project, ratings, gameId)
  return tracks.flatMap((track) => {
    const last = byTrack.get(track)
    if (last && holds(last.seen, lookUp)) return last.findings
    const seen = new Map<string, Standing | undefined>()
    const ramp = rampOf(track, rubric, (id) => seen.set(id, lookUp(id)).get(id), track === main)
    const findings = numberTwins(rampFindings(ramp, circular, outside))
    byTrack.set(track, { seen, findings })
    return findings
  })
}

function holds(seen: Map<string, Standing | undefined>, lookUp: Ramp['lookUp']): boolean {
  for (const [id, standing] of seen) if (lookUp(id) !== standing) return false
  return true
}
