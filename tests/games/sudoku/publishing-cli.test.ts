import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { scratchFolder, studio } from '../../cli/run'
import { readPdf } from './pdf'
import { BEYOND, PUZZLES, SAMPLE_ITEMS } from './positions'

const sudoku = (args, input) => studio(['sudoku', ...args.split(' ')], input)
const LINES = Object.values(PUZZLES).join('\n')
const FEW_CLUES = '000000010400000000020000000000050407008000300001090000300400200050100000000806000'
const transposed = (grid) =>
  Array.from(grid, (_, cell) => grid[9 * (cell % 9) + Math.floor(cell / 9)]).join('')
const digitsOf = (grids) => grids.map(({ digits }) => digits)

function project(changeTrack = (track) => track) {
  const folder = scratchFolder()
  for (const path of ['studio/project.json', 'studio/games/sudoku'])
    cpSync(join('public/data', path), join(folder, path), { recursive: true })
  const file = join(folder, 'studio/games/sudoku/tracks/main.json')
  const track = changeTrack(JSON.parse(readFileSync(file, 'utf8')))
  writeFileSync(file, JSON.stringify(track))
  const givens = track.slots.flatMap(
    ({ itemId }) => SAMPLE_ITEMS.find(({ id }) => id === itemId)?.content.givens ?? [],
  )
  return { folder, givens }
}

test('valid puzzles give a whole book, with warnings, and the same bytes in any time zone', () => {
  const out = join(scratchFolder(), 'book.pdf')
  const make = () => sudoku(`book - --per-page 2 --out ${out}`, [FEW_CLUES, BEYOND, LINES].join('\n'))
  const { status, stderr } = make()
  const bytes = readFileSync(out)
  expect(status).toBe(0)
  expect(stderr).toMatch(/warning: standard input, line 1.* check C1 Clue count/)
  expect(stderr).toMatch(/line 2: Printed with no tier label/)
  expect(digitsOf(readPdf(bytes).puzzles)).toEqual([FEW_CLUES, BEYOND, ...Object.values(PUZZLES)])
  vi.stubEnv('TZ', 'Asia/Kathmandu')
  make()
  vi.unstubAllEnvs()
  expect(readFileSync(out).equals(bytes)).toBe(true)
})

test('faults and repeats are left out by name, and a wrong solution is never printed', () => {
  const out = join(scratchFolder(), 'book.pdf')
  const { novice, expert } = PUZZLES
  const [right, other] = sudoku('rate - --json --tier-only', `${novice}\n${expert}`)
    .json()
    .results.map(({ solution }) => solution)
  const csv = `puzzle,solution\n${novice},${other}\n${'1'.padEnd(81, '0')},\n${expert},\n${transposed(expert)},\n`
  const run = sudoku(`book - --out ${out} --json`, csv)
  expect(run.status).toBe(1)
  expect(run.json().errors).toEqual([
    expect.stringMatching(/line 3: Left out.*many solutions/),
    expect.stringMatching(/line 2: The stated solution/),
  ])
  expect(run.json().warnings).toEqual(['standard input, line 5: Left out. It repeats line 4 in disguise.'])
  expect(digitsOf(readPdf(readFileSync(out)).solutions)).toEqual([right, other])
  const strict = sudoku(`book - --out ${out} --json --strict --keep-repeats`, csv).json()
  expect(strict.results.map(({ place }) => place)).toEqual(['line 4', 'line 5'])
})

test('a track’s book has its order, chapters and effective tiers, and names its gaps', () => {
  const { folder, givens } = project((track) => ({
    ...track,
    slots: [
      ...track.slots
        .slice(0, 3)
        .reverse()
        .map((slot) => ({ ...slot, chapter: 'Κεφάλαιο' })),
      { id: 'empty' },
      { id: 'lost', itemId: 'lost' },
    ],
  }))
  mkdirSync(join(folder, 'studio/overrides/sudoku'), { recursive: true })
  const override = { game: 'sudoku', itemId: 'garden-path', tier: 'skilled', note: 'Slow to open.' }
  writeFileSync(join(folder, 'studio/overrides/sudoku/garden-path.json'), JSON.stringify(override))
  writeFileSync(
    join(folder, 'studio/games/sudoku/items.jsonl'),
    SAMPLE_ITEMS.map((item) => JSON.stringify({ ...item, class: 'curated' })).join('\n'),
  )
  const { status, stderr } = sudoku(`book ${folder} --out ${folder}/book.pdf`)
  const { pages, puzzles } = readPdf(readFileSync(`${folder}/book.pdf`))
  expect([status, stderr]).toEqual([
    1,
    'warning: slot 4: An empty slot is left out.\nerror: slot 5: Left out. There is no puzzle “lost”.\n',
  ])
  expect(digitsOf(puzzles)).toEqual(givens)
  expect(puzzles.map(({ above }) => above[1])).toEqual(['Skilled', 'Novice', 'Skilled'])
  expect([pages[1].words.at(-1), pages[2].words[0]]).toEqual(['From Novice to Ultimate', 'Κεφάλαιο'])
})

