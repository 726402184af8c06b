import { InvalidArgumentError, Option } from 'commander'
import { encodingNamed } from '#core/encoding'
import { list } from '#core/text'

export function jsonFlag(): Option {
  return new Option('--json', 'print one JSON document')
}

export function encodingFlag(): Option {
  return new Option(
    '--encoding <name>',
    'the encoding of text that is not UTF-8, such as windows-1252',
  ).argParser((text) => {
    const encoding = encodingNamed(text)
    if (encoding) return encoding
    throw new InvalidArgumentError('Give an encoding such as windows-1252, shift_jis or utf-16le.')
  })
}

export function seedFlag(made: string): Option {
  return new Option('--seed <seed>', `any text; the same seed gives the same ${made}`).default('1')
}

/** A flag that takes one of some words, which its help lists. */
export function choiceFlag(flags: string, description: string, choices: readonly string[]): Option {
  return new Option(flags, description).choices(choices).argParser(oneOf(choices))
}

const spelling = (word: string) => word.trim().toLowerCase().replace(/[_ ]/g, '-')

/** The one of some words that a text names, in any letter case. A hyphen, an underscore and a space are alike. */
export function choiceOf<Choice extends string>(
  choices: readonly Choice[],
  text: string,
): Choice | undefined {
  return choices.find((each) => spelling(each) === spelling(text))
}

/** A parser for one of some words. */
export function oneOf<Choice extends string>(choices: readonly Choice[]): (text: string) => Choice {
  return (text) => {
    const choice = choiceOf(choices, text)
    if (choice !== undefined) return choice
    throw new InvalidArgumentError(`Choose ${list(choices, 'or')}.`)
  }
}

/** A parser for a flag that takes a whole number. */
export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = Number(text)
    if (/^-?\d+$/.test(text) && value >= min && value <= max) return value
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`)
  }
}
