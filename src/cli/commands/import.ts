import type { Command } from 'commander'
import { basename, join, resolve } from 'node:path'
import { findGame } from '#core/game'
import type { Item } from '#core/item'
import { makeJson, sameJson } from '#core/json'
import { withAddedItems } from '#core/ramp/source-order'
import { count, list, slug } from '#core/text'
import { MAIN_TRACK } from '#core/track'
import { applyEdit, type Draft } from '#project/edit'
import { removeItems } from '#project/edits/items'
import { addTrack } from '#project/edits/tracks'
import { withFile } from '#project/files/folder'
import type { Formats } from '#project/files/formats'
import { isSafeFolderName, PROJECT_FILE } from '#project/files/paths'
import { foldPath } from '#project/files/spelling'
import { itemKey, itemsOf, rubricIn, tracksOf, type Project } from '#project/project'
import { FORMAT_VERSION } from '#project/version'
import { retryIfChanged } from '../commit'
import { exitWithContentErrors, Refusal } from '../exit'
import { choiceFlag, encodingFlag, jsonFlag } from '../flags'
import { changedFiles, openFolder, readForEditing, writeFolder } from '../folder'
import { chooseImporter, flagsOf, type Importer, type PlannedImport } from '../importer'
import { withMeasuringFlags } from '../measuring-flags'
import { announce, printJson, printLine, printLines, printTable } from '../output'
import { claimProject, writeOutputs } from '../output-file'
import { announceReading, recipeOutput } from '../reading'

type Flags = {
  project: string
  game: string
  type?: string
  encoding?: string
  removeMissing?: boolean
  dryRun?: boolean
  saveRecipe?: string
  json?: boolean
}

type Outcome = Awaited<ReturnType<typeof importInto>>

/** Files are offered to the importers in this order. */
export function importCommand(importers: readonly Importer[]) {
  function register(program: Command, formats: Formats): void {
    const types = importers.map(({ game }) => game.id)
    const command = withMeasuringFlags(program.command('import'))
      .description(
        `make or update a project's game from ${list(
          importers.map(({ holds }) => holds),
          'or',
        )}`,
      )
      .argument('<paths...>', 'files or folders, or - for standard input')
      .requiredOption('--project <dir>', "the project's folder, which is made if need be")
      .requiredOption('--game <id>', 'the game to make or update')
      .addOption(choiceFlag('--type <type>', 'the type of game, if the guess is wrong', types))
      .addOption(encodingFlag())
    for (const flag of flagsOf(importers)) command.addOption(flag)
    command
      .option('--remove-missing', 'remove the items that the files no longer have, with their overrides')
      .option('--dry-run', 'report the changes, and write nothing')
      .option('--allow-scripts', "has no effect, as an import never runs the project's scripts")
      .addOption(jsonFlag())
      .action(async (paths: string[], flags: Flags) => {
        claimProject(formats, flags.project, PROJECT_FILE)
        const recipeFile = recipeOutput(formats, flags)
        const outcome = await retryIfChanged(() => importInto(formats, importers, paths, flags))
        if (outcome.reading) await writeOutputs(recipeFile(outcome.reading))
        report(outcome, flags)
      })
  }
  return { register }
}

async function importInto(formats: Formats, importers: readonly Importer[], paths: string[], flags: Flags) {
  const { project: directory, game: gameId } = flags
  const disk = openFolder(directory, { mayBeAbsent: true })
  const header = makeJson({ formatVersion: FORMAT_VERSION, name: basename(resolve(directory)) })
  const folder = disk.get(PROJECT_FILE) ? disk : withFile(disk, PROJECT_FILE, header)
  const needs = formats.storages.some((storage) => storage.gameId === gameId) ? [] : [gameId]
  const before = readForEditing(formats, folder, { name: '', needs })

  const held = before.games.get(gameId)
  if (!held) checkNewId(before, gameId)
  const expected = held?.type ?? findGame(formats.catalogue, gameId)?.id
  const { importer, sources } = await chooseImporter(importers, { paths, flags, asked: flags.type, expected })
  if (expected !== undefined && expected !== importer.game.id) {
    const canRead = !flags.type && importers.some(({ game }) => game.id === expected)
    throw new Refusal({
      cause: `The id "${gameId}" belongs to a game of the type "${expected}", but the input reads as ${importer.holds}`,
      fix: `Choose another id with --game${canRead ? `, or add --type ${expected} if that reading is wrong` : ''}.`,
    })
  }

  const plan = await importer.read(sources, before, gameId, flags)
  if (!plan.ok) throw new Refusal(...plan.problems.map(sources.locate))
  const { edit, missing, hint, reading } = plan.value
  const faults = plan.value.faults.map(sources.locate)
  if (flags.removeMissing && missing.length > 0 && faults.length > 0) {
    const cause = 'Nothing was imported, because --remove-missing might remove what could not be read'
    throw new Refusal(...faults, { cause, fix: 'Mend the input, or leave the flag out.' })
  }
  const { project } = applyEdit(before, (draft) => {
    edit(draft)
    if (flags.removeMissing) removeItems(draft, missing.map(itemKey))
    if (itemsOf(before, gameId).length === 0) addFirstTrack(draft, gameId)
  })

  // No level pack is touched, so none needs a rating, or a file that its folder did without.
  const changed = changedFiles(formats, disk, before, project, () => undefined)
  const files = new Map([...changed].filter(([path]) => path.startsWith('studio/')))
  if (!flags.dryRun && files.size > 0) await writeFolder(directory, files, disk)
  return {
    type: importer.game.id,
    noun: rubricIn(project, gameId).noun,
    newModel: held && held.model.modelVersion !== project.games.get(gameId)!.model.modelVersion,
    ...compareItems(before, project, gameId, plan.value),
    files: [...files.keys()].map((path) => join(directory, path)),
    warnings: plan.value.warnings.map(sources.locate),
    faults,
    hint,
    reading,
  }
}

