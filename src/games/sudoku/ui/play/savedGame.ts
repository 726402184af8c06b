// The last unfinished game outlives a reload. It belongs to the player, not the project, so it stays in the browser.
import * as z from 'zod'
import { parseJsonWith } from '#core/parse-json'
import { sessionSchema } from '../../engine/play/session'

const KEY = 'difficulty-studio:sudoku-game'

const savedGameSchema = z.looseObject({ session: sessionSchema, seconds: z.number().min(0) })

export type SavedGame = z.infer<typeof savedGameSchema>

export function loadGame(givens: string): SavedGame | undefined {
  try {
    const saved = parseJsonWith(savedGameSchema, localStorage.getItem(KEY) ?? '')
    return saved.ok && saved.value.session.givens === givens ? saved.value : undefined
  } catch {
    return undefined
  }
}

export function saveGame(game: SavedGame | undefined): void {
  try {
    if (game)
      localStorage.setItem(KEY, JSON.stringify({ ...game, session: { ...game.session, earlier: [] } }))
    else localStorage.removeItem(KEY)
  } catch {
    // Storage is full or forbidden. The game goes on, but will not outlive the page.
  }
}
