import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { describeProblem, unwrap } from '#core/result'
import { layOutBook } from '#games/sudoku/engine/book/book'
import { changeBookDraft, EMPTY_DRAFT, parseBookDraft } from '#games/sudoku/engine/book/draft'
import { CAP_HEIGHT, plainMarks } from '#games/sudoku/engine/book/marks'
import { bookFont, bookPdf } from '#games/sudoku/engine/book/pdf'
import { DEFAULT_BOOK, MM, PAGE_SIZES, PER_PAGE } from '#games/sudoku/engine/book/settings'
import { puzzleSvg } from '#games/sudoku/engine/book/svg'
import { checkEntry } from '#games/sudoku/engine/publish/check'
import { BUNDLED_MODEL, game } from '#games/sudoku/game'
import { readPdf } from './pdf'
import { PUZZLES, SAMPLE_ITEMS } from './positions'

const ladder = game.ladder(BUNDLED_MODEL)
const SOUND = SAMPLE_ITEMS.slice(0, 14).map(({ content, name }, at) =>
  checkEntry({ place: `line ${at + 1}`, name, puzzle: content }, BUNDLED_MODEL, 'puzzles.sdm'),
)
const LONG = 'A Very Long Compendium of Puzzles for Winter Evenings by the Fire, Volume Two'

const layOut = (settings, checked = SOUND) =>
  layOutBook({ checked, ladder, settings: { ...DEFAULT_BOOK, ...settings } }, bookFont())
const printed = (settings, checked) => readPdf(unwrap(bookPdf(unwrap(layOut(settings, checked)))))
const many = (length, fieldsOf) =>
  Array.from({ length }, (_, at) => ({ ...SOUND[0], canonical: String(at), ...fieldsOf(at) }))

test.each(PER_PAGE)('at %i a page, each puzzle and its solution point at each other', (perPage) => {
  const { pages, puzzles, solutions, fonts } = printed({ perPage, pageSize: 'a5' })
  expect(puzzles.map(({ digits }) => digits)).toEqual(SOUND.map(({ givens }) => givens))
  expect(solutions.map(({ digits }) => digits)).toEqual(SOUND.map(({ solution }) => solution))
  expect(pages[2].grids).toHaveLength(perPage)
  puzzles.forEach(({ above, below, page }, at) => {
    expect(above).toEqual([`Puzzle ${at + 1}`, ladder.find(({ id }) => id === SOUND[at].tier).label])
    expect(below).toContain(`Solution on page ${solutions[at].page}`)
    expect(solutions[at].above).toEqual([`Solution ${at + 1}`, `from page ${page}`])
    expect(pages[page - 1].words.at(-2)).toBe(String(page))
  })
  expect(fonts.map(({ isEmbedded }) => isEmbedded)).toEqual([true, true])
})

function boxOf(mark) {
  if (mark.kind === 'grid') return [mark.x, mark.y, mark.x + mark.side, mark.y + mark.side]
  if (mark.kind === 'fill') return [mark.x, mark.y, mark.x + mark.width, mark.y + mark.height]
  if (mark.kind === 'line') return [...mark.from, ...mark.to]
  const width = bookFont().widthOf(mark.text, mark.bold) * mark.size
  const left = mark.x - { left: 0, center: 0.5, right: 1 }[mark.align ?? 'left'] * width
  return [left, mark.y - CAP_HEIGHT * mark.size, left + width, mark.y + 0.2 * mark.size]
}

test.each(Object.keys(PAGE_SIZES))('on %s, nothing overlaps or leaves the mirrored margins', (pageSize) => {
  const checked = many(26, (at) => ({
    name: LONG,
    tier: ladder[at % 6].id,
    chapter: `${LONG} ${Math.min(at, 14)}`,
  }))
  const faults = []
  for (const perPage of PER_PAGE) {
    for (const [margin, gutter] of [
      [6, 0],
      [13, 7],
      [25, 20],
    ]) {
      const texts = { title: `${LONG} ${LONG}`, subtitle: LONG, author: LONG, names: true }
      const { pages, width, height } = unwrap(
        layOut({ pageSize, perPage, margin, gutter, ...texts }, checked),
      )
      pages.forEach((marks, at) => {
        const [left, right] = at % 2 === 0 ? [margin + gutter, margin] : [margin, margin + gutter]
        const boxes = marks.filter(({ kind }) => kind !== 'fill').map(boxOf)
        const isOutside = ([x0, y0, x1, y1]) =>
          Math.min(x0 - left * MM, y0 - margin * MM, width - right * MM - x1, height - margin * MM - y1) <
          -0.01
        const overlaps = (a, nth) =>
          boxes.slice(0, nth).some((b) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3])
        if (marks.map(boxOf).some(isOutside) || boxes.some(overlaps))
          faults.push({ perPage, margin, page: at + 1 })
      })
    }
  }
  expect(faults).toEqual([])
})