test.each([
  ['book - --per-page 3', 'Choose 1, 2, 4 or 6'],
  ['book - --title 数独', 'which the book’s font lacks'],
  ['book - --track main', 'Only a project has tracks'],
  ['schedule - --from 2027-02-29', 'Give a date on the calendar'],
  ['schedule - --from 2027-03-01 --week novice,expert', 'This names 2 tiers'],
  ['schedule - --from 2027-03-01 --exclude-track main', 'Name its folder with --project'],
  ['schedule public/data --from 2027-03-01 --exclude-track mian', 'Give --exclude-track "main"'],
])('%s is refused, and writes nothing', (args, message) => {
  const out = join(scratchFolder(), 'out')
  const { status, stdout, stderr } = sudoku(`${args} --out ${out}`, LINES)
  expect([status, stdout, existsSync(out)]).toEqual([2, '', false])
  expect(stderr).toContain(message)
})

test.each(['csv', 'json'])('a calendar saved as %s keeps its puzzles out of the next', (format) => {
  const out = join(scratchFolder(), `first.${format}`)
  const first = sudoku(`schedule - --from 2027-03-01 --days 3 --week expert --json --out ${out}`, LINES)
  const [{ solution, score }] = sudoku('rate - --json', PUZZLES.expert).json().results
  expect(first.json().results).toMatchObject([
    { date: '2027-03-01', puzzle: PUZZLES.expert, solution, tier: 'expert', score },
  ])
  expect([first.status, first.json().missing]).toEqual([
    1,
    [{ tier: 'expert', count: 2, dates: ['2027-03-02', '2027-03-03'] }],
  ])
  const next = sudoku(
    `schedule - --from 2027-04-01 --days 5 --json --exclude ${out}`,
    Object.values(PUZZLES).map(transposed).join('\n'),
  )
  expect([next.status, next.json().results.filter(({ tier }) => tier !== 'expert').length]).toEqual([0, 5])
  if (format === 'csv') expect(next.stderr).toContain('line 3 and line 4: This excludes nothing')
})

test('a project’s saved calendar, and its tracks, exclude puzzles', () => {
  const { folder, givens } = project()
  const fromFile = sudoku(
    `schedule - --from 2027-03-01 --days 1 --json --project ${folder} --exclude-track main`,
    [...givens.map(transposed), FEW_CLUES].join('\n'),
  )
  expect(fromFile.json().results.map(({ puzzle }) => puzzle)).toEqual([FEW_CLUES])

  cpSync('tests/frozen/sudoku-calendar-1.json', join(folder, 'studio/calendars/sudoku.json'))
  const { results, missing } = sudoku(`schedule ${folder} --from 2027-03-01 --json`).json()
  expect(results.map(({ tier }) => tier)).toEqual(Object.keys(PUZZLES))
  expect(results.filter(({ puzzle }) => givens.includes(puzzle))).toEqual([])
  expect(missing).toEqual([{ tier: 'ultimate', count: 1, dates: ['2027-03-07'] }])

  const again = () => sudoku(`schedule ${folder} --from 2027-03-01`)
  const track = join(folder, 'studio/games/sudoku/tracks/main.json')
  writeFileSync(track, '{')
  expect(again()).toMatchObject({ status: 2, stdout: '' })
  rmSync(track)
  expect(again().stderr).toContain('The excluded track “main” has been deleted, so its puzzles can appear')
  writeFileSync(join(folder, 'studio/calendars/sudoku.json'), '{"version": 1}')
  expect(again()).toMatchObject({ status: 2, stdout: '' })
})

test('a puzzle that the page has exported comes on its own date, or not at all', () => {
  const { folder } = project()
  cpSync('tests/frozen/sudoku-calendar-exported-1.json', join(folder, 'studio/calendars/sudoku.json'))
  const { results } = sudoku(`schedule ${folder} --from 2027-03-01 --days 18 --json`).json()
  const datesOf = (title) => results.filter(({ name }) => name === title).map(({ date }) => date)
  expect([results.length, datesOf('First light'), datesOf('Two of a kind')]).toEqual([17, ['2027-03-08'], []])
})

test('the table sets a puzzle to the left, since its dots make it no number', () => {
  const { stdout } = sudoku('schedule - --from 2027-03-01 --days 1', PUZZLES.expert)
  expect(stdout).toMatch(/^Date +Day +Tier +Score {2}Puzzle\n/)
})
