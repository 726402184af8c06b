import { isJsonObject, type JsonObject } from '#core/json'
import { cleanText } from './records'

/** Objects that lie deeper stay as text. */
const MAX_FIELD_DEPTH = 6

/** Visits a record's fields. Nested ones are named `a.b`, and so are the entries of a list of keys and values. */
export function eachField(record: JsonObject, visit: (name: string, value: unknown) => void): void {
  function walk(name: string, value: unknown, depth: number): void {
    if (typeof value !== 'object' || value === null || depth >= MAX_FIELD_DEPTH) return visit(name, value)
    if (isJsonObject(value)) {
      for (const key in value) walk(`${name}.${key}`, value[key], depth + 1)
      return
    }
    const pairs = pairsOf(value as unknown[])
    if (!pairs) return visit(name, value)
    for (const [key, inner] of pairs) walk(`${name}.${key}`, inner, depth + 1)
  }
  for (const key in record) walk(key, record[key], 1)
}

/** `[{ key: 'level', value: { int_value: 3 } }]`, as Firebase and OpenTelemetry write parameters. */
export function pairsOf(items: readonly unknown[]): [string, unknown][] | undefined {
  const pairs: [string, unknown][] = []
  for (const item of items) {
    if (!isJsonObject(item) || Object.keys(item).length !== 2) return undefined
    const key = item.key ?? item.Key ?? item.name ?? item.Name
    const value = 'value' in item ? item.value : item.Value
    if (typeof key !== 'string' || value === undefined) return undefined
    pairs.push([key, isJsonObject(value) ? typedValue(value) : value])
  }
  return pairs
}

function typedValue(holder: JsonObject): unknown {
  const typed = Object.keys(holder).filter((key) => /[a-z](_v|V)alue$/.test(key))
  return typed.length > 0 ? (typed.map((key) => holder[key]).find((value) => value !== null) ?? null) : holder
}

export function cellOf(value: unknown): string {
  if (typeof value === 'string') return (/[^ -~]/.test(value) ? cleanText(value) : value).trim()
  if (typeof value === 'number') return String(value)
  return value === null || value === undefined ? '' : JSON.stringify(value)
}

const TEXT_OR_ODD_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|(?<![\d.eE+-])-?\d{16,}(?![\d.eE])|NaN|-?Infinity/g

/** Ids of over 15 digits would be rounded into each other, and Python writes NaN and Infinity, which JSON lacks. */
export function quoteOddNumbers(json: string): string {
  if (!/[:,[]\s*-?(\d{16}|NaN|Infinity)/.test(json)) return json
  return json.replace(TEXT_OR_ODD_NUMBER, (token) => (token[0] === '"' ? token : `"${token}"`))
}