function checkNewId({ games }: Project, gameId: string): void {
  if (!isSafeFolderName(gameId)) {
    throw new Refusal({
      cause: `"${gameId}" cannot be a game's id, which names a folder on every system`,
      fix: `Use letters, digits, "-" and "_", such as "${slug(`my ${gameId}`)}".`,
    })
  }
  const twin = [...games.keys()].find((id) => foldPath(id) === foldPath(gameId))
  if (twin === undefined) return
  throw new Refusal({
    cause: `The project has a game "${twin}", which some disks cannot tell from "${gameId}"`,
    fix: 'Spell the id that way, or choose another.',
  })
}

function addFirstTrack(draft: Draft, gameId: string): void {
  if (tracksOf(draft.project, gameId).length > 0) return
  const { game, model } = rubricIn(draft.project, gameId)
  const source = itemsOf(draft.project, gameId).map((item) => ({
    id: item.id,
    chapter: game.chapterOf?.(item, model),
  }))
  const slots = withAddedItems([], source, new Set(source.map(({ id }) => id)))
  addTrack(draft, { game: gameId, id: MAIN_TRACK, title: 'Main', slots })
}

function compareItems(
  before: Project,
  after: Project,
  gameId: string,
  { missing, renumbered }: PlannedImport,
) {
  const gone = new Set(missing.map(({ id }) => id))
  const items = itemsOf(after, gameId).filter(({ id }) => !gone.has(id))
  const added = items.filter((item) => !before.items.has(itemKey(item)))
  const changed = items.filter((item) => {
    const old = before.items.get(itemKey(item))
    return old && !renumbered?.has(item.id) && !sameJson([old.name, old.content], [item.name, item.content])
  })
  const tracked = new Set(tracksOf(after, gameId).flatMap(({ slots }) => slots.map(({ itemId }) => itemId)))
  const untracked = added.filter(({ id }) => !tracked.has(id))
  return { added, changed, missing, untracked, unchanged: items.length - added.length - changed.length }
}

function report(outcome: Outcome, flags: Flags): void {
  const { type, added, changed, missing, unchanged, files } = outcome
  const doubts = outcome.reading ? announceReading(outcome.reading) : []
  const warnings = [...doubts, ...announce('warning', [...outcome.warnings, ...untrackedNote(outcome)])]
  const errors = announce('error', outcome.faults)
  if (errors.length > 0) exitWithContentErrors()
  if (!flags.json) return printOutcome(outcome, flags)
  const named = (items: readonly Item[]) => items.map(({ id, name }) => ({ id, name }))
  const changes = { added: named(added), changed: named(changed), missing: named(missing), unchanged }
  printJson({ gameId: flags.game, type, ...changes, files, warnings, errors })
}

function untrackedNote({ untracked, noun }: Outcome): string[] {
  if (untracked.length === 0) return []
  const [is, it] = untracked.length > 1 ? ['are', 'them'] : ['is', 'it']
  return [
    `${count(untracked.length, `new ${noun}`)} ${is} in no track. Place ${it} under Ramp in the studio.`,
  ]
}

function printOutcome(
  { noun, added, changed, missing, untracked, unchanged, newModel, files, hint }: Outcome,
  flags: Flags,
): void {
  const groups = Object.entries({
    added,
    changed,
    [flags.removeMissing ? 'removed' : 'no longer there']: missing,
  })
  const rows = groups.flatMap(([change, items]) => items.map(({ id, name }) => [change, id, name]))
  if (rows.length > 0) {
    printTable(['Change', 'Id', 'Name'], rows)
    printLine()
  }
  const counts = groups.map(
    ([change, items], at) => `${at === 0 ? count(items.length, noun) : items.length} ${change}`,
  )
  const wrote = flags.dryRun ? 'This dry run would write' : 'Wrote'
  printLines([
    `${flags.game}: ${list([...counts, `${unchanged} unchanged`])}.`,
    ...(added.length > untracked.length && changed.length + unchanged + missing.length > 0
      ? [
          `The main track gains ${count(added.length - untracked.length, `new ${noun}`)}, in the source's order. --keep-tracks leaves it as it is.`,
        ]
      : []),
    ...(newModel ? ['The game has a new model.'] : []),
    ...(missing.length > 0 && !flags.removeMissing
      ? ['What is no longer there stays in the project. Add --remove-missing to remove it.']
      : []),
    files.length > 0
      ? `${wrote} ${count(files.length, 'file')} in ${join(flags.project, 'studio')}.`
      : 'The project is up to date.',
    ...(hint ? [hint] : []),
  ])
}
