import { fail, ok, type Problem, type Result } from '#core/result'
import { labelOf, type Term } from '#core/term'
import { capitalise, count, excerpt, listSome } from '#core/text'
import {
  checkNotes,
  joinNotes,
  placesOf,
  selectPuzzles,
  type CheckedPuzzle,
  type Notes,
  type Publishable,
} from '../publish/selection'
import { chaptersOf, type Chapter } from './chapters'
import { contentsPages, fitTitles, titlePage, type ContentsLine } from './front'
import { geometryOf } from './geometry'
import type { Mark } from './marks'
import {
  fitHeading,
  footer,
  heading,
  puzzleMarks,
  runningHead,
  solutionMarks,
  type Design,
  type NumberedPuzzle,
} from './pages'
import { DEFAULT_BOOK, MAX_BOOK_PUZZLES, MM, tooManyForBook, type BookSettings } from './settings'
import { tidy, type Font } from './typesetting'

export interface BookRequest {
  checked: readonly CheckedPuzzle[]
  ladder: readonly Term[]
  settings: BookSettings
}

export interface Book extends Notes {
  title: string
  author: string
  width: number
  height: number
  pages: Mark[][]
  puzzles: NumberedPuzzle[]
  /** The side of a puzzle's cell, in millimetres. */
  cellSize: number
  repeats: number
  /** Text that the font cannot print. While there is any, the book can be previewed but not made. */
  unprintable: Problem[]
}

/** In millimetres. */
const SMALLEST_CELL = 4.5

export function layOutBook(request: BookRequest, font: Font): Result<Book> {
  const { checked, ladder } = request
  const settings = tidied(request.settings)
  const selection = selectPuzzles(checked, settings)
  const { length } = selection.puzzles
  if (length === 0) return fail([{ cause: 'There is no puzzle to print' }, ...selection.errors.slice(0, 5)])
  if (length > MAX_BOOK_PUZZLES) return fail(tooManyForBook())

  const geometry = geometryOf(settings)
  const design: Design = { settings, geometry, font, ladder }
  const chapters = chaptersOf(selection.puzzles, ladder, settings.chapters)
  const front = (contents: ContentsLine[], puzzles: Publishable[]) =>
    settings.frontMatter ? [titlePage(design, puzzles), ...contentsPages(design, contents, puzzles)] : []
  const frontPages = front(paginate(design, chapters, 1).contents, selection.puzzles).length
  const { puzzles, contents, pages } = paginate(design, chapters, frontPages + 1)
  const cellSize = geometry.puzzles.side / 9 / MM
  return ok({
    title: settings.title,
    author: settings.author,
    width: geometry.width,
    height: geometry.height,
    pages: [...front(contents, puzzles), ...pages()],
    puzzles,
    cellSize,
    repeats: selection.repeats,
    unprintable: unprintableText(design, chapters),
    ...joinNotes(selection, checkNotes(puzzles), { warnings: layoutWarnings(design, chapters, cellSize) }),
  })
}

function tidied(settings: BookSettings): BookSettings {
  const title = tidy(settings.title) || DEFAULT_BOOK.title
  return { ...settings, title, subtitle: tidy(settings.subtitle), author: tidy(settings.author) }
}

