import type { Option } from 'commander'
import { asUtf8 } from '#core/encoding'
import type { Game } from '#core/game'
import type { Item } from '#core/item'
import type { Problem, Result } from '#core/result'
import { decodeText } from '#core/text'
import type { Reading } from '#imports/reading'
import type { Edit } from '#project/edit'
import type { Files } from '#project/files/folder'
import type { Project } from '#project/project'
import { Refusal } from './exit'
import { readSources, type SourceKind, type Sources } from './sources'

/** How `import` brings one type of game's files into a project. */
export interface Importer<Flags = object> extends SourceKind {
  game: Game
  /** What its files hold, for messages: "a sheet". */
  holds: string
  /** The flags that it takes. Importers share a flag by giving it the same name. */
  flags: Option[]
  recognises(files: Files): boolean | Promise<boolean>
  /** Whether it reads files that another importer recognises, once the game or the flags show that they are meant for it. */
  alsoReads?(files: Files): boolean
  /** The project may lack the game, but has none of another type under its id. */
  read(sources: Sources, project: Project, gameId: string, flags: Flags): Promise<Result<PlannedImport>>
}

export interface PlannedImport {
  /** Creates the game or updates it, and removes nothing. */
  edit: Edit
  /** The game's items that the files no longer have. */
  missing: readonly Item[]
  /** The ids of items that are the same, although a level before them gave them a new number. */
  renumbered?: ReadonlySet<string>
  /** What could not be read, and so is left out. */
  faults: Problem[]
  warnings: Problem[]
  /** How a sheet was read. */
  reading?: Reading
  /** What to try next, for people. */
  hint?: string
}

const SAMPLE_BYTES = 65_536

/** As much of a text file as tells what it holds, in whole lines. */
export function sampleOf(bytes: Uint8Array): string {
  const start = decodeText(bytes.subarray(0, SAMPLE_BYTES))
  return bytes.length > SAMPLE_BYTES ? start.slice(0, start.lastIndexOf('\n') + 1) || start : start
}

/** Each flag once, as the first importer that takes it describes it. */
export function flagsOf(importers: readonly Importer[]): Option[] {
  const all = importers.flatMap(({ flags }) => flags)
  return all.filter((flag) => all.find(({ long }) => long === flag.long) === flag)
}

interface Choice {
  paths: readonly string[]
  flags: Record<string, unknown> & { encoding?: string }
  /** The type that the user asked for. */
  asked?: string
  /** The type to try where the files look like none. Without it, the last importer says what is wrong with them. */
  expected?: string
}

/** The first importer that recognises the files, favouring those that take all the given flags. */
export async function chooseImporter(
  importers: readonly Importer[],
  { paths, flags, asked, expected }: Choice,
): Promise<{ importer: Importer; sources: Sources }> {
  const given = flagsOf(importers).filter((flag) => flags[flag.attributeName()] !== undefined)
  const foreignFlag = (importer: Importer) =>
    given.find((flag) => !importer.flags.some(({ long }) => long === flag.long))
  const values = given.map((flag) => String(flags[flag.attributeName()]))

  async function guess() {
    const favoured = importers.filter((importer) => !foreignFlag(importer))
    const meant = expected === undefined ? favoured : importers.filter(({ game }) => game.id === expected)
    if (!asked && meant.length === 1 && meant[0]!.alsoReads) {
      const sources = await readSources(paths, meant[0]!, values)
      if (meant[0]!.alsoReads(sources.files)) return { importer: meant[0]!, sources }
    }
    for (const importer of asked ? [] : new Set([...favoured, ...importers])) {
      const sources = await readSources(paths, importer, values)
      if (await importer.recognises(asUtf8(sources.files, flags.encoding))) return { importer, sources }
    }
    const importer =
      importers.find(({ game }) => game.id === (asked ?? expected)) ?? favoured.at(-1) ?? importers.at(-1)!
    return { importer, sources: await readSources(paths, importer, values) }
  }

  const chosen = await guess()
  const flag = foreignFlag(chosen.importer)
  if (flag) throw new Refusal({ cause: `${flag.long} does not apply to ${chosen.importer.holds}` })
  return chosen
}
