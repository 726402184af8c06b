/**
 * What a JSON value may be. The library checks values against a shape without any dependency, and the studio
 * builds its schema from the same shape. In an object, a key that ends in `?` may be absent, and `*` stands for
 * all other keys.
 */
export type Shape =
  | [kind: 'number' | 'whole' | 'hundredths', min: number, max: number]
  | [kind: 'text', maxLength: number]
  | [kind: 'choice', ...values: (string | number | boolean)[]]
  | [kind: 'list', of: Shape, min: number, max: number]
  | [kind: 'value', maxLength: number]
  | Fields

export interface Fields {
  [key: string]: Shape
}

export type Path = (string | number)[]
export type Fault = [path: Path, cause: string]

export const BOOLEAN: Shape = ['choice', true, false]

export function isHundredths(value: number): boolean {
  return Math.abs(value * 100 - Math.round(value * 100)) < 1e-9
}

/** Throws an error that names the first fault's place and cause. */
export function refuse(subject: string, faults: Iterable<Fault>): void {
  for (const [path, cause] of faults)
    throw new TypeError(`Bad ${subject}${path.length > 0 ? ` at ${path.join('.')}` : ''}: ${cause}.`)
}

export function* faultsIn(shape: Shape, value: unknown, path: Path = []): Generator<Fault> {
  const wanted = unmet(shape, value)
  if (wanted) yield [path, `Expected ${wanted}, but found ${shown(value)}`]
  else if (!Array.isArray(shape)) yield* faultsInFields(shape, value as Record<string, unknown>, path)
  else if (shape[0] === 'list')
    for (const [at, entry] of (value as unknown[]).entries()) yield* faultsIn(shape[1], entry, [...path, at])
}

function* faultsInFields({ '*': other, ...fields }: Fields, value: Record<string, unknown>, path: Path) {
  for (const [key, shape] of Object.entries(fields)) {
    const name = key.replace('?', '')
    if (name === key || value[name] !== undefined) yield* faultsIn(shape, value[name], [...path, name])
  }
  if (other) for (const name of Object.keys(value)) yield* faultsIn(other, value[name], [...path, name])
}

const NUMBERS = { number: 'a number', whole: 'a whole number', hundredths: 'whole hundredths' }

/** What the shape asks for, if the value is not that. It looks no deeper than the value itself. */
function unmet(shape: Shape, value: unknown): string | false {
  if (!Array.isArray(shape))
    return (typeof value !== 'object' || !value || Array.isArray(value)) && 'an object'
  switch (shape[0]) {
    case 'choice':
      return !shape.includes(value as string, 1) && shape.slice(1).map(shown).join(' or ')
    case 'list':
      return (
        !(Array.isArray(value) && value.length >= shape[2] && value.length <= shape[3]) &&
        `a list of ${shape[2]} to ${shape[3]} entries`
      )
    case 'text':
      return !isText(value, shape[1]) && `text of 1 to ${shape[1]} characters`
    case 'value':
      return (
        !(Number.isFinite(value) || typeof value === 'boolean' || isText(value, shape[1])) &&
        `a number, true, false or text of 1 to ${shape[1]} characters`
      )
    default: {
      const [kind, min, max] = shape
      const fits =
        typeof value === 'number' &&
        value >= min &&
        value <= max &&
        (kind === 'whole' ? Number.isInteger(value) : kind === 'number' || isHundredths(value))
      return !fits && `${NUMBERS[kind]} from ${min} to ${max}`
    }
  }
}

function isText(value: unknown, maxLength: number): boolean {
  return typeof value === 'string' && value.length > 0 && value.length <= maxLength
}

function shown(value: unknown): string {
  if (Array.isArray(value)) return `a list of ${value.length}`
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40))
  return value === undefined ? 'nothing' : Object(value) === value ? 'an object' : String(value as number)
}
