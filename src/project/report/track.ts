import type { Finding } from '#core/finding'
import { markup, type Content, type Markup } from '#core/markup'
import { chapterTitle, hasChapters, type Chapter } from '#core/ramp/chapters'
import { slotName, type Ramp } from '#core/ramp/ramp'
import type { Standing } from '#core/standing'
import { mean } from '#core/statistics/summary'
import { actualsOf, departuresOf } from '#core/target-departures'
import { count } from '#core/text'
import { observedIn } from '../observed'
import type { Project } from '../project'
import { targetsOf } from '../target-curves'
import { curveOf } from './curve'
import { table } from './table'
import { tierBar } from './tiers'

const MAX_SPIKES = 50
const MAX_DEPARTURES = 5

export interface ReportedTrack {
  ramp: Ramp
  anchor: string
  /** Each has its slot. Those of a playtest are about an item, and stand where the track has it. */
  findings: (Finding & { slot: number })[]
}

export const isSpike = ({ code }: Finding) => code.endsWith('/spike')

export function findingsAlong({ track }: Ramp, findings: readonly Finding[]): ReportedTrack['findings'] {
  const places = new Map(track.slots.map(({ itemId }, at) => [itemId, at]))
  const placed = findings.flatMap((finding) => {
    const ofItem = finding.trackId === undefined && isSpike(finding) && finding.itemId !== undefined
    const slot = finding.trackId === track.id ? finding.slot : ofItem ? places.get(finding.itemId) : undefined
    return slot === undefined ? [] : { ...finding, slot }
  })
  return placed.sort((a, b) => a.slot - b.slot)
}

export function standingsAlong({ standings }: Ramp, chapter?: Chapter): Standing[] {
  return standings.slice(chapter?.start, chapter?.end).filter((standing) => standing !== undefined)
}

export function trackSection(project: Project, { ramp, anchor, findings }: ReportedTrack): Markup {
  const { track, chapters, isMain } = ramp
  const facts = [
    isMain && 'The main track',
    count(track.slots.length, 'slot'),
    hasChapters(chapters) && count(chapters.length, 'chapter'),
  ]
  const head = markup`<h3 id="${anchor}">${track.title} <small>${facts.filter(Boolean).join(' · ')}</small></h3>`
  if (track.slots.length === 0) return head

  const targets = targetsOf(project, track)
  const observations = observedIn(project, track.game)?.byItem
  const winRates = targets?.measure === 'winRate' ? actualsOf(ramp, 'winRate', observations) : []
  const departures = (targets ? departuresOf(ramp, targets, observations) : [])
    .filter(({ harderBy }) => Math.abs(harderBy) >= 1)
    .slice(0, MAX_DEPARTURES)
  const unit = targets?.measure === 'winRate' ? '% won' : ''
  const spikes = findings.filter(isSpike)
  return markup`<div class="whole">${head}${curveOf(ramp, { targets, winRates, findings })}</div>
    ${hasChapters(chapters) && [markup`<h4>Chapters</h4>`, chapterTable(ramp, findings)]}
    <h4>Spikes</h4>
    ${
      table(spikes.slice(0, MAX_SPIKES), [
        ['Slot', ({ slot }) => slot + 1, 'number'],
        ['What happens', ({ message }) => message],
      ]) || markup`<p class="muted">No spike is open.</p>`
    }
    ${spikes.length > MAX_SPIKES && markup`<p class="muted">And ${count(spikes.length - MAX_SPIKES, 'more spike')}.</p>`}
    ${departures.length > 0 && markup`<h4>Furthest from the target</h4>`}
    ${table(departures, [
      ['Slot', ({ slot }) => slot + 1, 'number'],
      ['Name', ({ slot }) => slotName(ramp, slot)],
      ['Target', ({ target }) => [Math.round(target), unit], 'number'],
      ['Found', ({ actual }) => [Math.round(actual), unit], 'number'],
      [
        'Departure',
        ({ harderBy, thin }) =>
          `${count(Math.round(Math.abs(harderBy)), 'point')} ${harderBy > 0 ? 'harder' : 'easier'}${thin ? ', from few players' : ''}`,
        'narrow',
      ],
    ])}`
}

function chapterTable(ramp: Ramp, findings: ReportedTrack['findings']): Content {
  const rows = ramp.chapters.map((chapter) => {
    const standings = standingsAlong(ramp, chapter)
    const scores = standings.flatMap(({ rating }) => rating?.score ?? []).sort((a, b) => a - b)
    const hardest = standings.findLast(({ rating }) => scores.length > 0 && rating?.score === scores.at(-1))
    return { ...chapter, standings, scores, hardest }
  })
  return table(rows, [
    ['Chapter', (chapter) => markup`<b>${chapterTitle(chapter)}</b>`],
    ['Slots', ({ start, end }) => (end > start + 1 ? `${start + 1}–${end}` : end), 'number'],
    ['Tiers', ({ standings }) => tierBar(ramp.rubric.ladder, standings)],
    ['Scores', ({ scores }) => (scores.length > 0 ? `${scores[0]}–${scores.at(-1)}` : '–'), 'number'],
    ['Mean', ({ scores }) => (scores.length > 0 ? Math.round(mean(scores)) : '–'), 'number'],
    ['Hardest', ({ hardest }) => hardest?.item.name ?? '–'],
    [
      'Problems',
      ({ start, end }) => findings.filter(({ slot }) => slot >= start && slot < end).length || '–',
      'number',
    ],
  ])
}
