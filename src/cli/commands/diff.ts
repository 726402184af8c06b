import type { Command } from 'commander'
import { statSync } from 'node:fs'
import { errorsFirst, type Finding } from '#core/finding'
import { inFile, type Problem } from '#core/result'
import type { Standing } from '#core/standing'
import { diffProjects, type ProjectDiff } from '#project/diff/diff'
import { diffMarkdown } from '#project/diff/markdown'
import { mapSides, SIDES, type Side, type Sides } from '#project/diff/sides'
import * as words from '#project/diff/words'
import type { Folder } from '#project/files/folder'
import type { Formats } from '#project/files/formats'
import { NO_PROJECT, parseProject } from '#project/files/read'
import { filesUnder, findProject } from '#project/files/upload'
import { parseZip } from '#project/files/zip'
import type { Measure } from '#project/measure'
import { emptyProject, type Project } from '#project/project'
import { attempt, exitWithContentErrors, orRefuse, Refusal } from '../exit'
import { findingJson } from '../finding-json'
import { jsonFlag } from '../flags'
import { DEFAULT_FOLDER, isProjectFile, openFolder, refuseIfAboveProject } from '../folder'
import { folderAtRef } from '../git'
import { inputName, readInput } from '../input'
import { measureContents } from '../measure'
import { withMeasuringFlags } from '../measuring-flags'
import { announce, printJson, printLine, printLines, printTable } from '../output'
import { allowScriptsFlag, requireAllowed, scriptsIn, type ScriptFlags } from '../scripts'

interface Options extends ScriptFlags {
  git?: string
  json?: boolean
  markdown?: boolean
  strict?: boolean
}

/** The page needs no such limit, as it has measured the open project already. */
const ALLOWANCE = 200

/** `root` goes before a file's path in a message. */
interface Version {
  root: string
  project: Project
}

export function register(program: Command, formats: Formats): void {
  withMeasuringFlags(program.command('diff'))
    .description('show what changed between two versions of a project, and what that does to its ramps')
    .usage('[options] <base> <head>\n       difficulty-studio diff [options] [dir] --git <ref>')
    .argument(
      '[base]',
      `the earlier folder or zip; with --git, the project's folder (default: "${DEFAULT_FOLDER}")`,
    )
    .argument('[head]', 'the later folder or zip')
    .option('--git <ref>', 'compare the folder with itself at a branch, tag or commit')
    .option('--markdown', 'print a comment for a pull request')
    .option('--strict', 'fail on new warnings too, and measure as far as it takes to find them all')
    .addOption(allowScriptsFlag('either version'))
    .addOption(jsonFlag())
    .action(async (base: string | undefined, head: string | undefined, options: Options) =>
      run(await readVersions(formats, base, head, options.git), options),
    )
}

async function readVersions(
  formats: Formats,
  base: string | undefined,
  head: string | undefined,
  ref: string | undefined,
): Promise<Sides<Version>> {
  if (ref === undefined && base !== undefined && head !== undefined)
    return { before: await readPath(formats, base), after: await readPath(formats, head) }
  if (ref === undefined || head !== undefined) {
    const fix = 'Use "diff BASE HEAD", or "diff [DIR] --git REF".'
    throw new Refusal({ cause: 'Give either two folders, or one folder and a git ref', fix })
  }
  const directory = base ?? DEFAULT_FOLDER
  const after = readVersion(formats, openFolder(directory), directory)
  const isLikely = (path: string) => isProjectFile(formats, path) || /^studio\/.*\.json$/.test(path)
  const folder = folderAtRef(directory, ref, isLikely)
  return { before: readVersion(formats, folder, `${ref}:${directory}`, { mayBeAbsent: true }), after }
}

async function readPath(formats: Formats, path: string): Promise<Version> {
  const isZip = path === '-' || (/\.zip$/i.test(path) && attempt(path, () => statSync(path).isFile()))
  if (!isZip) return readVersion(formats, openFolder(path), path)
  const name = inputName(path)
  const files = orRefuse(inFile(name, await parseZip(await readInput(path))))
  const { root } = orRefuse(inFile(name, findProject(formats, files)))
  return readVersion(formats, filesUnder(root, files), `${name}/${root}`)
}

