import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { applyEdit } from '#project/edit'
import { saveModel } from '#project/edits/games'
import { addItems, setContent } from '#project/edits/items'
import { emptyProject, keyOf } from '#project/project'
import { Measurer } from '#workers/measurer'
import { RatingQueue } from '#workers/rating-queue'
import { engine } from '../tiny-game/engine/engine'
import { game } from '../tiny-game/game'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

const CALL_MS = 10
const FAULTS = { crash: new Error('Out of memory'), hang: new DOMException('Too long', 'TimeoutError') }

/** A project of words with one worker, which crashes on "crash" and runs out of time on "hang". */
function studio(words, changes = {}) {
  const calls = []
  const stored = []
  const news = []
  const measurer = new Measurer((_rubric, contents, options) => {
    const batch = contents.map(({ word }) => word)
    calls.push({ batch, ...options })
    return new Promise((resolve, reject) => {
      options.signal.addEventListener('abort', () => reject(new DOMException('Cancelled', 'AbortError')))
      const fault = batch.map((word) => FAULTS[word]).find(Boolean)
      const answer = { measurements: contents.map((content) => engine.measure(content)), ms: 0 }
      setTimeout(() => (fault ? reject(fault) : resolve(answer)), CALL_MS)
    })
  }, 1)
  measurer.connect([], (fresh) => stored.push(...fresh.map(([, { metrics }]) => metrics.letters)))
  let project = emptyProject([{ ...game, ...changes }], 'Test')
  const queue = new RatingQueue(project, measurer, (latest) => news.push(latest))
  const edit = (change) => queue.follow((project = applyEdit(project, change).project))
  const item = (id) => project.items.get(keyOf(game.id, id))
  const items = words.map((word) => ({ id: word, name: word, content: { word } }))
  edit((draft) => addItems(draft, game.id, items))
  return {
    calls,
    stored,
    news,
    edit,
    hurry: (id) => queue.hurry(item(id)),
    respell: (id, word) => edit((draft) => setContent(draft, keyOf(game.id, id), { word })),
    ratingOf: (id) => queue.ratingOf(item(id)),
    batches: () => calls.map(({ batch }) => batch.join(' ')),
  }
}

test('an import is measured in the background, in batches that grow, and the count of what waits falls to zero', async () => {
  const words = ['a', 'bb', 'ccc', 'dddd', 'eeeee', 'ffffff']
  const { calls, news, batches, ratingOf } = studio(words)
  expect([news, ratingOf('a')]).toEqual([[{ pending: 6, ratingsChanged: false }], undefined])
  await vi.runAllTimersAsync()
  expect(batches()).toEqual(['a', 'bb ccc dddd eeeee', 'ffffff'])
  expect(calls.map(({ priority }) => priority)).toEqual(['background', 'background', 'background'])
  expect(words.map((word) => ratingOf(word).score)).toEqual([5, 10, 15, 20, 25, 30])
  expect(news.at(-1)).toEqual({ pending: 0, ratingsChanged: true })
})

test('an item that is looked at goes first, and is measured once', async () => {
  const { calls, hurry, batches } = studio(['a', 'bb', 'ccc'])
  hurry('ccc')
  hurry('ccc')
  await vi.runAllTimersAsync()
  expect([batches(), calls[1].priority]).toEqual([['a', 'ccc', 'bb'], 'urgent'])
})

test('an edit is urgent and cancels the one before it, and going back measures nothing', async () => {
  const { calls, respell, ratingOf } = studio(['cat'])
  await vi.runAllTimersAsync()
  respell('cat', 'cart')
  respell('cat', 'carts')
  await vi.runAllTimersAsync()
  expect(ratingOf('cat').score).toBe(25)
  respell('cat', 'cat')
  await vi.runAllTimersAsync()
  expect(ratingOf('cat').score).toBe(15)
  expect(calls.map(({ batch, priority, signal }) => [batch[0], priority, signal.aborted])).toEqual([
    ['cat', 'urgent', false],
    ['cart', 'urgent', true],
    ['carts', 'urgent', false],
  ])
})

test.each([
  ['only scores again', () => null, 1],
  ['measures again if the engine reads it', (model) => model.maxLetters, 2],
])('a change to the model %s', async (_name, measureSettings, callCount) => {
  const { calls, edit, ratingOf } = studio(['cat'], { measureSettings })
  await vi.runAllTimersAsync()
  edit((draft) => saveModel(draft, game.id, { ...game.bundledModel, maxLetters: 10 }))
  await vi.runAllTimersAsync()
  expect([ratingOf('cat').score, calls.length]).toEqual([30, callCount])
})

test('content that crashes twice is undecided and is not stored, and the rest of its batch is measured', async () => {
  const { stored, batches, ratingOf } = studio(['a', 'bb', 'crash'])
  await vi.runAllTimersAsync()
  expect(batches()).toEqual(['a', 'bb crash', 'bb', 'crash'])
  expect([ratingOf('crash').verdict, stored]).toEqual(['undecided', [1, 2]])
})

test('under a deadline items go one at a time, and one that is stopped is neither tried again nor stored', async () => {
  const { calls, stored, batches, ratingOf } = studio(['a', 'hang', 'ccc'], { deadlineMs: 5000 })
  await vi.runAllTimersAsync()
  expect([batches(), calls[1].timeoutMs, stored]).toEqual([['a', 'hang', 'ccc'], 6000, [1, 3]])
  expect(ratingOf('hang')).toMatchObject({ verdict: 'undecided', summary: expect.stringContaining('5 s') })
})
