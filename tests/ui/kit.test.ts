import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { tierColor } from '#ui/components/TierBadge'
import { ticksBetween } from '#ui/kit/charts/ticks'
import { formatDelta, formatDuration, formatNumber, formatPercent } from '#ui/kit/format'

test.each([
  [formatNumber(1234.567), '1,234.57'],
  [formatNumber(-0.001), '0'],
  [formatNumber(NaN), '–'],
  [formatPercent(0.256), '26%'],
  [formatDelta(3), '+3'],
  [formatDelta(-1.5), '−1.5'],
  [formatDuration(59.6), '1:00'],
  [formatDuration(3723), '1:02:03'],
])('%s is written as %s', (text, expected) => expect(text).toBe(expected))

test('ticks are round, and lie within their ends', () => {
  expect(ticksBetween(0.05, 0.62, 6)).toEqual([0.1, 0.2, 0.3, 0.4, 0.5, 0.6])
  expect(ticksBetween(0, 2, 10, 1)).toEqual([0, 1, 2])
})

test('every rank of a ladder has a colour of its own, and the ends never move', () => {
  for (let length = 2; length <= 12; length++) {
    const colors = Array.from({ length }, (_, rank) => tierColor(rank, length))
    expect(new Set(colors).size).toBe(length)
    expect([colors[0], colors.at(-1)]).toEqual(['var(--tier-0)', 'var(--tier-3)'])
  }
})

describe.each([
  ['light', 0],
  ['dark', 1],
])('the %s tokens', (_, side) => {
  const source = readFileSync('src/ui/kit/styles/tokens.css', 'utf8')
  function luminance(token) {
    const hex = new RegExp(`--${token}: light-dark\\(#(\\w{6}), #(\\w{6})\\)`).exec(source)[side + 1]
    const [red, green, blue] = hex.match(/../g).map((pair) => {
      const share = parseInt(pair, 16) / 255
      return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4
    })
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
  }
  const contrast = (...tokens) =>
    (Math.max(...tokens.map(luminance)) + 0.05) / (Math.min(...tokens.map(luminance)) + 0.05)
  const tones = ['accent', 'danger', 'warning', 'success']
  const tiers = [0, 1, 2, 3].map((stop) => `tier-${stop}`)

  test('give text 4.5:1 on every ground', () => {
    for (const ground of [
      'ground',
      'canvas',
      'surface',
      'raised',
      'sunken',
      ...tones.map((tone) => `${tone}-soft`),
    ]) {
      for (const text of ['text', 'text-soft', 'text-muted', ...tones]) {
        expect(contrast(text, ground), `${text} on ${ground}`).toBeGreaterThanOrEqual(4.5)
      }
    }
  })

  test('give marks 3:1 on a card', () => {
    for (const mark of ['line-control', ...tiers, ...[0, 1, 2, 3, 4, 5].map((at) => `series-${at}`)]) {
      expect(contrast(mark, 'surface'), mark).toBeGreaterThanOrEqual(3)
    }
  })

  test('darken with each tier, so that the order needs no hue', () => {
    tiers.slice(1).forEach((tier, at) => expect(luminance(tier) * 1.25).toBeLessThan(luminance(tiers[at])))
  })
})
