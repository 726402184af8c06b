import { expect, test } from 'vitest'
import { catalogue } from '#app/catalogue'
import { compilePack } from '#games/levels/engine/compile'
import {
  createLevel,
  duplicateLevel,
  freeLevelId,
  levelIdFault,
  renameLevel,
  setBestKnownSolution,
} from '#games/levels/project/edits'
import { applyEdit } from '#project/edit'
import { describeItem } from '#project/edits/items'
import { setOverride } from '#project/edits/overrides'
import { addTrack } from '#project/edits/tracks'
import { observedIn } from '#project/observed'
import { playtests } from '#project/playtests'
import { emptyProject } from '#project/project'

const SIZE = { width: 4, height: 3, timeDepth: 8 }
const edited = (project, edit) => applyEdit(project, edit).project

const project = edited(emptyProject(catalogue, 'Game'), (draft) => {
  createLevel(draft, 'hall', 'Hall', SIZE)
  createLevel(draft, 'Yard', 'Yard', SIZE)
  const slots = [
    { id: 'a', itemId: 'hall' },
    { id: 'b', itemId: 'Yard', unlock: 'hall' },
  ]
  addTrack(draft, { game: 'levels', id: 'main', title: 'Main', slots })
})

test('a new level is a valid pack, and a copy names itself', () => {
  const { content } = edited(project, (draft) => duplicateLevel(draft, 'hall', 'twin', 'Twin')).items.get(
    'levels:twin',
  )
  expect(compilePack(content).ok).toBe(true)
  expect(content.level.meta).toEqual({ id: 'twin', name: 'Twin' })
})

test('a free id differs from every other in more than letter case', () => {
  expect(['Yard', 'Süd Tor', '???'].map((name) => freeLevelId(project, name))).toEqual([
    'yard-2',
    'sud-tor',
    'level',
  ])
})

test.each(['', '../up', 'a//b', 'a b', 'yard', 'studio/x', 'c:x'])('"%s" is refused as an id', (id) => {
  expect(levelIdFault(project, id, 'hall')).toBeDefined()
  expect(edited(project, (draft) => renameLevel(draft, 'hall', { id, name: 'Hall' }))).toBe(project)
})

test('slots, unlocks and the override follow a new id, and the reviewed content stays as it is', () => {
  const renamed = edited(project, (draft) => {
    setOverride(draft, 'levels:hall', { tier: 'hard', note: 'Tricky' })
    renameLevel(draft, 'hall', { id: 'act-1/lobby', name: 'Lobby' })
  })
  expect([...renamed.overrides].map(([key, { itemId }]) => [key, itemId])).toEqual([
    ['levels:act-1/lobby', 'act-1/lobby'],
  ])
  expect(renamed.tracks.get('levels:main').slots).toMatchObject([
    { itemId: 'act-1/lobby' },
    { unlock: 'act-1/lobby' },
  ])
  expect(renamed.items.has('levels:hall')).toBe(false)
  expect(renamed.items.get('levels:act-1/lobby').content).toBe(project.items.get('levels:hall').content)
})

test('playtest results follow a new id and name', () => {
  const renamed = edited(project, (draft) => {
    const levels = [{ level: 'Hall', rows: 9, attempts: 9, wins: 3 }]
    playtests.put(draft, 'levels', {
      schemaVersion: 1,
      source: 'runs.csv',
      rows: 9,
      levels,
      oddRows: [],
      notes: [],
    })
    renameLevel(draft, 'hall', { id: 'lobby', name: 'Lobby' })
  })
  expect(observedIn(renamed, 'levels').byItem.get('lobby')).toMatchObject({ wins: 3 })
})

test('otherwise the level file takes the new name too', () => {
  const renamed = edited(project, (draft) => renameLevel(draft, 'hall', { id: 'hall', name: 'Lobby' }))
  expect(renamed.items.get('levels:hall')).toMatchObject({
    name: 'Lobby',
    content: { level: { meta: { name: 'Lobby' } } },
  })
})

test('a kept run does not make a generated level a hybrid, and can be forgotten', () => {
  const kept = edited(project, (draft) => {
    describeItem(draft, 'levels:hall', { class: 'generated' })
    setBestKnownSolution(draft, 'hall', ['wait'])
  })
  expect(kept.items.get('levels:hall')).toMatchObject({
    class: 'generated',
    content: { level: { bestKnownSolution: ['wait'] } },
  })
  const forgotten = edited(kept, (draft) => setBestKnownSolution(draft, 'hall', undefined))
  expect(forgotten.items.get('levels:hall').content).toStrictEqual(project.items.get('levels:hall').content)
})