function readVersion(formats: Formats, folder: Folder, name: string, { mayBeAbsent = false } = {}): Version {
  const root = name.replace(/\/*$/, '/')
  const read = parseProject(formats, folder, { name: '' })
  if (read.ok) return { root, project: read.value }
  if (mayBeAbsent && read.problems[0] === NO_PROJECT)
    return { root, project: emptyProject(formats.catalogue, '') }
  refuseIfAboveProject(formats, folder, name)
  const placed = (problem: Problem) => ({ ...problem, file: problem.file ? root + problem.file : name })
  throw new Refusal(...read.problems.map(placed))
}

async function run(versions: Sides<Version>, options: Options): Promise<void> {
  requireAllowed(
    options,
    SIDES.flatMap((side) => {
      const { root, project } = versions[side]
      return scriptsIn(project).map(({ file, script }) => ({ file: root + file, script }))
    }),
  )
  let measured = 0
  const measure: Measure = (rubric, contents) => {
    measured += contents.length
    return measureContents(rubric, contents)
  }
  const diff = await diffProjects(
    mapSides(versions, ({ project }) => project),
    measure,
    ({ game }) => (options.strict || game.measuresInstantly ? Infinity : ALLOWANCE),
  )

  if (options.json)
    printJson({ ...jsonOf(diff), measured, ...(options.markdown && { markdown: diffMarkdown(diff) }) })
  else if (options.markdown) printLine(diffMarkdown(diff).trimEnd())
  else printDiff(diff)
  announce(
    'warning',
    diff.gaps.map(({ message }) => message),
  )
  const fails = ({ severity }: Finding) => options.strict || severity === 'error'
  if (diff.findings.added.some(fails) || diff.gaps.some(({ side }) => options.strict || side === 'after'))
    exitWithContentErrors()
}

function jsonOf({ items, tracks, models, findings, gaps }: ProjectDiff) {
  const outcome = (standing: Standing | undefined) =>
    standing ? { score: standing.rating?.score ?? null, tier: standing.effectiveTier ?? null } : null
  return {
    items: items.map(({ gameId, id, name, change, before, after, edited }) => ({
      gameId,
      id,
      name,
      change,
      before: outcome(before),
      after: outcome(after),
      edited,
      verdicts: mapSides({ before, after }, (standing) => standing?.rating?.verdict ?? null),
    })),
    tracks,
    models: models.map((model) => ({
      ...model,
      changes: model.changes.map(({ before = null, after = null, ...place }) => ({
        ...place,
        before,
        after,
      })),
    })),
    findings: { added: findings.added.map(findingJson), removed: findings.removed.map(findingJson) },
    notes: gaps.map(({ message }) => message),
  }
}

function printDiff(diff: ProjectDiff): void {
  const table = (header: string[], rows: (string | undefined)[][]) => {
    if (rows.length === 0) return
    printTable(header, rows)
    printLine()
  }
  table(
    ['Game', 'Item', 'Change', 'Before', 'After', 'Details'],
    words
      .itemStories(diff)
      .map(({ change: { gameId, name, change, before, after }, edits, effects }) => [
        gameId,
        name,
        change,
        before && words.standingText(before),
        after && words.standingText(after),
        [...effects.map(({ text }) => text), ...edits].join('; '),
      ]),
  )
  table(
    ['Game', 'Track', 'Change'],
    diff.tracks.flatMap((track) =>
      words.trackLines(diff, track).map(({ text }) => [track.gameId, track.id, text]),
    ),
  )
  table(
    ['Game', 'Model'],
    diff.models.flatMap((model) =>
      [words.modelHeading(model), ...model.changes.map(words.modelLine)].map((text) => [model.gameId, text]),
    ),
  )
  const findingRows = (label: string, side: Side, findings: readonly Finding[]) =>
    errorsFirst(findings).map((finding) => {
      const { severity, code, gameId, itemId, file, message } = finding
      return [
        `${label} ${severity}`,
        code,
        gameId,
        words.slotPlace(diff, side, finding) ?? file ?? itemId,
        message,
      ]
    })
  table(
    ['Finding', 'Code', 'Game', 'Where', 'Problem'],
    [
      ...findingRows('new', 'after', diff.findings.added),
      ...findingRows('resolved', 'before', diff.findings.removed),
    ],
  )
  printLines([words.summaryOf(diff)])
}
