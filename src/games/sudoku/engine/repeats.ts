// Tells the puzzles that are new from those that repeat another, perhaps in disguise.
import type { Item } from '#core/item'
import type { Problem } from '#core/result'
import { excerpt } from '#core/text'
import type { Origin } from './formats/origin'
import type { Puzzle } from './puzzle'

/** A puzzle with one solution, as an import found it. */
export interface FoundPuzzle {
  id: string
  name: string
  content: Puzzle
  source?: Origin
  /** Its `puzzleKey`. */
  key: string
  file?: string
  place: string
}

/** A puzzle that the library holds already. */
export interface HeldPuzzle {
  found: FoundPuzzle
  item: Item
  isDisguised: boolean
  /** It is written as the item is, but states another solution, as a corrected file does. */
  restatesSolution: boolean
}

export const DISGUISE = 'turned, reordered or with other digits'

export const asNewItem = ({ id, name, content, source }: FoundPuzzle) => ({ id, name, content, source })

function compared(repeat: Puzzle, first: Partial<Puzzle>) {
  const isDisguised = repeat.givens !== first.givens
  const differs = repeat.solution !== undefined && repeat.solution !== first.solution
  return { isDisguised, restatesSolution: differs && !isDisguised }
}

function repeatProblem({ file, place, name }: FoundPuzzle, first: string, isDisguised: boolean): Problem {
  return { file, place, cause: `“${excerpt(name)}” repeats ${first}${isDisguised ? `, ${DISGUISE}` : ''}` }
}

export function repeatInInput(repeat: FoundPuzzle, first: FoundPuzzle): Problem {
  const { isDisguised, restatesSolution } = compared(repeat.content, first.content)
  const where = first.file === repeat.file ? first.place : `${first.file ?? 'the paste'}, ${first.place}`
  const problem = repeatProblem(repeat, `“${excerpt(first.name)}” (${where})`, isDisguised)
  return restatesSolution ? { ...problem, fix: 'The solution that it states is not kept.' } : problem
}

export function repeatOfItem({ found, item, isDisguised }: HeldPuzzle): Problem {
  return repeatProblem(found, `the project’s “${excerpt(item.name)}”`, isDisguised)
}

/** `library` holds the items by their keys. */
export function againstLibrary(puzzles: readonly FoundPuzzle[], library: ReadonlyMap<string, Item>) {
  const held = puzzles.flatMap((found): HeldPuzzle[] => {
    const item = library.get(found.key)
    return item ? [{ found, item, ...compared(found.content, item.content ?? {}) }] : []
  })
  return { fresh: puzzles.filter(({ key }) => !library.has(key)), held }
}
