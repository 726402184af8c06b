// The pages that hold grids.
import { rankOf } from '#core/rating'
import { labelOf, type Term } from '#core/term'
import type { Publishable } from '../publish/selection'
import { gridCorner, type Geometry } from './geometry'
import { CAP_HEIGHT, INK, rule, staircase, staircaseWidth, text, type Mark } from './marks'
import type { BookSettings } from './settings'
import { depthOf, fit, fitLine, setLines, tidy, type Fitted, type Font } from './typesetting'

/** What every page is set with. */
export interface Design {
  settings: BookSettings
  geometry: Geometry
  font: Font
  ladder: readonly Term[]
}

export interface NumberedPuzzle extends Publishable {
  number: number
  page: number
  solutionPage: number
}

/** A long title takes two lines in a smaller type. */
export function fitHeading({ geometry, font }: Design, title: string): Fitted {
  const { width } = geometry.frame(1)
  const large = fit(font, title, { size: 19 * geometry.scale, bold: true }, { width, shrink: 0.55 })
  if (!large.isCut) return large
  return fit(font, title, { size: 9.5 * geometry.scale, bold: true }, { width, lines: 2, shrink: 0.7 })
}

/** The heading of a part's first page. */
export function heading(design: Design, page: number, title: string): Mark[] {
  const { x, y, width } = design.geometry.frame(page)
  const { scale } = design.geometry
  const fitted = fitHeading(design, title)
  const baseline = y + (fitted.lines.length > 1 ? 19.5 : 17) * scale - depthOf(fitted)
  return [
    ...setLines(fitted, x, baseline, { size: fitted.size, bold: true }),
    rule(x + 0.6, y + 25 * scale, width - 1.2, 1.2),
  ]
}

/** The small heading of a part's other pages, on the side away from the binding. */
export function runningHead({ geometry, font }: Design, page: number, title: string): Mark[] {
  const { x, y, width } = geometry.frame(page)
  const isRight = page % 2 === 1
  const style = { size: 9 * geometry.scale, bold: true, align: isRight ? 'right' : 'left' } as const
  return [
    ...fitLine(font, title, isRight ? x + width : x, y + 17 * geometry.scale, style, { width, shrink: 0.8 }),
    rule(x + 0.2, y + 25 * geometry.scale, width - 0.4, 0.4),
  ]
}

/** The page's number at the outer corner, and the book's title beside it. */
export function footer({ geometry, font, settings }: Design, page: number): Mark[] {
  const { x, y, width, height } = geometry.frame(page)
  const size = 7.5 * geometry.scale
  const baseline = y + height - 0.25 * size
  const [edge, inward, align] = page % 2 === 1 ? [x + width, -1, 'right' as const] : [x, 1, 'left' as const]
  const indent = (font.widthOf(String(page), true) + 1.2) * size
  const title = { size, align, ink: INK.soft }
  return [
    text(String(page), edge, baseline, { size, align, bold: true }),
    ...fitLine(font, settings.title, edge + inward * indent, baseline, title, {
      width: width - indent,
      shrink: 0.9,
    }),
  ]
}

export function puzzleMarks(design: Design, puzzle: NumberedPuzzle, nth: number): Mark[] {
  const { geometry, font, ladder, settings } = design
  const { side, caption } = geometry.puzzles
  const { x, y } = gridCorner(geometry.body(puzzle.page), geometry.puzzles, nth)
  const [over, under] = [y - 0.55 * caption, y + side + 1.05 * caption]
  const label = fitLine(
    font,
    `Puzzle ${puzzle.number}`,
    x,
    over,
    { size: caption, bold: true },
    { width: side * 0.48 },
  )

  const size = 0.82 * caption
  const stairs = size * CAP_HEIGHT * 1.1
  const tierEnd = x + side - staircaseWidth(stairs) - 0.45 * size
  const tier =
    puzzle.tier === undefined
      ? []
      : [
          ...fitLine(
            font,
            tidy(labelOf(ladder, puzzle.tier)),
            tierEnd,
            over,
            { size, align: 'right' },
            { width: tierEnd - x - side * 0.5 },
          ),
          ...staircase(rankOf(ladder, puzzle.tier), ladder.length, x + side, over, stairs),
        ]

  const small = { size: 0.7 * caption, ink: INK.soft }
  const pointer = `Solution on page ${puzzle.solutionPage}`
  const nameRoom = { width: side - (font.widthOf(pointer) + 1) * small.size, shrink: 0.85 }
  return [
    ...label,
    ...tier,
    { kind: 'grid', x, y, side, givens: puzzle.givens },
    ...(settings.names ? fitLine(font, tidy(puzzle.name ?? ''), x, under, small, nameRoom) : []),
    ...fitLine(font, pointer, x + side, under, { ...small, align: 'right' }, { width: side }),
  ]
}

export function solutionMarks({ geometry, font }: Design, puzzle: NumberedPuzzle, nth: number): Mark[] {
  const { side, caption } = geometry.solutions
  const { x, y } = gridCorner(geometry.body(puzzle.solutionPage), geometry.solutions, nth)
  const over = y - 0.55 * caption
  const pointer = { size: 0.85 * caption, ink: INK.soft, align: 'right' } as const
  return [
    ...fitLine(
      font,
      `Solution ${puzzle.number}`,
      x,
      over,
      { size: caption, bold: true },
      { width: side * 0.5 },
    ),
    ...fitLine(font, `from page ${puzzle.page}`, x + side, over, pointer, { width: side * 0.46 }),
    { kind: 'grid', x, y, side, givens: puzzle.givens, solution: puzzle.solution },
  ]
}
