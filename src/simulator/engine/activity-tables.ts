// A designer's edits to the tables from difficulty to an activity's parameters. The rule set's schema checks the result.
import { activitiesOf } from '#adaptive/activities'
import { toFraction, toHundredths } from '#adaptive/hundredths'
import type { OwnActivity, ParameterValue, RuleSet } from '#adaptive/rules'
import { fail, ok, type Result } from '#core/result'
import { unusedName } from '#core/text'

export type Bands = OwnActivity['bands']
type Band = Bands[number]

export function parameterNames(bands: Bands): string[] {
  return Object.keys(bands[0]!).filter((name) => name !== 'from')
}

export function newActivity(rules: RuleSet): OwnActivity {
  const taken = activitiesOf(rules).map(({ name }) => name)
  return {
    name: unusedName('My activity', ' ', (name) => taken.includes(name)),
    bands: [0, 0.4, 0.7].map((from, at) => ({ from, size: at + 3 })),
  }
}

/** Splits a band in two halves with the same parameters. A band of one hundredth cannot be split. */
export function splitBand(bands: Bands, at: number): Bands | undefined {
  const band = bands[at]!
  const [start, end] = [toHundredths(band.from), toHundredths(bands[at + 1]?.from ?? 1.01)]
  if (end - start < 2) return undefined
  return bands.toSpliced(at + 1, 0, { ...band, from: toFraction(Math.floor((start + end) / 2)) })
}

/** The band before it takes over its range, or for the first, the band after it. */
export function removeBand(bands: Bands, at: number): Bands {
  return bands.toSpliced(at, 1).map((band, row) => (row === 0 ? { ...band, from: 0 } : band))
}

export function addParameter(bands: Bands): Bands {
  const name = unusedName('parameter', '', (other) => Object.hasOwn(bands[0]!, other))
  return bands.map((band) => ({ ...band, [name]: 0 }))
}

export function removeParameter(bands: Bands, name: string): Bands {
  return bands.map((band) => Object.fromEntries(Object.entries(band).filter(([key]) => key !== name)) as Band)
}

export function renameParameter(bands: Bands, name: string, next: string): Result<Bands> {
  if (next !== name && Object.hasOwn(bands[0]!, next))
    return fail({ cause: `The table already has a column called “${next}”` })
  if (!/^\p{L}/u.test(next)) return fail({ cause: 'A parameter’s name starts with a letter' })
  const renamed = (band: Band) =>
    Object.entries(band).map(([key, value]) => [key === name ? next : key, value])
  return ok(bands.map((band) => Object.fromEntries(renamed(band)) as Band))
}

/** An app's code expects one type for a parameter, so the whole column is numbers, true and false, or text. */
export function setParameter(bands: Bands, at: number, name: string, text: string): Bands {
  const values = typed(bands.map((band, row) => (row === at ? text.trim() : band[name]!)))
  return bands.map((band, row) => ({ ...band, [name]: values[row]! }))
}

/** A comma before three digits may set off thousands, and a leading zero or 16 digits make a code, so all are text. */
const NUMBER = /^-?((0|[1-9]\d{0,14})(\.\d+|,\d\d?)?|\.\d+)(e[+-]\d\d?)?$/

function typed(values: readonly ParameterValue[]): ParameterValue[] {
  const cells = values.map(String)
  if (cells.every((cell) => NUMBER.test(cell))) return cells.map((cell) => Number(cell.replace(',', '.')))
  if (cells.every((cell) => /^(true|false)$/i.test(cell))) return cells.map((cell) => /^t/i.test(cell))
  return cells
}
