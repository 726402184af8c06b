import { describe, expect, it } from 'vitest'
import type { Legend, Playthrough } from '#games/own/engine/detail'
import { makeRun, parseRun, stampOf } from '#games/own/ui/play/address'
import { directionOf, distinctMarks } from '#games/own/ui/play/moves'
import { standingOfRun } from '#games/own/ui/play/standing'
import { levelOf } from './levels'

it.each([
  ['Push (2, 3) left', 'ArrowLeft'],
  ['moveNorth', 'ArrowUp'],
  ['GO_DOWN', 'ArrowDown'],
  ['A → 2', 'ArrowRight'],
  ['up-left', undefined],
  ['Cupboard', undefined],
])('steers “%s” with %s', (name, key) => expect(directionOf(name)?.key).toBe(key))

describe('the marks of moves', () => {
  const legend: Legend = { $: { shape: 'crate' }, A: { shape: 'block' } }
  it.each([
    ['a push is where the crate goes', '@ $  ', { right: '  @$ ' }, [3]],
    [
      'a slide is at its far end',
      '.AA..',
      { left: 'AA...', 'right 1': '..AA.', 'right 2': '...AA' },
      [0, 3, 4],
    ],
    ['a switch is in the middle of what it turns', 'xxxx', { 'press 1': 'ooox', 'press 3': 'xxxo' }, [1, 3]],
    [
      'moves that share a place have none',
      '@..',
      { walk: '.@.', creep: '.@.', jump: '..@' },
      [undefined, undefined, 2],
    ],
    ['a move that shows no change has none', '@.', { wait: '@.' }, [undefined]],
  ])('%s', (_, row, offered, columns) => {
    const moves = Object.entries(offered).map(([name, after]) => ({ name, rows: [after] }))
    expect(distinctMarks([row], moves, legend).map((mark) => mark?.x)).toEqual(columns)
  })
})

describe('a run of two moves', () => {
  const step = { move: 'up', rows: [], between: [] }
  const play: Playthrough = {
    steps: [step, step, step],
    moves: [{ name: 'up', rows: [] }],
    won: false,
    lost: false,
    draws: true,
  }
  it.each([
    [{ won: true }, { path: [0, 0], optimal: true }, 'Won in 2 moves, which matches the best.'],
    [{ won: true }, { path: [0], optimal: true }, 'Won in 2 moves, 1 more than the best.'],
    [{ won: true }, { path: [0], optimal: false }, 'Won in 2 moves, 1 more than the best known.'],
    [{ won: true }, { path: [0, 0, 0] }, 'Won in 2 moves, 1 fewer than the solver found.'],
    [{ won: true, moves: [] }, {}, 'Won in 2 moves.'],
    [{ lost: true }, {}, 'The level cannot be won from here. Undo a move, or restart.'],
    [{ moves: [] }, {}, 'There are no moves. Undo a move, or restart.'],
    [{}, {}, 'Last move: up'],
  ])('with %o against %o says “%s”', (end, detail, text) => {
    expect(standingOfRun({ ...play, ...end }, { verdict: 'solved', detail }).text).toBe(text)
  })
})

describe('a run in the address', () => {
  const stamp = stampOf(levelOf(['@.E']), { template: 'maze' })

  it.each([[[]], [[0]], [[2, 11, 0]]])('gives back the moves %j', (path) => {
    expect(parseRun(makeRun(path, stamp), stamp)).toEqual(path)
  })

  it.each([
    ['another board', makeRun([0], stampOf(levelOf(['@..E']), { template: 'maze' }))],
    ['other rules', makeRun([0], stampOf(levelOf(['@.E']), { template: 'sokoban' }))],
    ['no known level', '0.99'],
  ])('has no moves if it was made for %s', (_, written) => expect(parseRun(written, stamp)).toBeUndefined())
})
