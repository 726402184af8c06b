import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { applyEdit } from '#project/edit'
import { addItems } from '#project/edits/items'
import { measureProject, measureWithin, wasOverdue } from '#project/measure'
import { emptyProject, rubricIn } from '#project/project'
import { engine } from '../tiny-game/engine/engine'
import { game } from '../tiny-game/game'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

async function rateWords(words, measure, deadlineMs) {
  const slow = { ...game, deadlineMs, loadEngine: async () => ({ ...engine, measure }) }
  const items = words.map((word) => ({ id: word, name: word, content: { word } }))
  const { project } = applyEdit(emptyProject([slow], 'Test'), (draft) => addItems(draft, game.id, items))
  const measuring = measureProject(project)
  await vi.runAllTimersAsync()
  return [...project.items.values()].map(await measuring)
}

/** Takes a second for each letter, and notes the words that it was told to stop at. */
function slowly(stopped) {
  return (content, _model, deadline) =>
    new Promise((resolve, reject) => {
      setTimeout(() => resolve(engine.measure(content)), 1000 * content.word.length)
      deadline?.addEventListener('abort', () => {
        stopped.push(content.word)
        reject(new Error('Stopped'))
      })
    })
}

test('an engine may answer later, and with no deadline it takes as long as it needs', async () => {
  expect(await rateWords(['caterpillar'], slowly([]), undefined)).toMatchObject([{ score: 55, tier: 'hard' }])
})

test('past the deadline an item is undecided and transient, its engine is stopped, and the next is measured', async () => {
  const stopped = []
  const [late, prompt] = await rateWords(['caterpillar', 'cat'], slowly(stopped), 5000)
  expect(late).toMatchObject({
    verdict: 'undecided',
    transient: true,
    summary: expect.stringContaining('5 s'),
  })
  expect([late.score, prompt.score, stopped]).toEqual([undefined, 15, ['caterpillar']])
})

test('an overdue engine fails its task, so that its worker is not used again', async () => {
  const measuring = measureWithin(5000, { measure: () => new Promise(() => {}) }, {}, {}).catch(wasOverdue)
  await vi.runAllTimersAsync()
  expect(await measuring).toBe(true)
})

test('two games of one type can differ in noun and mechanics', () => {
  const type = { ...game, noun: (model) => model.noun, mechanics: (model) => model.mechanics }
  const { project } = applyEdit(emptyProject([type], 'Test'), (draft) => {
    for (const noun of ['verb', 'name']) {
      const model = { ...game.bundledModel, noun, mechanics: [{ id: noun, label: noun }] }
      draft.put('games', noun, { id: noun, type: game.id, name: noun, model, earlierModels: [] })
    }
  })
  expect(['verb', 'name'].map((id) => rubricIn(project, id))).toMatchObject([
    { noun: 'verb', mechanics: [{ id: 'verb' }] },
    { noun: 'name', mechanics: [{ id: 'name' }] },
  ])
})
