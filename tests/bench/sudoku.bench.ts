import { spawnSync } from 'node:child_process'
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { seededRandom } from '#core/random'
import { unwrap } from '#core/result'
import { median } from '#core/statistics/summary'
import { canonicalForm } from '#games/sudoku/engine/canonical'
import { contractOf } from '#games/sudoku/engine/contract'
import { engine } from '#games/sudoku/engine/engine'
import { solutionOf } from '#games/sudoku/engine/generator/clues'
import { generatePuzzle } from '#games/sudoku/engine/generator/generate'
import { CELLS, makeDigits, parseDigits } from '#games/sudoku/engine/grid'
import { shuffled } from '#games/sudoku/engine/isomorph'
import { refit } from '#games/sudoku/engine/refit'
import { BUNDLED_MODEL } from '#games/sudoku/game'
import { hasOutsideData, NO_OUTSIDE_DATA, outsideData } from '../conformance/outside-data'
import { inBrowser } from './browser'
import { reportTime } from './calibration'
import { peakMegabytesIn, withPeakMemory } from './peak-memory'
import { cpuMs, report, skip } from './report'

const FULL_RATE = ['dist/cli/main.js', 'sudoku', 'rate', '-']
const RATE = [...FULL_RATE, '--tier-only']
const QQWING = ['qqwing', '--solve', '--stats', '--csv']
const RACES = [
  { set: 'learning-curve.sdm', copies: 5, share: 2.2, fullShare: 0.25 },
  { set: '17-clue.sdm', copies: 5, share: 1.3 },
  { set: 'top1465.sdm', copies: 1, share: 0.2 },
]

const isInstalled = (program) => !spawnSync(program, ['--version']).error
/** Node compiles and collects garbage on other threads, so only pinning makes it one core. */
const ONE_CORE = isInstalled('taskset') ? ['taskset', '-c', '0'] : []

function runOn(file, [program, ...args]) {
  const input = openSync(file, 'r')
  // Each run fills an empty cache, as a user's first does.
  const env = { ...process.env, XDG_CACHE_HOME: mkdtempSync(`${file}.cache-`) }
  const started = performance.now()
  const { status, stderr } = spawnSync(program, args, {
    stdio: [input, 'ignore', 'pipe'],
    encoding: 'utf8',
    env,
  })
  const seconds = (performance.now() - started) / 1000
  closeSync(input)
  if (status !== 0) throw new Error(`${program} exited with ${status}: ${stderr}`)
  return { seconds, stderr }
}

function race(folder) {
  const random = seededRandom('labels')
  for (const { set, copies, share, fullShare } of RACES) {
    const lines = readFileSync(outsideData('sudoku', set), 'utf8').trim()
    const relabelled = Array.from({ length: copies }, () => {
      const labels = random.shuffled('123456789'.split(''))
      return lines.replace(/[1-9]/g, (digit) => labels[digit - 1])
    })
    const file = join(folder, set)
    writeFileSync(file, `${relabelled.join('\n')}\n`)
    const rounds = [1, 2].map(() =>
      [QQWING, [process.execPath, ...RATE]].map((command) => runOn(file, [...ONE_CORE, ...command]).seconds),
    )
    const [theirs, ours] = [0, 1].map((runner) => Math.min(...rounds.map((round) => round[runner])))
    report(`${set}: rate --tier-only, whole process`, (lines.split('\n').length * copies) / ours, 'a second')
    report(`${set}: share of qqwing’s speed`, theirs / ours, '×', { atLeast: share })
    if (!fullShare) continue
    const full = runOn(file, [...ONE_CORE, process.execPath, ...FULL_RATE, '--json']).seconds
    report(`${set}: a full rating’s share of qqwing’s speed`, theirs / full, '×', { atLeast: fullShare })
  }
}