/** Each chapter starts a page, and so do the solutions. */
function paginate(design: Design, chapters: readonly Chapter[], firstPage: number) {
  const { geometry, settings } = design
  const solutionsPerPage = geometry.solutions.columns * geometry.solutions.rows
  const pagesOf = ({ puzzles }: Chapter) => Math.ceil(puzzles.length / settings.perPage)
  const firstSolutions = chapters.reduce((page, chapter) => page + pagesOf(chapter), firstPage)

  let [nextPage, numbered] = [firstPage, 0]
  const parts = chapters.map((chapter) => {
    const page = nextPage
    nextPage += pagesOf(chapter)
    const puzzles = chapter.puzzles.map((puzzle, at): NumberedPuzzle => ({
      ...puzzle,
      solutionPage: firstSolutions + Math.floor(numbered / solutionsPerPage),
      number: ++numbered,
      page: page + Math.floor(at / settings.perPage),
    }))
    return { title: chapter.title ?? 'Puzzles', page, puzzles }
  })
  const all = parts.flatMap(({ puzzles }) => puzzles)
  const solutions = { title: 'Solutions', page: firstSolutions, puzzles: all }

  function partPages(
    { title, page: first, puzzles }: typeof solutions,
    perPage: number,
    marksOf: typeof puzzleMarks,
  ) {
    return Array.from({ length: Math.ceil(puzzles.length / perPage) }, (_, at) => [
      ...(at === 0 ? heading : runningHead)(design, first + at, title),
      ...puzzles
        .slice(at * perPage, (at + 1) * perPage)
        .flatMap((puzzle, nth) => marksOf(design, puzzle, nth)),
      ...footer(design, first + at),
    ])
  }
  return {
    puzzles: all,
    contents: [...parts.map((part): ContentsLine => ({ ...part, range: rangeOf(part.puzzles) })), solutions],
    pages: () => [
      ...parts.flatMap((part) => partPages(part, settings.perPage, puzzleMarks)),
      ...partPages(solutions, solutionsPerPage, solutionMarks),
    ],
  }
}

function rangeOf(puzzles: readonly NumberedPuzzle[]): string {
  const [first, last] = [puzzles[0]!.number, puzzles.at(-1)!.number]
  return first === last ? `Puzzle ${first}` : `Puzzles ${first}–${last}`
}

function unprintableText({ settings, font, ladder }: Design, chapters: readonly Chapter[]): Problem[] {
  const puzzles = chapters.flatMap((chapter) => chapter.puzzles)
  const texts = {
    title: [settings.title],
    subtitle: settings.frontMatter ? [settings.subtitle] : [],
    author: settings.frontMatter ? [settings.author] : [],
    chapter: chapters.flatMap(({ title }) => title ?? []),
    tier: puzzles.flatMap(({ tier }) => (tier === undefined ? [] : labelOf(ladder, tier))),
    name: settings.names ? puzzles.flatMap(({ name }) => name ?? []) : [],
  }
  return Object.entries(texts).flatMap(([role, all]) =>
    [...new Set(all)].flatMap((words) => {
      const lacking = [...new Set(tidy(words))].filter((character) => !font.has(character))
      const cause = `The ${role} “${excerpt(words)}” has ${listSome(lacking.map(nameCharacter))}, which the book’s font lacks`
      return lacking.length > 0 ? { cause, fix: 'It prints Latin, Greek and Cyrillic letters.' } : []
    }),
  )
}

function nameCharacter(character: string): string {
  return `${character} (U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')})`
}

function layoutWarnings(design: Design, chapters: readonly Chapter[], cellSize: number): Problem[] {
  const titles = design.settings.frontMatter ? Object.entries(fitTitles(design)) : []
  const cut = [
    ...titles.flatMap(([role, { isCut }]) => (isCut ? `the ${role}` : [])),
    ...chapters.flatMap(({ title }) =>
      title && fitHeading(design, title).isCut ? `the chapter “${excerpt(title)}”` : [],
    ),
  ]
  const warnings: Problem[] = cut.map((what) => ({
    cause: `${capitalise(what)} is too long, and is cut short`,
  }))
  const untiered = chapters.flatMap(({ puzzles }) => puzzles.filter(({ tier }) => tier === undefined))
  if (untiered.length > 0) {
    const cause = `Printed with no tier label: ${count(untiered.length, 'puzzle')} beyond the contract`
    warnings.push({ ...placesOf(untiered), cause })
  }
  if (cellSize < SMALLEST_CELL) {
    warnings.push({
      cause: `Cells are only ${cellSize.toFixed(1)} mm wide, which is hard to write in`,
      fix: 'Choose a larger page, smaller margins or fewer puzzles a page.',
    })
  }
  return warnings
}
