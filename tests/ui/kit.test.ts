import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { tierColor } from '#ui/components/TierBadge'
import { exportNames } from '#ui/kit/charts/ChartSubject'
import { ticksBetween } from '#ui/kit/charts/ticks'
import { wrapText } from '#ui/kit/charts/wrapText'
import { formatDelta, formatDuration, formatNumber, formatPercent, unitFor } from '#ui/kit/format'

test.each([
  [formatNumber(1234.567), '1,234.57'],
  [formatNumber(-0.001), '0'],
  [formatNumber(NaN), '–'],
  [formatPercent(0.256), '26%'],
  [unitFor(1, 'tiers'), 'tier'],
  [unitFor(1, 'boxes'), 'box'],
  [unitFor(1, 'states'), 'state'],
  [unitFor(1, 's'), 's'],
  [unitFor(0, 'turns'), 'turns'],
  [formatDelta(3), '+3'],
  [formatDelta(-1.5), '−1.5'],
  [formatDuration(59.6), '1:00'],
  [formatDuration(3723), '1:02:03'],
])('%s is written as %s', (text, expected) => expect(text).toBe(expected))

test('ticks are round, and lie within their ends', () => {
  expect(ticksBetween(0.05, 0.62, 6)).toEqual([0.1, 0.2, 0.3, 0.4, 0.5, 0.6])
  expect(ticksBetween(0, 2, 10, 1)).toEqual([0, 1, 2])
})

test.each([
  [['Levels', 'Night Round'], 'Profile', 'Levels · Night Round', 'levels-night-round-profile'],
  [['Levels', 'Main', '', 'Main', undefined], 'Main', 'Levels', 'levels-main'],
  [['倉庫番', '../面 一'], 'Profile', '倉庫番 · ../面 一', '倉庫番-面-一-profile'],
  [[], '?', '', 'chart'],
])('a saved chart of %j names its subject', (subject, title, caption, fileName) => {
  expect(exportNames(subject, title)).toEqual({ caption, fileName })
})

test.each([
  ['', []],
  ['Levels · Hall', ['Levels ·', 'Hall']],
  ['A Labyrinthine way', ['A Labyri', 'nthine', 'way']],
  ['倉庫番倉庫番倉庫番倉', ['倉庫番倉庫番倉庫', '番倉']],
])('a saved chart’s caption %j is broken into lines, and loses nothing', (caption, lines) => {
  expect(wrapText(caption, ({ length }) => length <= 8)).toEqual(lines)
})

test('every rank of a ladder has a colour of its own, and only a long one reaches the scale’s ends', () => {
  for (let length = 2; length <= 12; length++) {
    const colors = Array.from({ length }, (_, rank) => tierColor(rank, length))
    expect(new Set(colors).size).toBe(length)
    expect([colors[0], colors.at(-1)]).toEqual(
      (length > 4 ? [0, 5] : [1, 4]).map((stop) => `var(--tier-${stop})`),
    )
  }
})

/** The least distance in Oklab, where 0.02 is just noticeable, and Machado's matrix for each kind of sight. */
const SIGHTS = [
  ['full colour vision', 0.14, [1, 0, 0, 0, 1, 0, 0, 0, 1]],
  ['protanopia', 0.1, [0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052]],
  ['deuteranopia', 0.08, [0.367, 0.861, -0.228, 0.28, 0.673, 0.047, -0.012, 0.043, 0.969]],
  ['tritanopia', 0.06, [1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304]],
]

const times = (matrix, [a, b, c]) =>
  [0, 3, 6].map((at) => matrix[at] * a + matrix[at + 1] * b + matrix[at + 2] * c)

function oklab(linear) {
  const clipped = linear.map((share) => Math.min(1, Math.max(0, share)))
  const cones = times([0.412, 0.536, 0.051, 0.212, 0.681, 0.107, 0.088, 0.282, 0.63], clipped)
  return times([0.21, 0.794, -0.004, 1.978, -2.429, 0.451, 0.026, 0.783, -0.809], cones.map(Math.cbrt))
}

describe.each([
  ['light', 0],
  ['dark', 1],
])('the %s tokens', (_, side) => {
  const source = readFileSync('src/ui/kit/styles/tokens.css', 'utf8')
  function channels(token) {
    const hex = new RegExp(`--${token}: light-dark\\(#(\\w{6}), #(\\w{6})\\)`).exec(source)[side + 1]
    return hex.match(/../g).map((pair) => {
      const share = parseInt(pair, 16) / 255
      return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4
    })
  }
  function luminance(token) {
    const [red, green, blue] = channels(token)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
  }
  const contrast = (...tokens) =>
    (Math.max(...tokens.map(luminance)) + 0.05) / (Math.min(...tokens.map(luminance)) + 0.05)
  const tones = ['accent', 'danger', 'warning', 'success']
  const tiers = [0, 1, 2, 3, 4, 5].map((stop) => `tier-${stop}`)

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

  test.each(SIGHTS)('keep neighbouring tiers apart with %s', (_sight, least, matrix) => {
    const seen = tiers.map((tier) => oklab(times(matrix, channels(tier))))
    seen.slice(1).forEach((color, at) => {
      expect(Math.hypot(...color.map((value, axis) => value - seen[at][axis])), tiers[at]).toBeGreaterThan(
        least,
      )
    })
  })

  test('darken with each tier, so that the order needs no hue', () => {
    tiers.slice(1).forEach((tier, at) => expect(luminance(tier) * 1.25).toBeLessThan(luminance(tiers[at])))
  })
})
