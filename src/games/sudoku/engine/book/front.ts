// The pages before the first puzzle.
import { count } from '#core/text'
import { CELLS } from '../grid'
import type { Publishable } from '../publish/selection'
import { CAP_HEIGHT, fill, INK, staircase, staircaseWidth, text, type Mark } from './marks'
import { footer, heading, runningHead, type Design } from './pages'
import { depthOf, fit, fitLine, setLines, tidy, type Fitted } from './typesetting'

export interface ContentsLine {
  title: string
  /** The numbers of its puzzles. */
  range?: string
  page: number
}

const RULES =
  'Fill the empty cells with the digits 1 to 9, so that each row, each column and each box of nine cells holds every digit once. Every puzzle has exactly one solution, and its page is given under the grid.'

/** Lengths before scaling. */
const CONTENTS_LINE = 21
const GUIDE_HEAD = 125
const GUIDE_LINE = 15

export function fitTitles({
  geometry,
  font,
  settings,
}: Design): Record<'title' | 'subtitle' | 'author', Fitted> {
  const { width } = geometry.frame(1)
  const unit = width / 330
  const title = { size: 38 * unit, bold: true }
  // A long title is set smaller before it takes more lines.
  const short = fit(font, settings.title, title, { width, lines: 3, shrink: 0.55 })
  return {
    title: short.isCut
      ? fit(font, settings.title, { ...title, size: 19 * unit }, { width, lines: 6 })
      : short,
    subtitle: fit(font, settings.subtitle, { size: 14 * unit }, { width, lines: 3 }),
    author: fit(font, settings.author, { size: 13 * unit, bold: true }, { width, lines: 2 }),
  }
}

export function titlePage(design: Design, puzzles: readonly Publishable[]): Mark[] {
  const { x, y, width, height } = design.geometry.frame(1)
  const { title, subtitle, author } = fitTitles(design)
  const middle = x + width / 2
  const centred = { size: width / 33, align: 'center' } as const
  const subtitleDrop = design.settings.subtitle ? 0.5 * title.size + 1.3 * subtitle.size : 0
  const block = title.size * CAP_HEIGHT + depthOf(title) + subtitleDrop + depthOf(subtitle)
  const titleTop = y + 0.25 * height - block / 2 + title.size * CAP_HEIGHT

  const side = Math.min(0.55 * width, 0.33 * height)
  const grid = { x: middle - side / 2, y: y + 0.47 * height, side }
  const cell = side / 9
  const clues = CELLS.filter((at) => puzzles[0]!.givens[at] !== '0').map((at) => {
    const corner = { x: grid.x + (at % 9) * cell, y: grid.y + Math.floor(at / 9) * cell }
    return fill({ ...corner, width: cell, height: cell }, INK.faint)
  })
  const tiers = tiersIn(design, puzzles).map(({ label }) => label)
  const span = tiers.length > 1 ? [`${tiers[0]} to ${tiers.at(-1)}`] : tiers
  const summary = [count(puzzles.length, 'puzzle'), ...span].join('  ·  ')
  return [
    ...setLines(title, middle, titleTop, { ...centred, bold: true }),
    ...setLines(subtitle, middle, titleTop + depthOf(title) + subtitleDrop, { ...centred, ink: INK.soft }),
    ...clues,
    { kind: 'grid', ...grid },
    ...fitLine(design.font, summary, middle, grid.y + side + 2.6 * centred.size, centred, { width }),
    ...setLines(author, middle, y + 0.97 * height - depthOf(author), { ...centred, bold: true }),
  ]
}

function tiersIn({ ladder }: Design, puzzles: readonly Publishable[]) {
  return ladder
    .map(({ id, label }, rank) => ({
      label: tidy(label),
      rank,
      puzzles: puzzles.filter(({ tier }) => tier === id).length,
    }))
    .filter((tier) => tier.puzzles > 0)
}

/** The contents from page 2, with the rules at the foot of the last page. How many pages depends on no page number. */
export function contentsPages(
  design: Design,
  lines: readonly ContentsLine[],
  puzzles: readonly Publishable[],
): Mark[][] {
  const { geometry } = design
  const { height } = geometry.body(1)
  const step = CONTENTS_LINE * geometry.scale
  const guideHeight = (GUIDE_HEAD + GUIDE_LINE * tiersIn(design, puzzles).length) * geometry.scale
  const perPage = Math.floor(height / step)
  const pages = Math.ceil((lines.length + Math.ceil(guideHeight / step)) / perPage)
  return Array.from({ length: pages }, (_, at) => {
    const page = at + 2
    const { y } = geometry.body(page)
    const own = lines.slice(at * perPage, (at + 1) * perPage)
    const head = at === 0 ? heading : runningHead
    return [
      ...(own.length > 0 ? head(design, page, 'Contents') : []),
      ...own.flatMap((line, row) => contentsLine(design, line, page, y + (row + 0.7) * step)),
      ...(at === pages - 1 ? guide(design, puzzles, page, y + own.length * step) : []),
      ...footer(design, page),
    ]
  })
}

function contentsLine({ geometry, font }: Design, line: ContentsLine, page: number, y: number): Mark[] {
  const { x, width } = geometry.body(page)
  const size = 10 * geometry.scale
  const range = { size: 0.85 * size, ink: INK.soft, align: 'right' } as const
  const rangeEnd = x + width - 3.6 * size
  const room = rangeEnd - x - (font.widthOf(line.range ?? '') + 1) * range.size
  return [
    ...fitLine(font, line.title, x, y, { size }, { width: room, shrink: 0.75 }),
    ...(line.range ? [text(line.range, rangeEnd, y, range)] : []),
    text(String(line.page), x + width, y, { size, bold: true, align: 'right' }),
    fill({ x, y: y + 0.65 * size, width, height: 0.4 }, INK.faint),
  ]
}

/** The rules, and a key to the tiers. */
function guide(design: Design, puzzles: readonly Publishable[], page: number, top: number): Mark[] {
  const { geometry, font, ladder } = design
  const { x, width } = geometry.body(page)
  const { scale } = geometry
  const size = 9.5 * scale
  const rules = fit(font, RULES, { size }, { width, lines: 5 })
  const rulesTop = top + 60 * scale
  const stairs = size * CAP_HEIGHT * 1.1
  const labelStart = x + staircaseWidth(stairs) + 0.8 * size
  const key = tiersIn(design, puzzles).flatMap((tier, row) => {
    const y = rulesTop + depthOf(rules) + (row + 1.5) * GUIDE_LINE * scale
    return [
      ...staircase(tier.rank, ladder.length, x + staircaseWidth(stairs), y, stairs),
      ...fitLine(font, tier.label, labelStart, y, { size, bold: true }, { width: 6.5 * size }),
      text(count(tier.puzzles, 'puzzle'), labelStart + 13 * size, y, { size, ink: INK.soft, align: 'right' }),
    ]
  })
  return [
    text('How to play', x, top + 42 * scale, { size: 13 * scale, bold: true }),
    ...setLines(rules, x, rulesTop, { size }),
    ...key,
  ]
}
