import { readFileSync } from 'node:fs'
import { describe, expect, test, vi } from 'vitest'
import { hashOf } from '#core/hash'
import { seededRandom } from '#core/random'
import { rate, rubricOf } from '#core/rating'
import { fail, ok } from '#core/result'
import { game as levels } from '#games/levels/game'
import { generator as levelGenerator } from '#games/levels/ui/generator'
import { game as mystery } from '#games/mystery/game'
import { generator as caseGenerator } from '#games/mystery/ui/adding/generator'
import { makeDigits, parseDigits } from '#games/sudoku/engine/grid'
import { shuffled } from '#games/sudoku/engine/isomorph'
import { game as sudoku } from '#games/sudoku/game'
import { generator as puzzleGenerator } from '#games/sudoku/ui/adding/generator'
import { distinctEntries, isSameRequest, partsOf, shownOf } from '#ui/features/generate/batch'
import { makeDrafts, parseDrafts } from '#ui/features/generate/draft'
import { defaultGenerator, generateDistinct, generateInParallel } from '#ui/features/generate/generators'
import { runBatch } from '#ui/features/generate/runBatch'

vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }))
// The real tasks, on this thread.
vi.mock('#workers/pool', async () => {
  const { formats } = await import('#app/formats')
  const modules = {
    engine: await import('#workers/tasks/engine'),
    levels: await import('#games/levels/tasks'),
    mystery: await import('#games/mystery/tasks'),
    sudoku: await import('#games/sudoku/tasks'),
  }
  return {
    WORKER_COUNT: 2,
    tasksOf: (module) => ({
      run: async (name, input) =>
        modules[module][name](
          input,
          () => {},
          async () => formats,
        ),
    }),
  }
})
vi.mock('#games/sudoku/ui/adding/addPuzzles', () => ({ addPuzzles: vi.fn() }))

const itemOf = (content) => ({ id: content, name: content, content })
const after = (ms, value) => new Promise((resolve) => setTimeout(resolve, ms, value))

async function batchOf(
  game,
  generator,
  request,
  { library = [], earlier, signal = new AbortController().signal } = {},
) {
  const rubric = rubricOf(game, game.bundledModel)
  const held = new Set(library.map(({ content }) => (generator.contentKey ?? hashOf)(content)))
  let entries
  const context = {
    rubric,
    library,
    held,
    earlier,
    signal,
    onProgress() {},
    onEntries: (now) => (entries = now),
  }
  const problems = await runBatch(generator, request, context).catch((error) => {
    if (!signal.aborted) throw error
  })
  const found = distinctEntries(partsOf(request, rubric.ladder), entries, held).flat()
  return { entries, found, problems, items: found.map(({ item }) => item) }
}

/** Each tier's series is a word, and each item a letter. It fails past the end of the word. */
const spelling = (words) => ({
  generate: ({ tier, count }, series) =>
    generateInParallel(count, series, (position) =>
      after(
        position % 2 ? 0 : 2,
        words[tier][position] ? ok(itemOf(words[tier][position])) : fail({ cause: 'No' }),
      ),
    ),
})
const wordOf = ({ items }) => items.map(({ id }) => id).join('')

describe('generateInParallel', () => {
  test('starts nothing after a failure, and keeps what was under way', async () => {
    const made = []
    const generateOne = vi.fn((index) =>
      index === 0 ? after(1, fail({ cause: 'No' })) : after(10, ok(itemOf('b'))),
    )
    const problems = await generateInParallel(
      9,
      { first: 0, onItem: (index) => made.push(index) },
      generateOne,
    )
    expect([problems, made]).toEqual([[{ cause: 'No' }], [1]])
    expect(generateOne).toHaveBeenCalledTimes(2)
  })
})

