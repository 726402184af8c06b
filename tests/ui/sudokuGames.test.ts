import { readFileSync } from 'node:fs'
import { afterEach, expect, test, vi } from 'vitest'

const frozen = (file) => readFileSync(`tests/frozen/${file}`, 'utf8')
const FIRST = { 'difficulty-studio:sudoku-game': frozen('sudoku-game.json') }
const SECOND = JSON.parse(frozen('sudoku-games-2.json'))
const [GAME_KEY, CLOCK_KEY] = Object.keys(SECOND)
const ID = GAME_KEY.split('/').at(-1)
const sizeOf = (entries) => Object.values(entries).join('').length

/** Opens the studio in a tab whose storage is `entries`, with room for so many characters. */
async function openTab(entries, room = Infinity) {
  const storage = {
    getItem: (key) => entries[key] ?? null,
    removeItem: (key) => delete entries[key],
    setItem(key, text) {
      if (sizeOf({ ...entries, [key]: text }) > room) throw new DOMException('Full', 'QuotaExceededError')
      entries[key] = text
    },
  }
  vi.stubGlobal('localStorage', Object.setPrototypeOf(entries, storage))
  vi.stubGlobal('window', new EventTarget())
  vi.resetModules()
  const tab = await import('#games/sudoku/ui/play/savedGames')
  return { ...tab, listed: tab.useSavedGames.getState }
}

afterEach(() => vi.unstubAllGlobals())

test('the first release’s game moves beside the others once, with its clock', async () => {
  const stored = { ...FIRST, ...SECOND }
  await openTab(stored)
  const { listed, readSeconds } = await openTab(stored)
  expect(listed().games.map(({ id }) => readSeconds(id))).toEqual([312.25, 42])
  expect(Object.keys(stored)).toHaveLength(4)
})

test('the first release’s game stays where it is while there is no room to move it', async () => {
  const stored = { ...FIRST }
  const { listed } = await openTab(stored, sizeOf(stored))
  expect(listed().unsaved).toEqual([listed().games[0].id])
  expect({ ...stored }).toEqual(FIRST)
})

test.each([
  ['cut short', 'difficulty-studio/sudoku-game/other', SECOND[GAME_KEY].slice(0, 500)],
  [
    'from a newer version',
    'difficulty-studio/sudoku-game/other',
    SECOND[GAME_KEY].replace('"version":2', '"version":3'),
  ],
  ['of the first release and damaged', 'difficulty-studio:sudoku-game', '{"session":null}'],
])('a game that is %s is kept until it is discarded, and spoils no other', async (_, key, text) => {
  const stored = { ...SECOND, [key]: text }
  const { listed, changeGame, removeGames } = await openTab(stored)
  const { unreadable } = listed()
  expect(listed()).toMatchObject({ games: [{ id: ID }], unreadable: [expect.any(String)] })
  changeGame(unreadable[0], { paused: true })
  const undo = removeGames(...unreadable)
  expect({ ...stored }).toEqual(SECOND)
  undo()
  expect(listed().unreadable).toEqual(unreadable)
  expect(Object.values(stored)).toContain(text)
})

test.each(['soon', '-5', 'Infinity'])('a clock that reads %s starts from 0', async (text) => {
  const { readSeconds } = await openTab({ ...SECOND, [CLOCK_KEY]: text })
  expect(readSeconds(ID)).toBe(0)
})

test('a game that another tab has ended stays ended', async () => {
  const stored = { ...SECOND }
  const [one, other] = [await openTab(stored), await openTab(stored)]
  one.removeGames(ID)
  other.changeGame(ID, { paused: false })
  other.saveSeconds(ID, 400)
  expect(Object.keys(stored)).toEqual([])
})

test('discarding a game saves one that had no room', async () => {
  const stored = { ...SECOND }
  const { listed, addGame, readGame, removeGames } = await openTab(stored, sizeOf(stored))
  const id = addGame(readGame(ID).session, readGame(ID).terms)
  expect(listed().unsaved).toEqual([id])
  removeGames(ID)
  expect(listed().unsaved).toEqual([])
  expect((await openTab(stored)).listed().games).toMatchObject([{ id }])
})
