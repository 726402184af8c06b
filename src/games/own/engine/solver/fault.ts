import { SCRIPT_NAME } from '#core/sandbox'
import { excerpt, lineAt } from '#core/text'

/** What a script did wrong, and on which of its lines. */
export interface Fault {
  cause: string
  fix?: string
  line?: number
}

/** A script gave an answer that the solver cannot use. */
export class BrokenContract extends Error {
  constructor(
    cause: string,
    readonly fix?: string,
  ) {
    super(cause)
  }
}

const MAX_CAUSE = 500
const WITHHELD =
  /^ReferenceError: (Date|performance|setTimeout|fetch|window|document|process|require) is not defined/
const ONLY_THE_LEVEL = 'A script has only its level to go by: no clock, network, page or other files.'

/** `fallback` serves an error that did not arise within the script, or that has no stack. */
export function faultOf(error: unknown, fallback: number | undefined): Fault {
  if (error instanceof BrokenContract) return { cause: error.message, fix: error.fix, line: fallback }
  const cause = messageOf(error).slice(0, MAX_CAUSE) || 'The script threw an error with no message'
  return {
    cause,
    fix: WITHHELD.test(cause) ? ONLY_THE_LEVEL : undefined,
    line: lineOfError(error) ?? fallback,
  }
}

function messageOf(error: unknown): string {
  if (error instanceof Error)
    return error.name === 'Error' ? error.message : `${error.name}: ${error.message}`
  return typeof error === 'string' ? error : `The script threw ${shown(error)}`
}

export function lineOfError(error: unknown): number | undefined {
  const place = error instanceof Error && error.stack?.match(`${SCRIPT_NAME}:(\\d+):\\d+`)
  return place ? Number(place[1]) : undefined
}

/** A function's text is a piece of its source, which tells where it was written. */
export function lineOfFunction(source: string, written: unknown): number | undefined {
  if (typeof written !== 'function') return undefined
  const text = written.toString()
  // A short one may also be the start of another, so its name helps to find it.
  const at = [`${written.name}: ${text}`, `${written.name} = ${text}`, text]
    .map((piece) => source.indexOf(piece))
    .find((index) => index >= 0)
  return at === undefined ? undefined : lineAt(source, at)
}

/** A value as a message quotes it. */
export function shown(value: unknown): string {
  if (value === undefined) return 'nothing'
  if (value instanceof Promise) return 'a promise'
  if (typeof value === 'function') return 'a function'
  if (typeof value === 'number' || typeof value === 'bigint' || typeof value === 'symbol')
    return String(value)
  try {
    return excerpt(JSON.stringify(value))
  } catch {
    return 'an object'
  }
}