/** Returns the puzzles, for the benchmarks that need many. */
function generate() {
  const contract = contractOf(BUNDLED_MODEL.contract)
  return contract.tiers.flatMap(({ id: tier, label }) => {
    const made = []
    const times = Array.from({ length: 9 }, (_, seed) =>
      cpuMs(() => made.push(unwrap(generatePuzzle({ tier, seed: String(seed) }, contract)))),
    )
    if (tier === 'ultimate')
      reportTime(`generate ${label}, median of 9`, median(times), 'CPU ms', { atMost: 5000 })
    else reportTime(`generate ${label}, slowest of 9`, Math.max(...times), 'CPU ms', { atMost: 1000 })
    return made
  })
}

function disguises(puzzles, count) {
  const random = seededRandom('disguises')
  return Array.from({ length: count }, (_, at) =>
    makeDigits(shuffled(parseDigits(puzzles[at % puzzles.length].givens), random)),
  )
}

/** An import would take disguises for repeats, so these differ by a few more clues. */
function variations(puzzles, count) {
  const random = seededRandom('variations')
  const found = new Set()
  while (found.size < count) {
    const givens = parseDigits(random.pick(puzzles).givens)
    const solution = solutionOf(givens)
    for (const cell of random.shuffled(CELLS).slice(0, 6)) givens[cell] = solution[cell]
    found.add(canonicalForm(makeDigits(givens)))
  }
  return [...found]
}

function peakMegabytes(file) {
  return peakMegabytesIn(runOn(file, [process.execPath, ...withPeakMemory([...RATE, '--json'])]).stderr)
}

function memory(folder, text) {
  const [short, long] = [1, 4].map((copies) => {
    const file = join(folder, `${copies}.sdm`)
    writeFileSync(file, text.repeat(copies))
    return peakMegabytes(file)
  })
  report('peak memory rating 50,000 puzzles', short, 'MB')
  report('peak memory for 200,000, against 50,000', long / short, '×', { atMost: 1.3 })
}

async function inThePage(text) {
  await inBrowser(async (page) => {
    page.setDefaultTimeout(180_000)
    await page.goto('/#/sudoku')
    await page.getByRole('button', { name: 'Import puzzles' }).click()
    await page.evaluate(() => {
      globalThis.pauses = []
      new PerformanceObserver((list) =>
        globalThis.pauses.push(...list.getEntries().map(({ duration }) => duration)),
      ).observe({ type: 'longtask' })
    })
    await page
      .getByLabel('Or choose files')
      .setInputFiles({ name: 'many.sdm', mimeType: 'text/plain', buffer: Buffer.from(text) })
    const started = performance.now()
    await page.getByRole('button', { name: 'Add 50,000 puzzles' }).click()
    const measuring = page.getByText(/^Measuring/).first()
    await measuring.waitFor()
    await measuring.waitFor({ state: 'hidden' })
    report('import and rate 50,000 puzzles in the page', (performance.now() - started) / 1000, 's')
    const longest = Math.max(0, ...(await page.evaluate(() => globalThis.pauses)))
    reportTime('longest pause of the page meanwhile', longest, 'ms', { atMost: 1000 })
  })
}

export async function run() {
  const folder = mkdtempSync(join(tmpdir(), 'sudoku-bench-'))
  try {
    if (!hasOutsideData) skip(NO_OUTSIDE_DATA)
    else if (!isInstalled('qqwing')) skip('qqwing is not installed')
    else race(folder)
    if (hasOutsideData) {
      const { crossValidatedSpearman } = unwrap(
        refit(readFileSync(outsideData('sudoku', 'human-times.csv')), BUNDLED_MODEL),
      )
      report('score against people’s times, cross-validated', crossValidatedSpearman, 'Spearman', {
        atLeast: 0.63,
      })
    }
    const puzzles = generate()
    const mixed = disguises(puzzles, 540)
    report(
      'full rating, six tiers in equal shares',
      cpuMs(() => mixed.forEach((givens) => engine.measure({ givens }, BUNDLED_MODEL))) / mixed.length,
      'ms CPU',
    )
    const easy = `${variations(puzzles.slice(0, 18), 50_000).join('\n')}\n`
    memory(folder, easy)
    await inThePage(easy)
  } finally {
    rmSync(folder, { recursive: true })
  }
}
