import type { Pictures } from '#core/exporter'
import type { Severity } from '#core/finding'
import { markup, type Content, type Markup } from '#core/markup'
import { chapterTitle, hasChapters } from '#core/ramp/chapters'
import { slotName } from '#core/ramp/ramp'
import type { Rubric } from '#core/rating'
import type { Standing } from '#core/standing'
import { count } from '#core/text'
import { tierName } from './tiers'
import type { ReportedTrack } from './track'

/** In characters, for one game. It holds some 4,000 small boards. */
const PICTURE_BUDGET = 4_000_000
const MAX_UNTRACKED = 48

interface Card {
  name: string
  standing: Standing | undefined
  slot?: number
  severity?: Severity
}

/** Every slot of a game's tracks, and then a few of the items that are in none. */
export function gallery(
  { ladder, noun }: Rubric,
  tracks: readonly ReportedTrack[],
  standings: readonly Standing[],
  pictureOf: Pictures | undefined,
): Content {
  let room = PICTURE_BUDGET
  let undrawn = 0
  function cards(list: readonly Card[]): Markup {
    const pictures = list.map(({ standing }) => {
      if (standing && room <= 0) undrawn++
      const picture = standing && room > 0 ? pictureOf?.(standing.item.content) : undefined
      room -= picture?.text.length ?? 0
      return picture
    })
    const isDrawn = pictures.some(Boolean)
    const items = list.map(({ name, standing, slot, severity }, at) => {
      const isOverridden = standing?.effectiveTier !== standing?.measuredTier
      return markup`<li${severity && markup` class="${severity}"`}>${isDrawn && markup`<div>${pictures[at]}</div>`}
        <p>${slot !== undefined && markup`<i>${slot + 1}</i>`}<span>${name}</span></p>
        ${standing && markup`<p>${tierName(ladder, standing.effectiveTier)}${isOverridden && '*'}<b>${standing.rating?.score}</b></p>`}</li>`
    })
    return markup`<ol class="${isDrawn ? 'cards' : 'rows'}">${items}</ol>`
  }

  const ofTracks = tracks.map(({ ramp, findings }) => {
    const severities = new Map<number, Severity>()
    for (const { slot, severity } of findings)
      if (severities.get(slot) !== 'error') severities.set(slot, severity)
    const all = ramp.standings.map((standing, slot) => ({
      name: slotName(ramp, slot),
      standing,
      slot,
      severity: severities.get(slot),
    }))
    const isNamed = hasChapters(ramp.chapters)
    const isOverridden = ramp.standings.some((one) => one?.effectiveTier !== one?.measuredTier)
    const key = [
      isOverridden && '* Tier set by an override',
      findings.length > 0 && 'A coloured frame marks a problem',
    ]
    return (
      all.length > 0 && [
        markup`<h3>${ramp.track.title}, slot by slot <small>${key.filter(Boolean).join(' · ')}</small></h3>`,
        ramp.chapters.map((chapter) => [
          isNamed && markup`<h4>${chapterTitle(chapter)}</h4>`,
          cards(all.slice(chapter.start, chapter.end)),
        ]),
      ]
    )
  })
  const tracked = new Set(tracks.flatMap(({ ramp }) => ramp.standings.map((standing) => standing?.item)))
  const others = standings.filter(({ item }) => !tracked.has(item))
  const shown = others.slice(0, MAX_UNTRACKED).map((standing) => ({ name: standing.item.name, standing }))
  const extent = `${others.length > shown.length ? `The first ${shown.length} of ` : ''}${count(others.length, noun)}`
  return [
    ofTracks,
    others.length > 0 && [markup`<h3>In no track <small>${extent}</small></h3>`, cards(shown)],
    undrawn > 0 &&
      markup`<p class="muted">To keep the file small, the last ${count(undrawn, 'picture')} are left out.</p>`,
  ]
}
