import { Option, type Command } from 'commander'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { exitWithContentErrors, Refusal } from '#cli/exit'
import { jsonFlag } from '#cli/flags'
import { DEFAULT_FOLDER, openFolder, readFolder } from '#cli/folder'
import { inputName, readInput } from '#cli/input'
import { printJson, printLine, printNotice, printProblem, printTable, writeOutput } from '#cli/output'
import type { Item } from '#core/item'
import { makeJson, parseJson, sameJson } from '#core/json'
import { unwrap } from '#core/result'
import { decodeText, list } from '#core/text'
import { withFile, type Folder } from '#project/files/folder'
import type { Formats } from '#project/files/formats'
import { measureProject } from '#project/measure'
import { itemsOf, type Project, type Ratings } from '#project/project'
import { LEVELS } from '../game'
import { evaluation, relabel } from '../project/evaluation'
import { LEVEL_MODEL, MANIFEST } from '../project/paths'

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
  program
    .command('eval')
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
  const { project, folder } = await open(formats, options)
  const items = chosenPacks(project, options.packId)
  const ratings = await measureProject(project, items)
  const report = evaluation(project, items, ratings)

  if (options.json) printJson(report)
  else printReport(report)
  for (const warning of report.results.flatMap((result) => result.warnings)) printProblem('warning', warning)
  for (const { message } of report.errors) printProblem('error', message)
  if (options.write) await writeLabels(options, folder, project, items, ratings)
  if (report.errors.length > 0 || report.results.some(({ verdict }) => verdict === 'unsolvable')) {
    exitWithContentErrors()
  }
}

/** A file named by a flag is looked for here first, then in the data folder. */
function locate(file: string, { publicDataDir }: Options): string {
  const inFolder = join(publicDataDir, file)
  return file !== '-' && !existsSync(file) && existsSync(inFolder) ? inFolder : file
}

async function open(formats: Formats, options: Options): Promise<{ project: Project; folder: Folder }> {
  const standIns = new Map([
    [MANIFEST, options.manifest],
    [LEVEL_MODEL, options.model],
  ])
  let folder = openFolder(options.publicDataDir)
  for (const [path, file] of standIns) {
    if (file !== undefined) folder = withFile(folder, path, await readInput(locate(file, options)))
  }
  try {
    return { project: readFolder(formats, options.publicDataDir, { folder, needs: [LEVELS] }), folder }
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

async function writeLabels(
  options: Options,
  folder: Folder,
  project: Project,
  items: Item[],
  ratings: Ratings,
) {
  const { manifest, displaced } = relabel(project, items, ratings)
  for (const [path, text] of displaced) {
    await writeOutput(join(options.publicDataDir, path), text)
    printNotice(`An override that is not in effect moved from the manifest to ${path}.`)
  }
  const target = options.manifest ? locate(options.manifest, options) : join(options.publicDataDir, MANIFEST)
  if (sameJson(manifest, unwrap(parseJson(decodeText(folder.get(MANIFEST)!))))) {
    return printNotice(`${target} is up to date.`)
  }
  await writeOutput(target, makeJson(manifest))
  printNotice(`Updated ${target}.`)
}