describe('generateDistinct', () => {
  /** Later seeds finish first. A seed without an entry fails. */
  async function run(count, contents) {
    const made = []
    let delay = 20
    const problems = await generateDistinct(
      { seed: 's', count },
      { first: 0, onItem: (_, { content }) => made.push(content) },
      (seed) => after((delay /= 2), contents[seed] ? ok(itemOf(contents[seed])) : fail({ cause: seed })),
      (item, earlier) => earlier.some(({ content }) => content === item.content),
    )
    return [made.join(''), problems[0]?.cause]
  }

  test.each([
    ['accepts in order', { 's-1': 'a', 's-2': 'b', 's-3': 'c' }, 'abc', undefined],
    ['makes a repeat again', { 's-1': 'a', 's-2': 'a', 's-2-2': 'b', 's-3': 'c' }, 'abc', undefined],
    ['ends at the first failure', { 's-1': 'a', 's-3': 'c' }, 'a', 's-2'],
    [
      'gives up after three repeats',
      { 's-1': 'a', 's-2': 'a', 's-2-2': 'a', 's-2-3': 'a', 's-2-4': 'b' },
      'a',
      'The generator kept repeating what the library has',
    ],
  ])('%s', async (_, contents, made, cause) => {
    expect(await run(3, contents)).toEqual([made, cause])
  })
})

describe('runBatch', () => {
  test.each([
    ['makes each tier, from the easiest up', { expert: 1, novice: 2 }, '', 'abx'],
    ['replaces a repeat within a tier', { novice: 3 }, '', 'abc'],
    ['replaces a repeat of another tier', { novice: 2, skilled: 2 }, '', 'abmn'],
    ['replaces what the library holds', { novice: 2, skilled: 0, expert: 2 }, 'acy', 'bdxz'],
  ])('%s', async (_, mix, held, made) => {
    const generator = spelling({ novice: 'abacd', skilled: 'bmn', expert: 'xyz' })
    const batch = await batchOf(sudoku, generator, { mix }, { library: held.split('').map(itemOf) })
    expect([wordOf(batch), batch.problems]).toEqual([made, []])
  })

  test('a tier that falls short is named, and the others are still made', async () => {
    const batch = await batchOf(sudoku, spelling({ novice: 'a', expert: 'x' }), {
      mix: { novice: 2, expert: 1 },
    })
    expect([wordOf(batch), batch.problems]).toEqual(['ax', [{ place: 'Novice', cause: 'No' }]])
  })

  test('a generator that only repeats itself is given up', async () => {
    const batch = await batchOf(sudoku, spelling({ novice: 'a'.repeat(99) }), { tier: 'novice', count: 2 })
    expect([wordOf(batch), batch.problems[0].cause]).toEqual(['a', 'The generator kept repeating itself'])
  })

  test('a cancelled batch keeps what it has, and is completed as if it had never stopped', async () => {
    const cancel = new AbortController()
    async function generate(_, { onItem }) {
      onItem(3, itemOf('d'))
      onItem(1, itemOf('b'))
      cancel.abort()
      onItem(0, itemOf('a'))
    }
    const request = { tier: 'novice', count: 5 }
    const cut = await batchOf(sudoku, { generate }, request, { signal: cancel.signal })
    expect(wordOf(cut)).toBe('bd')
    const whole = await batchOf(sudoku, spelling({ novice: 'a?c?ef' }), request, { earlier: cut.entries })
    expect(wordOf(whole)).toBe('abcde')
  })

  test('a failure is reported, and stops the work that is left', async () => {
    let signal
    async function generate(_, context) {
      signal = context.signal
      return [{ cause: 'No' }]
    }
    expect((await batchOf(mystery, { generate }, { count: 1 })).problems).toEqual([{ cause: 'No' }])
    expect(signal.aborted).toBe(true)
  })
})

test.each([
  [{ seed: '2' }, false],
  [{ count: 7 }, false],
  [{ tier: 'expert' }, false],
  [{ technique: 'X_WING' }, false],
  [{ mix: { novice: 6, expert: 1 } }, false],
  [{ mix: { novice: 6, expert: 0 } }, true],
  [{ technique: undefined, only: false, mechanics: [] }, true],
])('with %j the settings are the same: %s', (change, isSame) => {
  const request = { tier: 'novice', seed: '1', count: 6 }
  expect(isSameRequest(request, { ...request, ...change }, sudoku.ladder(sudoku.bundledModel))).toBe(isSame)
})

