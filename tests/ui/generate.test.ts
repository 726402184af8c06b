import { describe, expect, test, vi } from 'vitest'
import { rubricOf } from '#core/rating'
import { fail, ok } from '#core/result'
import { game as levels } from '#games/levels/game'
import { generator as levelGenerator } from '#games/levels/ui/generator'
import { game as mystery } from '#games/mystery/game'
import { generator as caseGenerator } from '#games/mystery/ui/adding/generator'
import { game as sudoku } from '#games/sudoku/game'
import { generator as puzzleGenerator } from '#games/sudoku/ui/adding/generator'
import {
  defaultGenerator,
  generateDistinct,
  generateInParallel,
  newItems,
  runBatch,
} from '#ui/features/generate/batch'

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
vi.mock('#games/sudoku/ui/adding/addPuzzles', () => ({ addPuzzles: vi.fn(), gridOf: vi.fn() }))

const itemOf = (content) => ({ id: content, name: content, content })
const after = (ms, value) => new Promise((resolve) => setTimeout(resolve, ms, value))

async function batchOf(
  game,
  generator,
  request,
  { library = [], signal = new AbortController().signal } = {},
) {
  const context = { rubric: rubricOf(game, game.bundledModel), library, signal, onProgress() {} }
  let batch
  await runBatch(generator, request, context, (now) => (batch = now)).catch((error) => {
    if (!signal.aborted) throw error
  })
  return batch
}

describe('generateInParallel', () => {
  test('starts nothing after a failure, and keeps what was under way', async () => {
    const made = []
    const generateOne = vi.fn((index) =>
      index === 0 ? after(1, fail({ cause: 'No' })) : after(10, ok(itemOf('b'))),
    )
    const problems = await generateInParallel(9, async (index) => made.push(index), generateOne)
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
      async (_, { content }) => made.push(content),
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
  test('rates only the first hundred of a large batch', async () => {
    const { items, candidates } = await batchOf(mystery, caseGenerator, {
      tier: 'tutorial',
      seed: '1',
      count: 130,
    })
    expect(items.map(({ source }) => source.seed)).toEqual(Array.from({ length: 130 }, (_, at) => at + 1))
    expect(candidates.map(({ item }) => item)).toEqual(items.slice(0, 100))
  })

  test('a cancelled batch keeps what it has, in order', async () => {
    const cancel = new AbortController()
    async function generate(_, { onItem }) {
      await onItem(3, itemOf('d'))
      await onItem(1, itemOf('b'))
      cancel.abort()
      await onItem(0, itemOf('a'))
    }
    const { items } = await batchOf(mystery, { generate }, {}, { signal: cancel.signal })
    expect(items.map(({ id }) => id)).toEqual(['b', 'd'])
  })

  test('a failure is reported, and stops the work that is left', async () => {
    let signal
    async function generate(_, context) {
      signal = context.signal
      return [{ cause: 'No' }]
    }
    expect((await batchOf(mystery, { generate }, {})).problems).toEqual([{ cause: 'No' }])
    expect(signal.aborted).toBe(true)
  })
})

test('newItems leaves out repeats and what the library holds', () => {
  const items = ['a', 'b', 'b', 'C'].map(itemOf)
  expect(newItems(items, [itemOf('a')])).toEqual(['b', 'C'].map(itemOf))
  expect(newItems(items, [itemOf('c')], (content) => content.toLowerCase())).toEqual(['a', 'b'].map(itemOf))
})

describe('generators', () => {
  test('an engine alone makes a batch, and passes over what the library holds', async () => {
    const request = { tier: 'novice', seed: '7', count: 2 }
    const first = await batchOf(sudoku, defaultGenerator, request)
    expect(first.items.map(({ source }) => source.seed)).toEqual(['7-1', '7-2'])
    const again = await batchOf(sudoku, defaultGenerator, request, { library: first.items.slice(1) })
    expect(again.items.map(({ source }) => source.seed)).toEqual(['7-1', '7-2-2'])
  })

  test('a level needs the chosen mechanic', async () => {
    const request = { tier: 'easy', seed: '1', count: 1, mechanics: ['tunnel'], only: true }
    const [{ item, rating }] = (await batchOf(levels, levelGenerator, request)).candidates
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
    const [{ item, caption }] = (await batchOf(mystery, caseGenerator, request)).candidates
    expect(item.source).toEqual({ generator: 'mystery', tier: 2, seed: 700 })
    expect(caption).toContain(shown)
  })
})
