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
const SCRIPTED = { needsSandbox: () => true, scriptOf: () => ({ source: '', hash: 'theirs' }) }

/** A project of words with one worker, which crashes on "crash" and never answers for "hang". */
function studio(words, changes = {}) {
  const calls = []
  const stored = []
  const news = []
  const allowed = new Set()
  const measurer = new Measurer(
    (_rubric, contents, options) => {
      const batch = contents.map(({ word }) => word)
      calls.push({ batch, ...options })
      return new Promise((resolve, reject) => {
        options.signal.addEventListener('abort', () => reject(new DOMException('Cancelled', 'AbortError')))
        if (batch.includes('hang')) return
        const fault = batch.includes('crash') && new Error('Out of memory')
        const answer = { measurements: contents.map((content) => engine.measure(content)), ms: 0 }
        setTimeout(() => (fault ? reject(fault) : resolve(answer)), CALL_MS)
      })
    },
    1,
    (script) => !script || allowed.has(script.hash),
  )
  measurer.connect([], (fresh) => stored.push(...fresh.map(([, { metrics }]) => metrics.letters)))
  let project = emptyProject(
    [
      { ...game, ...changes },
      { ...game, id: 'other' },
    ],
    'Test',
  )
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
    allow: (hash) => {
      allowed.add(hash)
      queue.reconsider()
    },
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

test('a script measures nothing until it is allowed, and then one item at a time', async () => {
  const { allow, stored, batches, ratingOf } = studio(['a', 'bb', 'ccc'], SCRIPTED)
  allow('another')
  await vi.runAllTimersAsync()
  expect([batches(), stored]).toEqual([[], []])
  expect(ratingOf('a')).toMatchObject({ verdict: 'undecided', awaitsScript: true })
  allow('theirs')
  await vi.runAllTimersAsync()
  expect([batches(), ratingOf('a').score]).toEqual([['a', 'bb', 'ccc'], 5])
})

test('a script that hangs holds up no other game', async () => {
  const { allow, edit, stored } = studio(['hang', 'a', 'bb'], SCRIPTED)
  allow('theirs')
  const items = ['one', 'four', 'seven'].map((word) => ({ id: word, name: word, content: { word } }))
  edit((draft) => addItems(draft, 'other', items))
  await vi.runAllTimersAsync()
  expect(stored).toEqual([3, 4, 5])
})