test.each([
  [[130], 100],
  [[80, 20], 100],
  [[40, 40, 25, 15], 90],
])('of %j, %i are shown, with some of each tier', (counts, length) => {
  const shown = shownOf(counts.map((count, tier) => Array(count).fill(tier)))
  expect([shown.length, new Set(shown).size]).toEqual([length, counts.length])
})

describe('stored drafts', () => {
  const text = readFileSync('tests/frozen/generate-drafts-1.json', 'utf8')

  test('open whole, and are stored whole', () => {
    expect(parseDrafts(makeDrafts(parseDrafts(text)))).toEqual(JSON.parse(text))
  })

  test('a batch too large to store keeps what it takes to make it again', () => {
    const [{ batch }] = Object.values(parseDrafts(text))
    const [stored] = Object.values(parseDrafts(makeDrafts(parseDrafts(text), 10)))
    expect(stored.batch).toMatchObject({ ...batch, entries: [], running: true })
  })

  test.each(['', '[]', '{"a":{"request":7}}'])('the damaged text %j gives none', (damaged) => {
    expect(parseDrafts(damaged)).toEqual({})
  })
})

describe('generators', () => {
  test('an engine alone makes a batch, and passes over what the library holds', async () => {
    const request = { tier: 'novice', seed: '7', count: 2 }
    const first = await batchOf(sudoku, defaultGenerator, request)
    expect(first.items.map(({ source }) => source.seed)).toEqual(['7-1', '7-2'])
    const again = await batchOf(sudoku, defaultGenerator, request, { library: first.items.slice(1) })
    expect(again.items.map(({ source }) => source.seed)).toEqual(['7-1', '7-3'])
  })

  test('a puzzle that the library holds in disguise is replaced', async () => {
    const request = { tier: 'novice', seed: '7', count: 2 }
    const [{ content }] = (await batchOf(sudoku, puzzleGenerator, request)).items
    const givens = makeDigits(shuffled(parseDigits(content.givens), seededRandom('disguise')))
    const { items } = await batchOf(sudoku, puzzleGenerator, request, { library: [itemOf({ givens })] })
    expect(items.map(({ source }) => source.number)).toEqual([2, 3])
  })

  test('the seeds of cases count up past those that the library holds', async () => {
    const request = { tier: 'tutorial', seed: '5', count: 2 }
    const library = (await batchOf(mystery, caseGenerator, request)).items.slice(1)
    const { items } = await batchOf(mystery, caseGenerator, { ...request, count: 3 }, { library })
    expect(items.map(({ source }) => source.seed)).toEqual([5, 7, 8])
  })

  test('a level needs the chosen mechanic', async () => {
    const request = { tier: 'easy', seed: '1', count: 1, mechanics: ['tunnel'], only: true }
    const [item] = (await batchOf(levels, levelGenerator, request)).items
    const measurement = (await levels.loadEngine()).measure(item.content, levels.bundledModel)
    const rating = rate(rubricOf(levels, levels.bundledModel), measurement)
    expect(item).toMatchObject({ class: 'generated', source: { kind: 'generator', seed: '1-1' } })
    expect([rating.tier, rating.mechanics, item.focus]).toEqual(['easy', ['tunnel'], ['tunnel']])
  })

  test.each([
    ['expert', ['X_WING']],
    ['novice', undefined],
  ])('a technique counts only under a tier that has it: %s', async (tier, focus) => {
    const { items } = await batchOf(sudoku, puzzleGenerator, {
      tier,
      seed: 's',
      count: 1,
      technique: 'X_WING',
    })
    expect(items).toMatchObject([
      { focus, source: { generator: 'sudoku', tier, seed: 's', symmetry: 'none', number: 1 } },
    ])
  })

  test.each([
    ['device_contradiction', 'Device contradiction'],
    ['scene_presence', 'Self-contradiction'],
  ])('a case has the chosen signal if its tier has it: %s', async (signal, shown) => {
    const request = { tier: 'standard', seed: '700', count: 1, signal }
    const [{ item, caption }] = (await batchOf(mystery, caseGenerator, request)).found
    expect(item.source).toEqual({ generator: 'mystery', tier: 2, seed: 700 })
    expect(caption).toContain(shown)
  })
})
