// A report for a producer: one HTML file with no script, no address and no date. The page and the command line share it.
import { errorsFirst, type Finding } from '#core/finding'
import { groupBy } from '#core/group'
import { markup, type Content, type Markup } from '#core/markup'
import { overrideStatus } from '#core/override-status'
import { hasChapters } from '#core/ramp/chapters'
import type { SandboxFor } from '#core/sandbox'
import type { Standing } from '#core/standing'
import { capitalise, count, list } from '#core/text'
import { checkProject, rampIn } from '../findings'
import {
  itemsOf,
  keyOf,
  projectName,
  rubricIn,
  tracksOf,
  type Project,
  type ProjectGame,
  type Ratings,
} from '../project'
import { standingOf } from '../standing'
import { usedGames } from '../used-games'
import type { Accepted } from '../waivers'
import { gallery } from './gallery'
import { STYLE } from './style'
import { table } from './table'
import { tierBar, tierCounts, tierName } from './tiers'
import { findingsAlong, isSpike, standingsAlong, trackSection, type ReportedTrack } from './track'

/** Of one kind, in one game. */
const MAX_LISTED = 50

interface ReportedGame {
  game: ProjectGame
  anchor: string
  standings: Standing[]
  tracks: ReportedTrack[]
  findings: Finding[]
  accepted: Accepted[]
}

interface ReportOptions {
  /** Without it, every game that the project uses. */
  gameId?: string
  /** A script's legend says how its levels look. */
  sandboxFor: SandboxFor
}

export async function makeReport(
  project: Project,
  ratings: Ratings,
  { gameId, sandboxFor }: ReportOptions,
): Promise<string> {
  const { open, accepted } = checkProject(project, ratings)
  const chosen = usedGames(project, gameId).filter(({ id }) => gameId === undefined || id === gameId)
  const games = chosen.map((game, nth): ReportedGame => {
    const findings = open.filter((finding) => finding.gameId === game.id)
    const ramps = tracksOf(project, game.id).map((track) => rampIn(project, ratings, track))
    return {
      game,
      anchor: `game-${nth + 1}`,
      standings: itemsOf(project, game.id).map((item) => standingOf(project, item, ratings(item))),
      tracks: ramps
        .sort((a, b) => Number(b.isMain) - Number(a.isMain))
        .map((ramp, at) => ({
          ramp,
          anchor: `track-${nth + 1}-${at + 1}`,
          findings: findingsAlong(ramp, findings),
        })),
      findings,
      accepted: accepted.filter(({ finding }) => finding.gameId === game.id),
    }
  })
  const ofFiles = open.filter((finding) => !project.games.has(finding.gameId ?? ''))
  const title = gameId === undefined ? projectName(project) : (chosen[0]?.name ?? gameId)
  const sections = await Promise.all(
    games.map((game) => gameSection(project, game, sandboxFor, games.length > 1)),
  )
  const page = markup`<!doctype html><html lang="en"><head><meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title}: difficulty report</title><style>${STYLE}</style></head><body><main>
    <header><p>Difficulty report${title !== projectName(project) && ` · ${projectName(project)}`}</p><h1>${title}</h1></header>
    ${summary(project, games, ofFiles)}
    ${ofFiles.length > 0 && [markup`<h2>Problems with the project’s files</h2>`, problemTable(project, ofFiles)]}
    ${sections}
    <footer>Made by Difficulty Studio. A score runs from 0 to 100, and a higher one is harder. Tiers are those in effect, after overrides.</footer>
    </main></body></html>`
  return `${page.text}\n`
}

const isError = ({ severity }: Finding) => severity === 'error'
const overridesIn = ({ standings }: ReportedGame) => standings.filter(({ override }) => override)

function summary(project: Project, games: readonly ReportedGame[], ofFiles: readonly Finding[]): Markup {
  const findings = [...ofFiles, ...games.flatMap((game) => game.findings)]
  const errors = findings.filter(isError).length
  const nouns = new Set(games.map(({ game }) => rubricIn(project, game.id).noun))
  const overrides = games.flatMap(overridesIn)
  const waiting = overrides.filter(({ inEffect }) => !inEffect).length
  const figures: [number, string, string?][] = [
    [
      games.reduce((sum, { standings }) => sum + standings.length, 0),
      nouns.size === 1 ? [...nouns].join() : 'item',
    ],
    [games.reduce((sum, { tracks }) => sum + tracks.length, 0), 'track'],
    [findings.filter(isSpike).length, 'spike', 'warning'],
    [errors, 'error', 'error'],
    [findings.length - errors, 'warning', 'warning'],
    [overrides.length, 'override'],
  ]
  const open = [
    ...(errors > 0 ? [count(errors, 'error')] : []),
    ...(findings.length > errors ? [count(findings.length - errors, 'warning')] : []),
  ]
  const verdict = [
    open.length === 0 ? 'No problem is open.' : `${list(open)} ${findings.length === 1 ? 'is' : 'are'} open.`,
    waiting > 0 && ` ${count(waiting, 'override is', 'overrides are')} not in effect.`,
  ]
  const rows = games.flatMap((game): { game: ReportedGame; track?: ReportedTrack }[] =>
    game.tracks.length > 0 ? game.tracks.map((track) => ({ game, track })) : [{ game }],
  )
  return markup`<p class="verdict ${errors > 0 ? 'error' : open.length > 0 ? 'warning' : 'success'}">${verdict}</p>
    <ul class="figures">${figures.map(
      ([size, noun, tone]) =>
        markup`<li${size > 0 && tone && markup` class="${tone}"`}><b>${size.toLocaleString('en-US')}</b> ${size === 1 ? noun : `${noun}s`}</li>`,
    )}</ul>
    ${
      rows.length > 1 &&
      table(rows, [
        [
          'Game',
          ({ game, track }) =>
            track === game.tracks[0] && markup`<a href="#${game.anchor}"><b>${game.game.name}</b></a>`,
        ],
        [
          'Track',
          ({ track }) => (track ? markup`<a href="#${track.anchor}">${track.ramp.track.title}</a>` : '–'),
        ],
        ['Slots', ({ track }) => track?.ramp.standings.length ?? '–', 'number'],
        [
          'Chapters',
          ({ track }) => (track && hasChapters(track.ramp.chapters) ? track.ramp.chapters.length : '–'),
          'number',
        ],
        [
          'Tiers',
          ({ game, track }) =>
            tierBar(
              rubricIn(project, game.game.id).ladder,
              track ? standingsAlong(track.ramp) : game.standings,
            ),
        ],
        ['Spikes', ({ track }) => track?.findings.filter(isSpike).length || '–', 'number'],
        ['Problems', ({ track }) => track?.findings.length || '–', 'number'],
      ])
    }`
}

