// The flags that correct an import's reading, and the reading on standard error.
import { InvalidArgumentError, Option, type Command } from 'commander'
import { isJsonObject, makeJson } from '#core/json'
import { list } from '#core/text'
import { sentenceText, type Reading, type Sentence } from '#imports/reading'
import { mergeRecipes, recipeSchema, tidyRecipe, type Recipe } from '#imports/recipe'
import type { Formats } from '#project/files/formats'
import { choiceFlag, choiceOf, encodingFlag, jsonFlag } from './flags'
import { readJsonInput } from './input'
import { announce, printNotice } from './output'
import { claimOutput, type OutputFile } from './output-file'

const MAX_SHOWN_VALUES = 5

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
  return sentences.flatMap((sentence) => {
    if (sentence.warning) return announce('warning', [sentenceText(sentence) + correctionOf(sentence)])
    printNotice(sentenceText(sentence))
    return []
  })
}

/** The flag that changes a sentence. Its doubt is seldom about a column if it has a phrase of another kind. */
function correctionOf({ parts }: Sentence): string {
  const phrases = parts.filter((part) => typeof part !== 'string')
  const phrase = phrases.find(({ choices }) => !choices[0]?.settings.columns) ?? phrases[0]
  const others =
    phrase?.choices.filter(({ current }) => !current).map(({ settings }) => flagsFor(settings)) ?? []
  const [first] = others
  if (!phrase || !first?.[0]) return ''
  const flags = first.map(({ flag, name, value }, at) => {
    const values = new Set(others.flatMap((other) => (other[at]?.name === name ? other[at].value : [])))
    if (flag === '--map' && values.size > 1) return `${flag} ${name}COLUMN`
    const shown = phrase.multiple ? [value] : [...values].slice(0, MAX_SHOWN_VALUES)
    return `${flag} ${shellWord(name + shown[0])}${at === first.length - 1 && shown.length > 1 ? ` (or ${shown.slice(1).join(', ')})` : ''}`
  })
  // A world or a player that was guessed is as likely none as another column.
  const canBeNone = flags[0]!.endsWith('=COLUMN') && phrase.literal && /^(world|player)=/.test(first[0].name)
  return ` Change it with ${flags.join(' ')}${canBeNone ? `, or with --map ${first[0].name} for none` : ''}.`
}

function flagsFor(settings: Recipe): { flag: string; name: string; value: string }[] {
  return Object.entries<unknown>(settings).flatMap(([setting, value]) => {
    const entries = isJsonObject(value) ? Object.entries(value) : [[undefined, value] as const]
    return entries.map(([name, inner]) => {
      const words = [inner].flat().map(String)
      if (setting === 'encoding') return { flag: '--encoding', name: '', value: words.join('') }
      if (setting === 'tab') return { flag: '--sheet', name: '', value: words.join('') }
      if (setting === 'columns') return { flag: '--map', name: `${name}=`, value: words.join('+') }
      return {
        flag: '--set',
        name: `${setting}${name === undefined ? '' : `.${name}`}=`,
        value: words.join(','),
      }
    })
  })
}

function shellWord(text: string): string {
  return /^[\w.,=+:/-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`
}
