import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { unwrap } from '#core/result'
import { ACTIONS } from '#games/levels/engine/actions'
import { compilePack } from '#games/levels/engine/compile'
import { act, replay } from '#games/levels/engine/play'
import { hasOutsideData, NO_OUTSIDE_DATA, outsideData } from './outside-data'

const LETTERS = { playing: '.', won: 'W', detected: 'D', paradox: 'P' }

test('every verdict recorded from the real game matches', ({ skip }) => {
  skip(!hasOutsideData, NO_OUTSIDE_DATA)
  let judged = 0
  for (const line of readFileSync(outsideData('levels/playthroughs.jsonl'), 'utf8').trim().split('\n')) {
    const { walks, ...pack } = JSON.parse(line)
    const board = unwrap(compilePack(pack))
    for (const { actions, verdicts } of walks) {
      const plays = unwrap(replay(board, actions)).slice(0, verdicts.length)
      const ours = plays.map((play) =>
        ACTIONS.map((action) => act(play, action))
          .map((next) => (next.ok ? LETTERS[next.value.status] : 'x'))
          .join(''),
      )
      expect(ours, pack.level.meta.id).toEqual(verdicts)
      judged += ours.join('').length
    }
  }
  expect(judged).toBe(163_380)
})
