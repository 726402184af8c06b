// Unfinished games belong to the player, not the project, so they stay in the browser. Each has a key of its own, so
// that no game overwrites another. Its clock has a second key, so that a tick in one tab never overwrites a move in another.
import * as z from 'zod'
import { create } from 'zustand'
import { hashOfBytes } from '#core/hash'
import { parseJsonWith } from '#core/parse-json'
import { compareText } from '#core/text'
import { randomId } from '#ui/storage/ids'
import { ifStorageWorks } from '#ui/storage/ifStorageWorks'
import {
  firstSavedGameSchema,
  savedGameSchema,
  type SavedGame,
  type Terms,
} from '../../engine/play/savedGame'
import type { Session } from '../../engine/play/session'

const GAME = 'difficulty-studio/sudoku-game/'
const CLOCK = 'difficulty-studio/sudoku-clock/'
/** Where the first version kept its one game. */
const ONLY_GAME = 'difficulty-studio:sudoku-game'

/** What storage refused, because it is full or blocked. It lasts as long as the page. */
const refused = new Map<string, string>()

const read = (key: string) => refused.get(key) ?? ifStorageWorks(() => localStorage.getItem(key)) ?? undefined

function write(key: string, text: string): void {
  refused.set(key, text)
  ifStorageWorks(() => {
    localStorage.setItem(key, text)
    refused.delete(key)
  })
}

function remove(key: string): void {
  refused.delete(key)
  ifStorageWorks(() => localStorage.removeItem(key))
}

/** By id. A game stays the same object for as long as its text is unchanged. */
const parsed = new Map<string, { text: string; game: SavedGame | undefined }>()

/** The game as it is stored now, whichever tab changed it last. */
export function readGame(id: string): SavedGame | undefined {
  const text = read(GAME + id)
  if (text === undefined) return undefined
  if (parsed.get(id)?.text !== text) {
    const game = parseJsonWith(savedGameSchema, text)
    parsed.set(id, { text, game: game.ok ? game.value : undefined })
  }
  return parsed.get(id)!.game
}

const secondsSchema = z.coerce.number().min(0).catch(0)

export const readSeconds = (id: string): number => secondsSchema.parse(read(CLOCK + id))

export function saveSeconds(id: string, seconds: number): void {
  if (readGame(id) && seconds > readSeconds(id)) write(CLOCK + id, String(seconds))
}

/** A damaged one moves as it is, and so is listed as unreadable. */
function migrateOnlyGame(): void {
  const text = read(ONLY_GAME)
  if (!text) return
  const first = parseJsonWith(firstSavedGameSchema, text)
  // Two tabs that do this at once make one game.
  const id = hashOfBytes(text).slice(0, 12)
  if (!readGame(id)) write(GAME + id, first.ok ? JSON.stringify(first.value.game) : text)
  if (first.ok) saveSeconds(id, first.value.seconds)
  if (!refused.has(GAME + id)) remove(ONLY_GAME)
}

interface SavedGames {
  /** The one played last comes first. */
  games: { id: string; game: SavedGame }[]
  /** The ids of those whose latest state is only in this page. */
  unsaved: string[]
  /** The ids of those that are damaged, or from a newer version. */
  unreadable: string[]
}

function readAll(): SavedGames {
  const keys = new Set([...(ifStorageWorks(() => Object.keys(localStorage)) ?? []), ...refused.keys()])
  const ids = [...keys].filter((key) => key.startsWith(GAME)).map((key) => key.slice(GAME.length))
  const games = ids.flatMap((id) => {
    const game = readGame(id)
    return game ? [{ id, game }] : []
  })
  return {
    games: games.sort((a, b) => compareText(b.game.playedAt ?? '', a.game.playedAt ?? '')),
    unsaved: ids.filter((id) => refused.has(GAME + id)),
    unreadable: ids.filter((id) => !readGame(id)),
  }
}

migrateOnlyGame()

export const useSavedGames = create<SavedGames>(readAll)

const refresh = () => useSavedGames.setState(readAll())

window.addEventListener('storage', ({ key }) => {
  if (!key?.startsWith(CLOCK)) refresh()
})
// A page that comes back from the browser's history has missed those events.
window.addEventListener('pageshow', refresh)

function saveGame(id: string, game: SavedGame): void {
  write(GAME + id, JSON.stringify(game))
  refresh()
}

/** Gives the new game's id. */
export function addGame(session: Session, terms: Terms): string {
  const id = randomId()
  saveGame(id, { version: 2, terms, session, paused: false, playedAt: new Date().toISOString() })
  return id
}

/** A game that another tab has ended stays ended. */
export function changeGame(id: string, changes: Partial<SavedGame>): void {
  const game = readGame(id)
  if (game) saveGame(id, { ...game, ...changes, playedAt: new Date().toISOString() })
}

/** Gives the way to put them back. */
export function removeGames(...ids: string[]): () => void {
  const removed = ids.flatMap((id) => [CLOCK + id, GAME + id]).map((key) => ({ key, text: read(key) }))
  for (const { key } of removed) remove(key)
  // That may have made room.
  for (const [key, text] of refused) write(key, text)
  refresh()
  return () => {
    for (const { key, text } of removed) if (text !== undefined && read(key) === undefined) write(key, text)
    refresh()
  }
}
