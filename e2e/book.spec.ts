import { readPdf } from '../tests/games/sudoku/pdf'
import { button } from './support/ramp'
import { downloaded, expect, expectAccessible, expectSaved, test } from './support/studio'

test.use({ sampleGames: ['sudoku'] })

const MIX = { Novice: 40, Skilled: 40, Advanced: 25, Expert: 15 }
const GENERATED = { timeout: 90_000 }

/** It keeps the givens, and no row, column or box repeats a digit. */
function solves(solution, givens) {
  const houses = [...solution].flatMap((digit, cell) => {
    const [row, column] = [Math.floor(cell / 9), cell % 9]
    return [`r${row}`, `c${column}`, `b${Math.floor(row / 3)}${Math.floor(column / 3)}`].map(
      (house) => `${house}=${digit}`,
    )
  })
  return (
    /^[1-9]{81}$/.test(solution) &&
    new RegExp(givens.replaceAll('0', '.')).test(solution) &&
    new Set(houses).size === 243
  )
}

test('a setter generates 120 puzzles, prints the track as a book, and keeps them out of a calendar', async ({
  page,
}) => {
  const dialog = page.getByRole('dialog')
  await page.goto('/#/sudoku')
  await button(page, 'Generate puzzles').click()
  await dialog.getByLabel('Tier').selectOption('A mix of tiers')
  for (const [tier, count] of Object.entries(MIX))
    await dialog.getByRole('spinbutton', { name: tier }).fill(String(count))
  await dialog.getByLabel('Add to').selectOption('A new track')
  await dialog.getByLabel('Track name').fill('Spring')
  await button(dialog, 'Generate').click()
  await button(dialog, 'Add 120 puzzles to a new track').click(GENERATED)
  await expect(page.getByRole('heading', { name: /^120 slots/ })).toBeVisible()

  await button(page, 'Export').click()
  await dialog.getByRole('radio', { name: 'JSON' }).check()
  const track = JSON.parse((await downloaded(page, () => button(dialog, 'Download').click())).bytes).results
  expect(track).toHaveLength(120)

  await button(page, 'Book').click()
  await expect(dialog.getByLabel('Title', { exact: true })).toHaveValue('Spring')
  await dialog.getByLabel('Title', { exact: true }).fill('数独')
  await expect(dialog.getByRole('alert')).toContainText(
    'has 数 (U+6570) and 独 (U+72EC), which the book’s font lacks',
  )
  await expect(button(dialog, 'Download PDF')).toBeDisabled()
  await dialog.getByLabel('Page size').selectOption('6 × 9 in')
  await dialog.getByRole('radio', { name: '6' }).check()
  await dialog.getByLabel('Title', { exact: true }).fill('Wiosenne łamigłówki')
  await button(dialog, 'Close').click()
  await button(page, 'Book').click()
  await expect(dialog.getByRole('img', { name: 'Page 3' })).toContainText(/Puzzle 6.*Wiosenne łamigłówki/)
  await expectAccessible(page)
  const file = await downloaded(page, () => button(dialog, 'Download PDF').click())

  const { pages, fonts, puzzles, solutions } = readPdf(file.bytes)
  expect(pages[0]).toMatchObject({ width: 432, height: 648 })
  expect(pages[0].words.join(' ')).toContain('Wiosenne łamigłówki')
  expect(fonts.map(({ isEmbedded }) => isEmbedded)).toEqual([true, true])
  expect(puzzles.map(({ digits }) => digits)).toEqual(track.map(({ content }) => content.givens))
  expect(puzzles.map(({ above }) => above[1].toLowerCase())).toEqual(track.map(({ tier }) => tier))
  expect(solutions.map(({ digits }, at) => solves(digits, puzzles[at].digits))).toEqual(Array(120).fill(true))
  expect(solutions[0].page).toBeGreaterThan(puzzles.at(-1).page)
  await button(dialog, 'Close').click()

  await page.goto('/#/sudoku')
  await page.getByRole('link', { name: 'Daily calendar' }).click()
  await page.getByLabel('First date').fill('2027-03-01')
  await page.getByLabel('Days').fill('28')
  await page.getByLabel('Monday', { exact: true }).selectOption('Expert')
  await expect(page.getByRole('button', { name: /22 March 2027.*Expert/ })).toBeVisible()
  await page.getByRole('checkbox', { name: 'Spring' }).check()
  await expect(page.getByRole('alert')).toContainText(/\d+ Expert puzzles are missing/)
  await expectSaved(page)
  await page.setViewportSize({ width: 390, height: 800 })
  await page.reload()
  await expect(page.getByText('and 120 excluded')).toBeVisible()
  await expect(page.getByRole('group', { name: 'Dates' }).getByRole('button')).toHaveCount(28)
  await button(page, 'Export the calendar').click()
  const json = await downloaded(page, () => page.getByRole('menuitem', { name: 'As JSON' }).click())
  const { results, missing } = JSON.parse(json.bytes)
  expect(results[0]).toMatchObject({ date: '2027-03-01', tier: 'expert' })
  expect(missing.reduce((days, { count }) => days + count, results.length)).toBe(28)
  expect(results.filter(({ puzzle }) => puzzles.some(({ digits }) => digits === puzzle))).toEqual([])
  await expect(page.getByText(`You have exported ${results.length} puzzle`)).toBeVisible()
  await expectAccessible(page)

  await page.getByRole('link', { name: 'Open in the library' }).click()
  await button(page, 'SVG').click()
  const svg = await downloaded(page, () => page.getByRole('menuitem', { name: 'The puzzle' }).click())
  expect(
    String(svg.bytes)
      .match(/\d(?=<\/text>)/g)
      .join(''),
  ).toBe(results[0].puzzle.replaceAll('0', ''))
})
