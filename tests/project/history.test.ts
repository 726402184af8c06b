import { expect, test } from 'vitest'
import { insertSlots, moveSlots } from '#core/ramp/slots'
import { chained, unlockKinds } from '#core/ramp/unlocks'
import { renameLevel } from '#games/levels/project/edits'
import { applyEdit } from '#project/edit'
import { addGame, saveModel } from '#project/edits/games'
import { addItems, describeItem, removeItems, setContent } from '#project/edits/items'
import { setOverride } from '#project/edits/overrides'
import { replaceProject } from '#project/edits/projects'
import { changeSlots, renameTrack } from '#project/edits/tracks'
import { receive, record, retiringVersions, startHistory, stepBack, stepForward } from '#project/history'
import { rebaseDraft, versionsOf } from '#project/model-versions'
import { drawPack } from '../games/levels/draw'
import { gameFolder } from './gameFolder'
import { open } from './openAndSave'

const [HALL, BEND, MAIN] = ['levels:hall', 'levels:generated/bend', 'levels:main']
const start = open(gameFolder())
const levels = (project) => project.games.get('levels')
const first = levels(start).model

const move = (history, made) => retiringVersions(history.project, made).history
const mine = (history, edit, group) => move(history, record(history, 'Edit', edit, group))
const theirs = (history, edit) => receive(history, applyEdit(history.project, edit).changes)
const undo = (history) => move(history, stepBack(history))
const redo = (history) => move(history, stepForward(history))

const saveWith = (fields) => (draft) =>
  saveModel(draft, 'levels', { ...levels(draft.project).model, ...fields })
const tag = (name) => (draft) =>
  describeItem(draft, HALL, { tags: [...draft.project.items.get(HALL).tags, name] })
const addNew = (game) => (draft) => addItems(draft, game, [{ id: 'new', name: 'New', content: {} }])
const claim = (key, fields) => (draft) => setOverride(draft, key, fields)

test.each([
  ['a model that they built on', saveWith({ by: 'A' }), saveWith({ by: 'B' })],
  ['an override that they wrote a note for', claim(HALL, { tier: 'hard' }), claim(HALL, { note: 'Theirs' })],
  [
    'a name that they changed again',
    (draft) => describeItem(draft, HALL, { name: 'A' }),
    (draft) => describeItem(draft, HALL, { name: 'B' }),
  ],
  ['a level that they gave an override', addNew('levels'), claim('levels:new', { tier: 'hard' })],
  [
    'a level that they put in a track',
    addNew('levels'),
    (draft) => changeSlots(draft, MAIN, (slots) => [...slots, { id: 'x', itemId: 'new' }]),
  ],
  [
    'a new id, under which they edited',
    (draft) => renameLevel(draft, 'hall', { id: 'aisle', name: 'Aisle' }),
    (draft) => describeItem(draft, 'levels:aisle', { tags: ['b'] }),
  ],
  [
    'a game that they added to',
    (draft) => addGame(draft, { id: 'more', type: 'levels', name: 'More', model: first }),
    addNew('more'),
  ],
  ['a tag on a level that they deleted', tag('a'), (draft) => removeItems(draft, [HALL])],
])('undo leaves alone %s', (_name, ours, other) => {
  const history = theirs(mine(startHistory(start), ours), other)
  expect(stepBack(history)).toEqual({ history: startHistory(history.project), changes: [] })
})

test('undo takes back our tag and keeps theirs, and redo brings ours back', () => {
  const undone = undo(theirs(mine(startHistory(start), tag('a')), tag('b')))
  expect(undone.project.items.get(HALL).tags).toEqual(['b'])
  expect(redo(undone).project.items.get(HALL).tags).toEqual(['a', 'b'])
})

test('undo puts a slot back in its place in a track that they changed', () => {
  const removed = mine(startHistory(start), (draft) => changeSlots(draft, MAIN, (slots) => slots.slice(1)))
  const pin = (draft) => changeSlots(draft, MAIN, (slots) => slots.map((slot) => ({ ...slot, pinned: true })))
  const { slots, title } = undo(
    theirs(theirs(removed, pin), (draft) => renameTrack(draft, MAIN, 'B')),
  ).project.tracks.get(MAIN)
  expect([title, slots.map(({ itemId, pinned }) => [itemId, pinned])]).toEqual([
    'B',
    [
      ['hall', undefined],
      ['generated/bend', true],
    ],
  ])
})

