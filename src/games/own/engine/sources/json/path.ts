import { isJsonObject } from '#core/json'
import { jsonPath } from '#core/schema'
import { SOURCE_LIMITS } from '../limits'

/** Stands for every entry of a list or of an object. */
export const EACH = null

export type Step = string | number
export type Path = readonly (Step | typeof EACH)[]

/** Reads `stars[1].max`, `worlds[].levels`, `worlds.*.levels` and `["odd key"]`. */
export function parsePath(text: string): Path {
  const steps = text
    .replace(/^\$(?=[.[]|$)/, '')
    .matchAll(/\[("(?:[^"\\]|\\["\\])*")\]|\[([\d*]*)\]|([^.[\]]+)/g)
  return Array.from(steps, ([, quoted, index, key]) => {
    if (quoted) return quoted.slice(1, -1).replace(/\\(.)/g, '$1')
    if (index === '' || (index ?? key) === '*') return EACH
    return key ?? Number(index)
  })
}

/** A recipe's `list` may name several, as in `tutorial, levels`. */
export function parsePaths(text: string): Path[] {
  return (text.match(/(?:\["(?:[^"\\]|\\.)*"\]|[^,])+/g) ?? ['']).map((path) => parsePath(path.trim()))
}

export function makePath(path: Path): string {
  const stepText = (step: Path[number]) => {
    if (step === EACH) return '[]'
    if (typeof step === 'number') return jsonPath([step])
    return /^[^.,[\]*$]+$/.test(step) ? `.${step}` : `["${step.replace(/["\\]/g, '\\$&')}"]`
  }
  return path.map(stepText).join('').replace(/^\./, '')
}

/** A list is cut off just past the limit of levels, as no more is needed to refuse it. */
export function entriesOf(value: unknown): [Step, unknown][] {
  if (Array.isArray(value)) return [...value.slice(0, SOURCE_LIMITS.levels + 1).entries()]
  return isJsonObject(value) ? Object.entries(value) : []
}

export function valueAt(value: unknown, path: Path): unknown {
  return path.reduce<unknown>(
    (parent, step) =>
      typeof parent === 'object' && parent !== null && step !== EACH && Object.hasOwn(parent, step)
        ? Reflect.get(parent, step)
        : undefined,
    value,
  )
}

/** The text or number at a path, on one line. */
export function textAt(record: unknown, path: Path | undefined): string | undefined {
  const value = path && valueAt(record, path)
  if (typeof value !== 'string' && typeof value !== 'number') return undefined
  return String(value).replace(/\s+/g, ' ').trim() || undefined
}
