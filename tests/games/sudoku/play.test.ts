import fc from 'fast-check'
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { catalogue } from '#app/catalogue'
import { candidateAt, parseDigits } from '#games/sudoku/engine/grid'
import { hintFor } from '#games/sudoku/engine/play/hint'
import { isUnderEarlierRule } from '#games/sudoku/engine/play/run'
import { firstSavedGameSchema, savedGameSchema } from '#games/sudoku/engine/play/savedGame'
import {
  assisted,
  enter,
  erase,
  fillNotes,
  runOf,
  sessionSchema,
  startSession,
  takeBack,
  toggleNote,
} from '#games/sudoku/engine/play/session'
import { clashesIn } from '#games/sudoku/engine/play/sheet'
import { solve } from '#games/sudoku/engine/solver'
import { bestTimes, recordRun } from '#games/sudoku/project/edits'
import { applyEdit } from '#project/edit'
import { emptyProject } from '#project/project'
import { finish, followLog, playerOf } from './player'
import { CONTRACT, PUZZLES, TIERS } from './positions'

const placementsOf = (givens) => solve(parseDigits(givens), CONTRACT).log.flatMap(({ placed }) => placed)
const frozen = (file) => JSON.parse(readFileSync(`tests/frozen/${file}`, 'utf8'))

describe('a game', () => {
  const givens = PUZZLES.expert
  const start = startSession(givens, 'standard')

  test('keeps its givens, and rubs out the pencil marks that a digit sees', () => {
    expect(enter(start, candidateAt(givens.search(/[1-9]/), 1))).toBe(start)
    const played = enter(toggleNote(toggleNote(start, 1, 8), 1, 4), candidateAt(0, 8))
    expect(played.sheet.notes[1]).toBe(0b1000)
    expect(clashesIn(played.sheet.digits)).toEqual([0, 11])
    expect(erase(played, 0).sheet.digits).toBe(givens)
  })

  test('takes back a move, but never an assist', () => {
    const undone = takeBack(fillNotes(assisted(start, 'hints')))
    expect(undone).toMatchObject({ sheet: start.sheet, assists: { hints: 1, fills: 1 } })
  })

  test('takes back any run of moves, one by one, also after it was stored', async () => {
    const move = fc.record({
      cell: fc.nat(26),
      digit: fc.nat(9),
      tool: fc.constantFrom('digit', 'pencil', 'strike'),
    })
    const { session: midway } = await followLog(givens, 20)
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom(start, midway),
        fc.array(move, { minLength: 30 }),
        async (from, moves) => {
          const player = playerOf(from, 'expert')
          const sheets = []
          for (const action of moves) {
            const { sheet } = player.session
            await player.act(action)
            if (player.session.sheet !== sheet) sheets.push(sheet)
          }
          let session = sessionSchema.parse(JSON.parse(JSON.stringify(player.session)))
          for (const sheet of sheets.toReversed()) expect((session = takeBack(session)).sheet).toEqual(sheet)
        },
      ),
      { seed: 4, numRuns: 20 },
    )
  })

  test('that the first release saved can go on, but does not rank', async () => {
    const { game, seconds } = firstSavedGameSchema.parse(frozen('sudoku-game.json'))
    expect([seconds, savedGameSchema.parse(game).session]).toMatchObject([
      42,
      { refusals: 1, sheet: frozen('sudoku-game.json').session.sheet },
    ])
    const player = playerOf(game.session, 'expert')
    await player.act({ cell: 20, digit: 9 })
    expect(player.session.sheet.steps).toEqual(['NAKED_SINGLE r3c5=3', 'NAKED_SINGLE r3c3=9'])
    expect(isUnderEarlierRule(runOf(player.session, finish('expert')))).toBe(true)
  })

  test('of the second version opens with its terms, its pause and its take-backs', () => {
    const [stored] = Object.values(frozen('sudoku-games-2.json'))
    const { terms, paused, session } = savedGameSchema.parse(JSON.parse(stored))
    expect([terms.modelVersion, terms.tier, paused]).toEqual(['1.0', 'expert', true])
    expect(session.takeBacks.reduce(takeBack, session).sheet).toEqual(start.sheet)
  })

  test('hints at the next placement', () => {
    expect(hintFor(givens, TIERS.expert, CONTRACT).at(-1).placed).toEqual(placementsOf(givens).slice(0, 1))
  })

  test('goes on the board of its ruleset and tier, once, and the board keeps the best ten', () => {
    const { project } = applyEdit(emptyProject(catalogue, 'Times'), (draft) => {
      for (let seconds = 12; seconds > 0; seconds--)
        recordRun(draft, `game ${seconds}`, runOf(start, finish('expert', seconds)))
      for (const seconds of [98.9, 99])
        recordRun(draft, 'in two tabs', runOf({ ...start, ruleset: 'no-hint' }, finish('expert', seconds)))
    })
    const times = (ruleset, tier) => bestTimes(project, { ruleset, tier }).map(({ value }) => value.seconds)
    expect(times('standard', 'expert')).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10])
    expect(times('no-hint', 'expert')).toEqual([99])
    expect(times('standard', 'novice')).toEqual([])
  })

  test('under the earlier rule of Proof play neither ranks with new ones nor is pushed out by them', () => {
    const { project } = applyEdit(emptyProject(catalogue, 'Times'), (draft) => {
      recordRun(draft, 'earlier', frozen('sudoku-run.json'))
      for (let seconds = 1; seconds < 12; seconds++)
        recordRun(draft, `game ${seconds}`, runOf(startSession(givens, 'proof'), finish('expert', seconds)))
    })
    const times = (earlierRule) =>
      bestTimes(project, { ruleset: 'proof', tier: 'expert', earlierRule }).map(({ value }) => value.seconds)
    expect([times(false), times(true)]).toEqual([[1, 2, 3, 4, 5, 6, 7, 8, 9, 10], [754.2]])
  })
})