test.each([
  ['added a slot', (slots) => insertSlots(slots, { at: 4 }, [{ itemId: 'e' }]), '>a a>b b>c c>d d>e'],
  [
    'put one in the middle',
    (slots) => insertSlots(slots, { at: 1 }, [{ itemId: 'e' }]),
    '>e e>a a>b b>c c>d',
  ],
])('undoing a move keeps the chain of unlocks whole where they have %s', (_, change, expected) => {
  const slotsEdit = (make) => (draft) => changeSlots(draft, MAIN, make)
  const chain = chained(['a', 'b', 'c', 'd'].map((id) => ({ id, itemId: id })))
  const before = startHistory(
    applyEdit(
      start,
      slotsEdit(() => chain),
    ).project,
  )
  const moved = mine(
    before,
    slotsEdit((slots) => moveSlots(slots, new Set(['d']), { at: 0 })),
  )
  const { slots } = undo(theirs(moved, slotsEdit(change))).project.tracks.get(MAIN)
  expect(slots.map(({ itemId, unlock = '' }) => `${unlock}>${itemId}`).join(' ')).toBe(expected)
  expect(new Set(unlockKinds(slots))).toEqual(new Set(['order']))
})

test('a group of edits that cancel out is no step', () => {
  const named = (history, name) => mine(history, (draft) => describeItem(draft, HALL, { name }), 'typing')
  expect(named(named(startHistory(start), 'Hal'), 'Hall').past).toEqual([])
})

test("a group of edits does not reach across another tab's change", () => {
  const history = mine(theirs(mine(startHistory(start), tag('a'), 'typing'), tag('b')), tag('c'), 'typing')
  expect(undo(undo(history)).project.items.get(HALL).tags).toEqual(['b'])
})

test.each([
  [HALL, { stored: undefined }],
  [BEND, { class: 'hybrid', stored: undefined }],
])('what described the first content of %s does not come back over theirs', (key, fields) => {
  const change = (part, json) => (draft) =>
    setContent(draft, key, { ...draft.project.items.get(key).content, [part]: json })
  const { level } = drawPack(['@...X'])
  const history = theirs(mine(startHistory(start), change('theme', { id: 'ours' })), change('level', level))
  const item = start.items.get(key)
  expect(undo(history).project.items.get(key)).toEqual({
    ...item,
    ...fields,
    content: { ...item.content, level },
  })
})

test.each([
  ['an undo', undo],
  ['a restore', (history) => mine(history, (draft) => replaceProject(draft, start))],
])('the name of a version that %s took away is not used again', (_name, takeAway) => {
  const saved = mine(startHistory(start), saveWith({ by: 'A' }))
  const again = mine(takeAway(saved), saveWith({ by: 'B' }))
  expect(versionsOf(levels(again.project)).map(({ by }) => by)).toEqual([undefined, 'B'])
  expect(levels(again.project).model.modelVersion).not.toBe(levels(saved.project).model.modelVersion)
})

test('a draft moves onto their version, steps aside once saved, and returns when that is undone', () => {
  const draft = { ...first, by: 'A' }
  const drafted = ({ project }) => rebaseDraft(levels(project), first, draft)
  const other = theirs(startHistory(start), saveWith({ note: 'B' }))
  expect(drafted(other)).toEqual({ ...levels(other.project).model, by: 'A' })
  const saved = mine(other, saveWith({ by: 'A' }))
  expect(drafted(saved)).toBeUndefined()
  expect(drafted(mine(saved, saveWith({ by: 'C' })))).toBeUndefined()
  expect(drafted(undo(saved))).toEqual(drafted(other))
})

test('a draft of one field moves onto their version whole, and leaves the other fields as they saved them', () => {
  const base = { ...first, rules: { script: ['a'] } }
  const other = theirs(startHistory(start), saveWith({ note: 'B', rules: { template: 'maze' } }))
  const rules = { script: ['a', 'b'] }
  const game = levels(other.project)
  expect(rebaseDraft(game, base, { ...base, rules }, 'rules')).toEqual({ ...game.model, rules })
})
