// The flags that correct an import's reading, and the reading on standard error.
import { InvalidArgumentError, Option, type Command } from 'commander'
import { isJsonObject, makeJson } from '#core/json'
import { list } from '#core/text'
import { sentenceText, type Reading, type Sentence } from '#imports/reading'
import { mergeRecipes, recipeSchema, tidyRecipe, type Recipe } from '#imports/recipe'
import type { Formats } from '#project/files/formats'
import { choiceFlag, choiceOf, encodingFlag, jsonFlag } from './flags'
import { readJsonInput } from './input'
import { printNotice } from './output'
import { claimOutput, type OutputFile } from './output-file'
import { announce } from './sheet'

export interface ReadingFlags {
  recipe?: string
  saveRecipe?: string
  map?: Recipe
  set?: Recipe
  encoding?: string
  sheet?: string
  decimal?: 'point' | 'comma'
}

/** All but `--recipe` and `--encoding`, which files of other kinds take too. */
export function readingFlags(fields: readonly string[]): Option[] {
  return [
    new Option('--sheet <name>', "the workbook's tab"),
    choiceFlag('--decimal <mark>', 'settles numbers such as 1,234', ['point', 'comma']),
    new Option(
      '--map <field=column>',
      `name a field's column; repeat it for more. Fields: ${fields.join(', ')}`,
    ).argParser((text, earlier?: Recipe) => mergeRecipes(earlier ?? {}, parseMapping(text, fields))),
    new Option('--set <setting=value>', 'change a setting of the recipe, such as units.time=ms').argParser(
      (text, earlier?: Recipe) => mergeRecipes(earlier ?? {}, parseSetting(text)),
    ),
    new Option('--save-recipe <file>', 'write the recipe that was used'),
  ]
}

/** The argument and flags of every command that reads a sheet or a log. */
export function takingRecords(command: Command, fields: readonly string[]): Command {
  command.option('--recipe <file>', 'how to read the file')
  for (const flag of [encodingFlag(), ...readingFlags(fields), jsonFlag()]) command.addOption(flag)
  return command.argument('<file>', 'a CSV, TSV, xlsx, JSON or JSON Lines file, or - for standard input')
}

function parseMapping(text: string, fields: readonly string[]): Recipe {
  const [, name = '', column = ''] = /^([^=]*)=(.*)$/s.exec(text) ?? []
  const field = choiceOf(fields, name)
  if (!field) throw new InvalidArgumentError(`Give FIELD=COLUMN, where FIELD is ${list(fields, 'or')}.`)
  return { columns: { [field]: column === '' ? [] : [column] } }
}

/** The value is text, a number, true or false, or a list between commas: whichever the setting takes. */
function parseSetting(text: string): Recipe {
  const [, setting = '', name, value = ''] = /^(\w+)(?:\.([^=]*))?=(.*)$/s.exec(text) ?? []
  const items = value === '' ? [] : value.split(',')
  const flag = value === 'true' || (value === 'false' ? false : undefined)
  for (const typed of [value, items, Number(value || NaN), items.map(Number), flag ?? value]) {
    const parsed = recipeSchema.safeParse({ [setting]: name === undefined ? typed : { [name]: typed } })
    if (parsed.success) return parsed.data
  }
  const settings = Object.keys(recipeSchema.shape).slice(3)
  throw new InvalidArgumentError(
    settings.includes(setting)
      ? `"${setting}" does not take that. The manual's page on recipes lists its values.`
      : `Give SETTING=VALUE or SETTING.NAME=VALUE, where SETTING is ${list(settings, 'or')}.`,
  )
}

/** The recipe file's settings, with the flags' on top. */
export async function settingsFrom(flags: ReadingFlags): Promise<Recipe> {
  const { recipe, encoding, sheet, decimal, map = {}, set = {} } = flags
  const file = recipe === undefined ? {} : await readJsonInput(recipe, recipeSchema)
  const named = tidyRecipe({ encoding, tab: sheet, decimal: decimal && (decimal === 'comma' ? ',' : '.') })
  return [named, map, set].reduce(mergeRecipes, file)
}

/** Claims the file of `--save-recipe`, and gives its entry for `writeOutputs`. */
export function recipeOutput(formats: Formats, flags: ReadingFlags) {
  const file = claimOutput(formats, flags.saveRecipe)
  return ({ recipe }: Reading): [OutputFile | undefined, () => string] => [
    file,
    () => makeJson(tidyRecipe(recipe)),
  ]
}

/** Prints a reading to standard error, and gives its warnings. */
export function announceReading({ sentences }: Reading): string[] {
  for (const sentence of sentences) if (!sentence.warning) printNotice(sentenceText(sentence))
  const warnings = sentences.filter(({ warning }) => warning)
  return announce(
    'warning',
    warnings.map((sentence) => sentenceText(sentence) + correctionOf(sentence)),
  )
}

/** The flag for the first other choice of a sentence's first phrase. */
function correctionOf({ parts }: Sentence): string {
  const choices = parts.flatMap((part) => (typeof part === 'string' ? [] : part.choices))
  const other = choices.find(({ current }) => !current) ?? choices[0]
  const flags = Object.entries<unknown>(other?.settings ?? {}).flatMap(([setting, value]) => {
    const entries = isJsonObject(value) ? Object.entries(value) : [[undefined, value] as const]
    return entries.map(([name, inner]) => {
      const words = [inner].flat().map(String)
      if (setting === 'encoding') return `--encoding ${words.join('')}`
      if (setting === 'columns') return `--map ${shellWord(`${name}=${words.join('+')}`)}`
      return `--set ${shellWord(`${setting}${name === undefined ? '' : `.${name}`}=${words.join(',')}`)}`
    })
  })
  return flags.length > 0 ? ` To read it in another way, give a flag such as ${flags.join(' ')}.` : ''
}

function shellWord(text: string): string {
  return /^[\w.,=+:/-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`
}
