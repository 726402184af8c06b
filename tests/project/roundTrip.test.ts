import fc from 'fast-check'
import { expect, test } from 'vitest'
import { unwrap } from '#core/result'
import { saveModel } from '#project/edits/games'
import { addItems, describeItem, removeItems, setContent } from '#project/edits/items'
import { removeOverride, setOverride } from '#project/edits/overrides'
import { renameProject } from '#project/edits/projects'
import { makeZip, parseZip } from '#project/files/zip'
import { record, startHistory, stepBack, stepForward } from '#project/history'
import { itemsOf, projectName, readProblems, tracksOf } from '#project/project'
import { drawPack } from '../games/levels/draw'
import { differing, gameFolder } from './gameFolder'
import { open, save } from './openAndSave'

const text = fc.oneof(
  fc.string({ unit: 'grapheme', maxLength: 6 }),
  fc.constantFrom('<b>"x"</b>', 'a\nb', '=1+1'),
)
const gameId = fc.constantFrom('levels', 'sudoku')
const id = fc.constantFrom('hall', 'generated/bend', 'Süd Tor', '007', '__proto__')
const key = fc.tuple(gameId, id).map((parts) => parts.join(':'))
const tier = fc.constantFrom('easy', 'normal', 'expert')
const pack = fc.nat(4).map((length) => drawPack([`@${'.'.repeat(length)}X`]))
const slot = fc.record(
  { itemId: id, title: text, target: tier, unlock: id, pinned: fc.constant(true) },
  { requiredKeys: [] },
)

const editOf = (parts, edit) => fc.tuple(...parts).map((values) => (draft) => edit(draft, ...values))
const anyEdit = fc.oneof(
  editOf([text], renameProject),
  editOf([gameId, id, text, pack], (draft, game, id, name, content) =>
    addItems(draft, game, [{ id, name, content }]),
  ),
  editOf([key, pack], setContent),
  editOf([key, fc.record({ name: text, tags: fc.array(text), focus: fc.constant(['push']) })], describeItem),
  editOf([fc.array(key, { maxLength: 1 })], removeItems),
  editOf([key, fc.record({ tier, note: text })], setOverride),
  editOf([key], removeOverride),
  editOf([gameId], (draft, game) => saveModel(draft, game, draft.project.games.get(game).model)),
  editOf([gameId, id, text, fc.array(slot, { maxLength: 5 })], (draft, game, id, title, slots) => {
    const order = draft.project.tracks.get(`${game}:${id}`)?.order ?? draft.project.tracks.size
    draft.put('tracks', `${game}:${id}`, {
      game,
      id,
      title,
      order,
      slots: slots.map((each, at) => ({ ...each, id: `s${at}` })),
    })
  }),
)
const anyEdits = fc.array(anyEdit, { maxLength: 14, size: 'max' })

/** All that a designer can see of a project, without the bookkeeping of its files. */
function contentHash(project) {
  const games = [...project.games.values()].map((game) => ({
    ...game,
    items: itemsOf(project, game.id).map(({ id, name, tags, focus, content, ...item }) => [
      id,
      name,
      tags,
      focus,
      content,
      item.class,
    ]),
    tracks: tracksOf(project, game.id).map(({ id, title, slots }) => [
      id,
      title,
      slots.map(({ itemId, title, target, unlock, pinned }) => ({ itemId, title, target, unlock, pinned })),
    ]),
  }))
  return { name: projectName(project), games, overrides: new Map(project.overrides) }
}

const start = open(gameFolder())
const play = (edits) =>
  edits.reduce((history, edit) => record(history, 'Edit', edit).history, startHistory(start))

test('any project comes back whole from a folder and a zip, and saves to the same bytes', async () => {
  const property = fc.asyncProperty(anyEdits, async (edits) => {
    const { project } = play(edits)
    const files = await save(project)
    const reopened = open(unwrap(await parseZip(unwrap(makeZip(files)))))
    expect(readProblems(reopened)).toEqual([])
    expect(contentHash(reopened)).toEqual(contentHash(project))
    expect(differing(files, await save(reopened))).toEqual([])
  })
  await fc.assert(property, { seed: 3, numRuns: 80 })
})

test('any edits can be undone to the start, and redone to the end', () => {
  const property = fc.property(anyEdits, (edits) => {
    const end = play(edits)
    let history = end
    while (history.past.length > 0) history = stepBack(history).history
    expect(history.project).toEqual(start)
    while (history.future.length > 0) history = stepForward(history).history
    expect(history.project).toEqual(end.project)
  })
  fc.assert(property, { seed: 4, numRuns: 80 })
})

test('edits of one group are one step', () => {
  const named = (history, name, group) =>
    record(history, 'Rename', (draft) => renameProject(draft, name), group).history
  const history = named(named(named(startHistory(start), 'A', 'first'), 'B', 'second'), 'C', 'second')
  expect(projectName(stepBack(history).history.project)).toBe('A')
})
