import type { Recipe } from './recipe'

/** One way to correct a phrase. */
export interface Choice {
  label: string
  /** What choosing it adds to the recipe. */
  settings: Recipe
  current: boolean
}

/** Words of a sentence that the user can change. */
export interface Phrase {
  text: string
  /** What is chosen: "Unit of the time". */
  label: string
  choices: Choice[]
  /** Each choice is ticked on its own. */
  multiple?: boolean
  /** The text is the file's own, such as a header. */
  literal?: boolean
}

export interface Sentence {
  parts: (string | Phrase)[]
  /** It leaves something out, or could be wrong. */
  warning?: boolean
}

/** A row of the file, and what the import made of it. */
export interface SampleRow {
  line: number
  cells: string[]
  became: string
  leftOut?: boolean
}

/** What an import takes a file to be. */
export interface Reading {
  /** The user's settings, and the proposal's for the rest. It reads the next such file in the same way. */
  recipe: Recipe
  sentences: Sentence[]
  headers: string[]
  /** By header, what a column is taken for. */
  roles: [header: string, role: string][]
  samples: SampleRow[]
}

type Part = string | number | Phrase | readonly (string | Phrase)[]

export function say(words: TemplateStringsArray, ...parts: Part[]): Sentence {
  const all = words.flatMap((text, at) => {
    const part = parts[at] ?? ''
    return [text, typeof part === 'number' ? part.toLocaleString('en-US') : part].flat()
  })
  return { parts: all.filter((part) => part !== '') }
}

export function warn(words: TemplateStringsArray, ...parts: Part[]): Sentence {
  return { ...say(words, ...parts), warning: true }
}

/** "a, b and c". */
export function listed<T>(phrases: readonly T[], last = 'and'): (T | string)[] {
  return phrases.flatMap((phrase, at) =>
    at === 0 ? [phrase] : [at === phrases.length - 1 ? ` ${last} ` : ', ', phrase],
  )
}

/** A phrase for one of some values, each with its words. */
export function pick<Value>(
  label: string,
  value: Value,
  words: readonly (readonly [Value, string])[],
  settingsFor: (value: Value) => Recipe,
): Phrase {
  const choices = words.map(([each, text]) => ({
    label: text,
    settings: settingsFor(each),
    current: each === value,
  }))
  return { text: choices.find(({ current }) => current)?.label ?? String(value), label, choices }
}

/** A phrase for a field's column. With `joins`, several can be ticked. */
export function columnPhrase(
  field: { id: string; label: string },
  chosen: readonly string[],
  headers: readonly string[],
  { joins = false, none = 'no column' } = {},
): Phrase {
  const choice = (label: string, columns: string[], current: boolean) => ({
    label,
    settings: { columns: { [field.id]: columns } },
    current,
  })
  const columns = headers.map((header) => {
    const toggled = headers.filter((each) => chosen.includes(each) !== (each === header))
    return choice(header, joins ? toggled : [header], chosen.includes(header))
  })
  return {
    text: chosen.join(' + ') || none,
    label: `Column of the ${field.label.toLowerCase()}`,
    choices: joins ? columns : [...columns, choice(none, [], chosen.length === 0)],
    multiple: joins,
    literal: chosen.length > 0,
  }
}

/** A phrase for a column that has no use yet, which gives it to a field. */
export function unusedPhrase(header: string, fields: readonly { id: string; label: string }[]): Phrase {
  return {
    text: header,
    label: 'Use this column as',
    choices: fields.map(({ id, label }) => ({
      label,
      settings: { columns: { [id]: [header] } },
      current: false,
    })),
    literal: true,
  }
}

export function sentenceText({ parts }: Sentence): string {
  return parts
    .map((part) => (typeof part === 'string' ? part : part.literal ? `"${part.text}"` : part.text))
    .join('')
}
