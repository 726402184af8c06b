import type { Command } from 'commander'
import { existsSync } from 'node:fs'
import { exitWithContentErrors, orRefuse } from '#cli/exit'
import { choiceFlag, jsonFlag, oneOf, seedFlag, wholeNumber } from '#cli/flags'
import { openFolder, readFolder, writeFolder } from '#cli/folder'
import { printJson, printNotice, printProblem, printTable } from '#cli/output'
import { sameBytes } from '#core/json'
import { describeProblem, type Problem } from '#core/result'
import { count } from '#core/text'
import { applyEdit } from '#project/edit'
import { addItems } from '#project/edits/items'
import { withFile, type Folder } from '#project/files/folder'
import type { Formats } from '#project/files/formats'
import { parseProject } from '#project/files/read'
import { writeProject } from '#project/files/write'
import { measureProject } from '#project/measure'
import { itemsOf, keyOf, rubricFor, type Project } from '#project/project'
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
  json?: boolean
}

const MAX_COUNT = 1000
const EMPTY_MANIFEST = new TextEncoder().encode('{ "schemaVersion": 1, "packs": [] }')

export function register(program: Command, formats: Formats): void {
  const tiers = TIERS.map(({ id }) => id)
  const mechanics = MECHANICS.map(({ id }) => id)
  program
    .command('levels')
    .description('generate level packs')
    .command('generate')
    .description('write new levels of one tier to a folder; one that holds levels is added to')
    .addOption(choiceFlag('--tier <tier>', 'the tier to reach', tiers).makeOptionMandatory())
    .requiredOption('--out <dir>', 'the folder to write to')
    .option('--count <n>', 'how many levels', wholeNumber(1, MAX_COUNT), 1)
    .addOption(seedFlag('levels'))
    .option('--mechanics <list>', `what each level must need: ${mechanics.join(',')}`, (text) =>
      text.split(',').map(oneOf(mechanics)),
    )
    .option('--only', 'solutions may use no other mechanic')
    .addOption(jsonFlag())
    .action((options: Options) => generate(formats, options))
}

function projectIn(formats: Formats, directory: string, folder: Folder): Project {
  const needs = [LEVELS]
  if (folder.get(MANIFEST)) return readFolder(formats, directory, { folder, needs })
  return orRefuse(
    parseProject(formats, withFile(folder, MANIFEST, EMPTY_MANIFEST), { name: 'Generated levels', needs }),
  )
}

async function generate(formats: Formats, options: Options): Promise<void> {
  const folder: Folder = existsSync(options.out) ? openFolder(options.out) : new Map()
  const before = projectIn(formats, options.out, folder)
  const { model } = rubricFor(before, game)
  const request = { ...options, library: outlinesOf(itemsOf(before, LEVELS)) }
  const levels: GeneratedLevel[] = []
  const problems: Problem[] = []
  for (const made of generateLevels(request, options.count, model)) {
    if (!made.ok) problems.push(...made.problems)
    else printNotice(`${levels.push(made.value)} of ${options.count}: ${made.value.name}`)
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
  const ratings = await measureProject(project)
  if (levels.length > 0) {
    // Files that the new levels do not change keep their bytes.
    const old = writeProject(formats, before, ratings)
    const changed = [...writeProject(formats, project, ratings)].filter(
      ([path, bytes]) => !folder.get(path) || !old.has(path) || !sameBytes(old.get(path)!, bytes),
    )
    await writeFolder(options.out, new Map(changed))
  }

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
  for (const { message } of errors) printProblem('error', message)
  if (errors.length > 0) exitWithContentErrors()
}
