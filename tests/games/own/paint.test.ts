import { describe, expect, it } from 'vitest'
import { grown, lineTo, painted, paletteOf, shrunk } from '#games/own/ui/paint/grid'

describe('a stroke', () => {
  it.each([
    ['counts in symbols, not in code units', ['🍎🍎.'], 'x', { x: 1, y: 0 }, ['🍎x.']],
    ['pads a short row', ['#', '####'], 'x', { x: 3, y: 0 }, ['#  x', '####']],
  ])('%s', (_, rows, symbol, cell, after) => expect(painted(rows, { symbol, cells: [cell] })).toEqual(after))

  it('is no edit where it changes nothing, or where its row has gone', () => {
    const rows = ['#', '# #']
    const cells = [
      { x: 2, y: 0 },
      { x: 1, y: 1 },
      { x: 0, y: 2 },
    ]
    expect(painted(rows, { symbol: ' ', cells })).toBe(rows)
  })

  it('leaves no gap in a quick drag', () => {
    const cells = lineTo({ x: 0, y: 0 }, { x: 3, y: 1 })
    expect(painted(['....', '....'], { symbol: '#', cells })).toEqual(['.#..', '..##'])
  })
})

it.each([
  ['top', [' ab', ' ab', 'c🍎'], ['c🍎']],
  ['bottom', [' ab', 'c🍎', 'c🍎'], [' ab']],
  ['left', ['  ab', 'cc🍎'], ['ab', '🍎']],
  ['right', [' abb', 'c🍎'], [' a', 'c🍎']],
] as const)('grows and shrinks ragged rows at the %s', (edge, more, fewer) => {
  const rows = [' ab', 'c🍎']
  expect([grown(rows, edge), shrunk(rows, edge)]).toEqual([more, fewer])
  expect(shrunk(more, edge)).toEqual(rows)
})

it('offers the symbols of the levels and of the legend, and erases with the commonest floor', () => {
  expect(paletteOf(['###', '..x '], { k: { shape: 'key' } })).toEqual({
    symbols: ['#', ' ', '.', 'x', 'k'],
    blank: '.',
  })
  expect(paletteOf(['aab'], {}).blank).toBe('a')
})

it('offers only a few of the blocks that no level uses', () => {
  const legend = Object.fromEntries(Array.from('ABCDEFG', (letter) => [letter, { shape: 'block' as const }]))
  expect(paletteOf(['AA.GG'], legend).symbols.join('')).toBe('.ABCDG')
})
