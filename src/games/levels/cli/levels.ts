import type { Command } from 'commander'
import { basename, resolve } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { retryIfChanged } from '#cli/commit'
import { exitWithContentErrors } from '#cli/exit'
import { choiceFlag, jsonFlag, oneOf, seedFlag, wholeNumber } from '#cli/flags'
import { changedFiles, openFolder, readForEditing, writeFolder } from '#cli/folder'
import { measureContents } from '#cli/measure'
import { withMeasuringFlags } from '#cli/measuring-flags'
import { printJson, printNotice, printProblem, printTable } from '#cli/output'
import { claimProject } from '#cli/output-file'
import { describeProblem, type Problem } from '#core/result'
import { count } from '#core/text'
import { applyEdit } from '#project/edit'
import { addItems } from '#project/edits/items'
import { withFile, type Folder } from '#project/files/folder'
import type { Formats } from '#project/files/formats'
import { exportNotes } from '#project/loader'
import { measureProject } from '#project/measure'
import { fileProblems, itemsOf, keyOf, rubricFor, type Project } from '#project/project'
import { generateLevels, type GeneratedLevel } from '../engine/generator/generate'
import { outlinesOf } from '../engine/generator/outline'
import { MECHANICS, TIERS, type Mechanic } from '../engine/terms'
import { game, LEVELS } from '../game'
import { MANIFEST } from '../project/paths'

interface Options {
  tier: string
  count: number
  seed: string
  out: string
  mechanics?: Mechanic[]
  only?: boolean
  tunnels?: boolean
  json?: boolean
}

const MAX_COUNT = 1000
const EMPTY_MANIFEST = new TextEncoder().encode('{ "schemaVersion": 1, "packs": [] }')

export function register(program: Command, formats: Formats): void {
  const tiers = TIERS.map(({ id }) => id)
  const mechanics = MECHANICS.map(({ id }) => id)
  withMeasuringFlags(program.command('levels').description('generate level packs').command('generate'))
    .description('write new levels of one tier to a folder; one that holds levels is added to')
    .addOption(choiceFlag('--tier <tier>', 'the tier to reach', tiers).makeOptionMandatory())
    .requiredOption('--out <dir>', 'the folder to write to')
    .option('--count <n>', 'how many levels', wholeNumber(1, MAX_COUNT), 1)
    .addOption(seedFlag('levels'))
    .option('--mechanics <list>', `what each level must need: ${mechanics.join(',')}`, (text) =>
      text.split(',').map(oneOf(mechanics)),
    )
    .option('--only', 'solutions may use no other mechanic')
    .option('--tunnels', 'levels may have tunnels, which the game has no key for')
    .addOption(jsonFlag())
    .action((options: Options) => generate(formats, options))
}

function projectIn(formats: Formats, directory: string, disk: Folder): Project {
  const isNew = !disk.get(MANIFEST) && !disk.brokenLink?.(MANIFEST)
  const name = isNew ? 'Generated levels' : basename(resolve(directory))
  return readForEditing(formats, isNew ? withFile(disk, MANIFEST, EMPTY_MANIFEST) : disk, {
    name,
    needs: [LEVELS],
  })
}

async function addLevels(formats: Formats, options: Options) {
  const folder = openFolder(options.out, { mayBeAbsent: true })
  const before = projectIn(formats, options.out, folder)
  const { model } = rubricFor(before, game)
  const request = { ...options, library: outlinesOf(itemsOf(before, LEVELS)) }
  const levels: GeneratedLevel[] = []
  const problems: Problem[] = []
  for (const made of generateLevels(request, options.count, model)) {
    if (!made.ok) problems.push(...made.problems)
    else printNotice(`${levels.push(made.value)} of ${options.count}: ${made.value.name}`)
    // On a second attempt, Ctrl+C is heard only when the thread yields.
    await setImmediate()
  }

  const items = levels.map(({ id, name, content, focus, source }) => ({
    id,
    name,
    content,
    focus,
    source,
    class: 'generated' as const,
  }))
  const { project } = applyEdit(before, (draft) => addItems(draft, LEVELS, items))
  const ratings = await measureProject(project, itemsOf(project, LEVELS), measureContents)
  if (levels.length > 0)
    await writeFolder(options.out, changedFiles(formats, folder, before, project, ratings), folder)
  return { model, levels, problems, project, ratings }
}

async function generate(formats: Formats, options: Options): Promise<void> {
  claimProject(formats, options.out, MANIFEST)
  const { model, levels, problems, project, ratings } = await retryIfChanged(() =>
    addLevels(formats, options),
  )
  for (const problem of fileProblems(project)) printProblem('warning', problem)
  const results = levels.map(({ id, name, focus, gates, source }) => {
    const { tier, score, vector, mechanics } = ratings(project.items.get(keyOf(LEVELS, id))!)!
    const measured = { difficultyTier: tier, difficultyScore: score, difficultyVector: vector }
    return { packId: id, name, seed: source.seed, ...measured, needs: focus, mechanics, gates }
  })
  const errors = problems.map((problem) => ({ message: describeProblem(problem) }))
  if (options.json) printJson({ modelVersion: model.modelVersion, results, errors })
  else if (results.length > 0) {
    printTable(
      ['Pack', 'Name', 'Tier', 'Score', 'Needs'],
      results.map((row) => [
        row.packId,
        row.name,
        row.difficultyTier,
        row.difficultyScore,
        row.needs.join(', '),
      ]),
    )
  }
  if (levels.length > 0) printNotice(`Wrote ${count(levels.length, 'level')} to ${options.out}.`)
  for (const note of levels.length > 0 ? exportNotes(project, ratings) : []) printNotice(note)
  for (const { message } of errors) printProblem('error', message)
  if (errors.length > 0) exitWithContentErrors()
}
