import { Option, type Command } from 'commander'
import { existsSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { commit, retryIfChanged } from '#cli/commit'
import { exitWithContentErrors, Refusal } from '#cli/exit'
import { jsonFlag } from '#cli/flags'
import {
  DEFAULT_FOLDER,
  openFolder,
  rawRowRewrites,
  readFolder,
  unusedFiles,
  type DiskFolder,
} from '#cli/folder'
import { inputName, readInput } from '#cli/input'
import { realPath } from '#cli/links'
import { measureContents } from '#cli/measure'
import { withMeasuringFlags } from '#cli/measuring-flags'
import { printJson, printLine, printNotice, printProblem, printTable } from '#cli/output'
import type { Item } from '#core/item'
import { sameJson } from '#core/json'
import { parseJson } from '#core/parse-json'
import { decodeText, encodeText, list } from '#core/text'
import { withFile, type Folder } from '#project/files/folder'
import type { Formats } from '#project/files/formats'
import { encodingProblem, inTheWay } from '#project/files/write'
import { measureProject } from '#project/measure'
import { itemsOf, tracksOf, type Project, type Ratings } from '#project/project'
import { LEVELS } from '../game'
import { evaluation, labellingProblems, relabel } from '../project/evaluation'
import { LEVEL_FILES, LEVEL_MODEL, MANIFEST, WITHHELD_MANIFEST } from '../project/paths'

interface Options {
  all?: boolean
  packId?: string
  publicDataDir: string
  manifest?: string
  model?: string
  json?: boolean
  write?: boolean
}

const MAX_LISTED_IDS = 12

export function register(program: Command, formats: Formats): void {
  withMeasuringFlags(program.command('eval'))
    .description('solve and score level packs')
    .addOption(new Option('--all', 'every pack in the manifest').conflicts('packId'))
    .option('--pack-id <id>', 'one pack')
    .option('--public-data-dir <dir>', "the game's data folder", DEFAULT_FOLDER)
    .option('--manifest <file>', `a manifest to use in place of the folder's ${MANIFEST}`)
    .option('--model <file>', `a model to use in place of the folder's ${LEVEL_MODEL}`)
    .option('--write', 'store the effective tiers and the scores in the manifest')
    .addOption(jsonFlag())
    .action((options: Options) => evaluate(formats, options))
}

async function evaluate(formats: Formats, options: Options): Promise<void> {
  if (!options.all && options.packId === undefined)
    throw new Refusal({ cause: 'Give --all or --pack-id <id>' })
  if (options.write && options.manifest === '-') {
    throw new Refusal({ cause: '--write needs a manifest in a file, not on standard input' })
  }
  const model = options.model === undefined ? undefined : await readInput(locate(options.model, options))
  const { report, notes, written } = await retryIfChanged(async () => {
    const opened = await open(formats, options, model)
    const items = chosenPacks(opened.project, options.packId)
    const unread = options.write ? labellingProblems(opened.project, items, opened.isOwnManifest) : []
    if (unread.length > 0) throw new Refusal(...unread.map(inTheWay))
    // Which slots the game can load depends on the tiers of their neighbours.
    const neighbours = options.write && opened.isOwnManifest ? packsInTracks(opened.project) : []
    const ratings = await measureProject(opened.project, new Set([...items, ...neighbours]), measureContents)
    return {
      report: evaluation(opened.project, items, ratings),
      notes: unusedFiles(formats, options.publicDataDir, opened.disk, opened.project).map((note) =>
        note.replace(MANIFEST, () => inputName(options.manifest ?? MANIFEST)),
      ),
      written: options.write ? await writeLabels(options, opened, items, ratings) : [],
    }
  })

  if (options.json) printJson({ ...report, notes })
  else printReport(report)
  for (const warning of [...notes, ...report.results.flatMap((result) => result.warnings)])
    printProblem('warning', warning)
  for (const { message } of report.errors) printProblem('error', message)
  for (const notice of written) printNotice(notice)
  if (report.errors.length > 0 || report.results.some(({ verdict }) => verdict === 'unsolvable')) {
    exitWithContentErrors()
  }
}

/** A file named by a flag is looked for here first, then in the data folder. */
function locate(file: string, { publicDataDir }: Options): string {
  const inFolder = join(publicDataDir, file)
  return file !== '-' && !existsSync(file) && existsSync(inFolder) ? inFolder : file
}

function manifestFile(options: Options): string {
  return options.manifest === undefined
    ? join(options.publicDataDir, MANIFEST)
    : locate(options.manifest, options)
}

interface Opened {
  project: Project
  disk: DiskFolder
  /** The disk, with the files that flags name in place of its own. */
  folder: Folder
  /** Whether the progression and the withheld fields belong with the manifest in use. */
  isOwnManifest: boolean
}

async function open(formats: Formats, options: Options, model: Uint8Array | undefined): Promise<Opened> {
  const standIns = new Map([
    [MANIFEST, options.manifest],
    [LEVEL_MODEL, options.model],
  ])
  const disk = openFolder(options.publicDataDir)
  let folder = model ? withFile(disk, LEVEL_MODEL, model) : disk
  const manifest = manifestFile(options)
  if (options.manifest !== undefined) folder = withFile(folder, MANIFEST, await readInput(manifest))
  const own = join(options.publicDataDir, MANIFEST)
  const isOwnManifest =
    manifest === own ||
    ([own, manifest].every((file) => existsSync(file) && statSync(file).isFile()) &&
      realPath(manifest) === realPath(own))
  if (!isOwnManifest) folder = withFile(folder, WITHHELD_MANIFEST, '[]')
  try {
    const project = readFolder(formats, options.publicDataDir, { folder, needs: [LEVELS] })
    return { project, disk, folder, isOwnManifest }
  } catch (error) {
    for (const problem of error instanceof Refusal ? error.problems : []) {
      const standIn = standIns.get(problem.file ?? '')
      if (standIn !== undefined) problem.file = inputName(standIn)
    }
    throw error
  }
}

function chosenPacks(project: Project, packId: string | undefined): Item[] {
  const packs = itemsOf(project, LEVELS)
  const chosen = packs.filter(({ id }) => packId === undefined || id === packId)
  if (packId === undefined || chosen.length > 0) return chosen
  const ids = packs.slice(0, MAX_LISTED_IDS).map(({ id }) => id)
  if (packs.length > ids.length) ids.push(`${packs.length - ids.length} more`)
  throw new Refusal({
    file: MANIFEST,
    cause: `There is no pack "${packId}"`,
    fix: `It lists ${list(ids) || 'none'}.`,
  })
}

function packsInTracks(project: Project): Item[] {
  const ids = new Set(tracksOf(project, LEVELS).flatMap(({ slots }) => slots.map(({ itemId }) => itemId)))
  return itemsOf(project, LEVELS).filter(({ id }) => ids.has(id))
}

function printReport({ modelVersion, results }: ReturnType<typeof evaluation>): void {
  printTable(
    ['Pack', 'Verdict', 'Actions', 'Score', 'Measured', 'Effective', 'Stored'],
    results.map((result) => [
      result.packId,
      result.solution && !result.optimal ? 'solved, not proved shortest' : result.verdict,
      result.solution?.length,
      result.difficultyScore ?? undefined,
      result.measuredTier ?? undefined,
      result.difficultyTier ?? undefined,
      result.storedTier ?? undefined,
    ]),
  )
  printLine(`\nModel ${modelVersion}`)
}

/** Gives a sentence for each thing that it did. */
async function writeLabels(options: Options, opened: Opened, items: Item[], ratings: Ratings) {
  const { project, disk, folder, isOwnManifest } = opened
  const { files, displaced, notes } = relabel(project, items, ratings, isOwnManifest)
  const fileOf = (path: string) =>
    path === MANIFEST ? manifestFile(options) : join(options.publicDataDir, path)
  const writes = [...files, ...(isOwnManifest ? rawRowRewrites(folder, project) : [])].flatMap(
    ([path, text]) => {
      const before = folder.get(path)
      if (holds(before, text)) return []
      // An index that was read carries its bad entries along.
      const [unread] = LEVEL_FILES.indexPaths.includes(path) ? [] : (project.files.get(path)?.problems ?? [])
      const problem = unread ? inTheWay(unread) : before && encodingProblem(fileOf(path), before)
      if (problem) throw new Refusal(problem)
      return [{ path: fileOf(path), bytes: text === undefined ? undefined : encodeText(text), before }]
    },
  )
  if (writes.length === 0) return [`${fileOf(MANIFEST)} is up to date.`]
  await commit(writes, disk.changedFile)
  return [
    ...displaced.map((path) => `An override that is not in effect moved from the manifest to ${path}.`),
    ...writes.map(({ path, bytes }) => `${bytes ? 'Updated' : 'Removed'} ${path}.`),
    ...notes,
  ]
}

/** Whether a file says this already, in whatever layout. */
function holds(bytes: Uint8Array | undefined, json: string | undefined): boolean {
  return sameJson(bytes && parseJson(decodeText(bytes)), json && parseJson(json))
}
