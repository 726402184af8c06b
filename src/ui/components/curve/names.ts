import type { Chapter } from '#core/ramp/chapters'
import type { Band, Scale } from './curve'

export const CHAPTERS_HEIGHT = 18
const NAME_HEIGHT = 13
const PADDING = 4
/** A chapter that is narrower borrows room from narrow neighbours, which then go unnamed. */
const MIN_ROOM = 30
const BORROWED_ROOM = 72
/** “The…” would say nothing. */
const ARTICLE = /^the +(?=\S)/i

/** Where each band's name goes: at its middle, or just above the name below it. One with no room left has none. */
export function nameHeights(bands: readonly Band[], { y }: Scale): (number | undefined)[] {
  let below = Infinity
  return bands.map((band) => {
    if (band) below = Math.min(y((band.min + band.max) / 2), below - NAME_HEIGHT)
    return band && below >= NAME_HEIGHT / 2 ? below : undefined
  })
}

/** In the chart's type, and on the wide side. Asking the browser would lay the page out at each step of a drag. */
function textWidth(text: string): number {
  let width = 0
  for (const letter of text) {
    if (/[ijlft1r .,:'’-]/.test(letter)) width += 4.5
    else if (/[MWmw…@%]|[^\0-\u052f]/u.test(letter)) width += 11.5
    else width += /\p{Lu}/u.test(letter) ? 8.2 : 6.8
  }
  return width
}

/** As much of a name as fits. "World 12" gives "12" before it gives "Wor…", as its neighbours would too. */
export function fitName(name: string, room: number): string {
  if (textWidth(name) <= room) return name
  const number = /\d+$/.exec(name)?.[0]
  if (number && textWidth(number) <= room) return number
  if (ARTICLE.test(name)) return fitName(name.replace(ARTICLE, ''), room)
  let kept = ''
  for (const letter of name) {
    if (textWidth(`${kept}${letter}…`) > room) break
    kept += letter
  }
  return kept && `${kept.trimEnd()}…`
}

export interface ChapterBand {
  chapter: Chapter
  /** Its place among all the chapters. */
  index: number
  left: number
  right: number
  name?: { text: string; left: number; right: number }
}

/** The chapters in sight, cut off at the edges of the plot, with names that never touch. */
export function chapterBands(chapters: readonly Chapter[], scale: Scale): ChapterBand[] {
  const [least, most] = [scale.edge.left, scale.width - scale.edge.right]
  const bands = chapters.flatMap((chapter, index): ChapterBand | [] => {
    const left = Math.max(least, scale.x(chapter.start - 0.5))
    const right = Math.min(most, scale.x(chapter.end - 0.5))
    return right > left ? { chapter, index, left, right } : []
  })
  const isWide = ({ left, right }: ChapterBand) => right - left >= MIN_ROOM
  let free = least
  bands.forEach((band, at) => {
    const { chapter, left } = band
    if (chapter.name === undefined || left < free) return
    let { right } = band
    for (let next = at + 1; !isWide(band) && right - left < BORROWED_ROOM; next++) {
      if (!bands[next] || isWide(bands[next]!)) break
      right = bands[next]!.right
    }
    const text = fitName(chapter.name, right - left - PADDING - 1)
    if (!text) return
    free = Math.min(right, left + PADDING + textWidth(text) + 2 * PADDING)
    band.name = { text, left: left + PADDING, right: free }
  })
  return bands
}
