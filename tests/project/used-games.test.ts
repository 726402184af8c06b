import { expect, test } from 'vitest'
import { applyEdit } from '#project/edit'
import { addGame } from '#project/edits/games'
import { addItems } from '#project/edits/items'
import { addTrack } from '#project/edits/tracks'
import { emptyProject } from '#project/project'
import { chosenGame, usedGames } from '#project/used-games'
import { catalogue } from '../../src/app/catalogue'

const empty = emptyProject(catalogue, 'Empty')
const idsOf = (games) => games.map(({ id }) => id)

test.each([
  ['nothing', () => {}, []],
  ['an item', (draft) => addItems(draft, 'sudoku', [{ id: 'a', name: 'A', content: {} }]), ['sudoku']],
  [
    'a track',
    (draft) => addTrack(draft, { game: 'levels', id: 'main', title: 'Main', slots: [] }),
    ['levels'],
  ],
  ['a schedule', (draft) => draft.put('documents', 'schedules/mystery', {}), ['mystery']],
  [
    'an unread game',
    (draft) => draft.put('games', 'levels', { ...empty.games.get('levels'), unread: [] }),
    ['levels'],
  ],
  [
    'an added game',
    (draft) => addGame(draft, { id: 'mine', type: 'own', name: 'Mine', model: {} }),
    ['mine'],
  ],
])('a project with %s offers only what it uses', (_, edit, ids) => {
  const { project } = applyEdit(empty, edit)
  expect(idsOf(usedGames(project))).toEqual(ids)
  expect(chosenGame(project, undefined)?.id).toBe(ids[0])
})

test('an unused game still opens by its address, and is offered while it is shown', () => {
  expect(chosenGame(empty, 'sudoku').name).toBe('Sudoku')
  expect(idsOf(usedGames(empty, 'sudoku'))).toEqual(['sudoku'])
})