test('in the narrowest and thickest book, no number is cut short', () => {
  const book = unwrap(
    layOut(
      { pageSize: '5x8', perPage: 4, margin: 25, gutter: 20 },
      many(5000, () => ({})),
    ),
  )
  expect(book.pages.flat().filter(({ text }) => text?.endsWith('…'))).toEqual([])
  expect(book.warnings.map(describeProblem)).toEqual([expect.stringContaining('hard to write in')])
  expect(
    layOut(
      {},
      many(5001, () => ({})),
    ).problems[0].cause,
  ).toBe('A book holds at most 5,000 puzzles')
})

describe('chapters', () => {
  const tiers = (...runs) => runs.flatMap(([tier, length]) => Array(length).fill({ tier }))
  const own = [{ chapter: 'Dawn' }, { chapter: 'Dawn' }, {}, { chapter: 'Dusk' }]
  test.each([
    ['the track’s own', 'auto', own, ['Dawn', 'Puzzles', 'Dusk']],
    ['none', 'none', own, ['Puzzles']],
    ['tiers that stand together', 'auto', tiers(['novice', 10], ['expert', 11]), ['Novice', 'Expert']],
    ['mixed tiers', 'auto', tiers(['novice', 10], ['expert', 10], ['novice', 10]), ['Puzzles']],
    [
      'sorted tiers',
      'tier',
      tiers([undefined, 1], ['expert', 1], ['novice', 5]),
      ['Novice', 'Expert', 'Unrated'],
    ],
    [
      'more than a page of contents holds',
      'auto',
      many(45, (at) => ({ chapter: `Day ${at}` })),
      many(45, (at) => ({ title: `Day ${at}` })).map(({ title }) => title),
    ],
  ])('%s', (_, chapters, fields, titles) => {
    const { pages, puzzles } = unwrap(
      layOut(
        { chapters },
        many(fields.length, (at) => fields[at]),
      ),
    )
    const words = pages.map((marks) => marks.flatMap(({ text }) => text ?? []))
    const contents = words.slice(1, puzzles[0].page - 1).flat()
    const listed = contents.flatMap((text, at) =>
      /^Puzzles? \d/.test(text) ? [[contents[at - 1], Number(contents[at + 1])]] : [],
    )
    expect(listed.map(([title]) => title)).toEqual(titles)
    expect(listed.map(([, page]) => words[page - 1][0])).toEqual(titles)
  })
})

test.each([
  ['Zażółć gęślą jaźń', 'Zażółć gęślą jaźń'],
  ['Σουντόκου για όλους', 'Σουντόκου για όλους'],
  ['Судоку їжака № 2', 'Судоку їжака № 2'],
  ['Cafe\u0301\t(A\\B)\u200b – “€5”', 'Café (A\\B) – “€5”'],
  [LONG, LONG],
  [' ', 'Sudoku'],
])('the title %j prints whole', (title, expected) => {
  expect(printed({ title }, SOUND.slice(0, 1)).pages[0].words.slice(0, -1).join(' ')).toBe(expected)
})

test.each([
  [{ title: '数 Sudoku' }, {}, 'The title “数 Sudoku” has 数 (U+6570)'],
  [{ author: 'Ann 🙂' }, {}, 'The author “Ann 🙂” has 🙂 (U+1F642)'],
  [{}, { chapter: 'א' }, 'The chapter “א” has א (U+05D0)'],
  [{ names: true }, { name: 'ก' }, 'The name “ก” has ก (U+0E01)'],
])('a character that the font lacks stops the book: %j %j', (settings, fields, message) => {
  expect(
    bookPdf(
      unwrap(
        layOut(
          settings,
          many(1, () => fields),
        ),
      ),
    ).problems[0].cause,
  ).toContain(message)
})

test('a title with no room is cut, with a warning', () => {
  const { warnings, pages } = unwrap(layOut({ title: 'W'.repeat(100_000) }))
  expect(warnings).toEqual([{ cause: 'The title is too long, and is cut short' }])
  expect(plainMarks(pages[0]).filter(({ text }) => text?.endsWith('W…'))).toHaveLength(1)
})

test('an SVG has each digit in its cell, and its title as text', () => {
  const svg = puzzleSvg('<b> & "c"', PUZZLES.expert)
  const cells = Array(81).fill(0)
  for (const [, x, y, digit] of svg.matchAll(/<text x="(.*?)" y="(.*?)".*?>(\d)</g))
    cells[9 * Math.floor(y / 40) + Math.floor(x / 40)] = digit
  expect(cells.join('')).toBe(PUZZLES.expert)
  expect(svg).toContain('<title>&lt;b&gt; &amp; &quot;c&quot;</title>')
})

test('a stored draft opens whole, and a title belongs to its own track', () => {
  const text = readFileSync('tests/frozen/sudoku-book-draft-1.json', 'utf8')
  const { design, titles } = JSON.parse(text)
  expect(changeBookDraft(parseBookDraft(text), 'track/fall', { title: 'Fall', perPage: 1 })).toEqual({
    design: { ...design, perPage: 1 },
    titles: { ...titles, 'track/fall': { title: 'Fall' } },
  })
  expect(parseBookDraft(text.replace('6x9', 'a0'))).toEqual(EMPTY_DRAFT)
})