async function gameSection(
  project: Project,
  reported: ReportedGame,
  sandboxFor: SandboxFor,
  isOneOfMany: boolean,
) {
  const { game, anchor, standings, tracks, findings, accepted } = reported
  const rubric = rubricIn(project, game.id)
  const { ladder, noun, model } = rubric
  const exporter = await rubric.game.loadExporter?.()
  const pictureOf = await exporter?.pictures?.(model, (...job) => sandboxFor(rubric.script)(...job))
  return markup`<section${isOneOfMany && markup` class="page"`}>
    <h2 id="${anchor}">${game.name} <small>${count(standings.length, noun)} · model ${model.modelVersion}</small></h2>
    ${tierBar(ladder, standings)}${tierCounts(ladder, standings)}
    ${tracks.map((track) => trackSection(project, track))}
    <h3>Open problems</h3>${problemTable(project, findings) || markup`<p class="muted">There are none.</p>`}
    ${accepted.length > 0 && markup`<h3>Accepted as intended</h3>`}
    ${table(accepted, [
      ['Where', ({ finding }) => placeOf(project, finding)],
      ['Warning', ({ finding }) => finding.message],
      [
        'Reason',
        ({ waivers }) =>
          waivers.map(({ value }) => markup`<p class="typed">${value.reason} <small>${value.by}</small></p>`),
      ],
    ])}
    <h3>Overrides</h3>
    ${
      table(overridesIn(reported), [
        [capitalise(noun), ({ item }) => markup`<b>${item.name}</b>`],
        ['Measured', ({ measuredTier }) => tierName(ladder, measuredTier), 'narrow'],
        ['Authored', ({ override }) => tierName(ladder, override?.tier), 'narrow'],
        ['Reason', ({ override }) => markup`<p class="typed">${override?.note.trim() || '–'}</p>`],
        ['Status', statusOf],
      ]) || markup`<p class="muted">There are none.</p>`
    }
    ${gallery(rubric, tracks, standings, pictureOf)}</section>`
}

function statusOf(standing: Standing): Content {
  const status = overrideStatus(standing)
  const { by, comment } = standing.review?.decision ?? {}
  return [
    status && markup`<span class="badge ${status.tone}">${status.label}</span>`,
    status && !standing.inEffect && markup`<p class="muted">${status.reason}</p>`,
    by !== undefined && markup`<p class="muted typed">Reviewed by ${by}${comment && `: “${comment}”`}</p>`,
  ]
}

/** Errors come first. A kind that fills pages is cut short, with its count. */
function problemTable(project: Project, findings: readonly Finding[]): Content {
  const sorted = errorsFirst(findings)
  const rows = [...groupBy(sorted, ({ severity, code }) => `${severity} ${code}`).values()].flatMap(
    (same) => {
      const { code, severity } = same[0]!
      const message = `And ${(same.length - MAX_LISTED).toLocaleString('en-US')} more of this kind. The studio lists them all.`
      return same.length > MAX_LISTED + 1 ? [...same.slice(0, MAX_LISTED), { code, severity, message }] : same
    },
  )
  return table<Finding>(rows, [
    [
      'Severity',
      ({ severity }) => markup`<span class="badge ${severity}">${capitalise(severity)}</span>`,
      'narrow',
    ],
    ['Where', (finding) => placeOf(project, finding)],
    ['Problem', ({ message }) => message],
  ])
}

function placeOf(project: Project, { gameId = '', trackId, slot, itemId, file }: Finding): string {
  if (trackId === undefined)
    return project.items.get(keyOf(gameId, itemId ?? ''))?.name ?? file ?? itemId ?? ''
  const title = project.tracks.get(keyOf(gameId, trackId))?.title ?? trackId
  return slot === undefined ? title : `${title}, slot\u00a0${slot + 1}`
}
