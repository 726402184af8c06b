import type { Command } from 'commander'
import { existsSync, statSync } from 'node:fs'
import { basename, extname, join } from 'node:path'
import * as z from 'zod'
import type { ExportFile } from '#core/exporter'
import { isJsonObject, jsonOrNothing, sameJson } from '#core/json'
import { labelOf } from '#core/term'
import { count, decodeText } from '#core/text'
import {
  EXPORT_FORMATS,
  prepareExport,
  resultsOf,
  unratedNotes,
  writeExport,
  type ExportFormat,
  type TrackExport,
} from '#project/export/track'
import { zipOf } from '#project/export/zip'
import type { Formats } from '#project/files/formats'
import { PROJECT_FILE } from '#project/files/paths'
import { keyOf, rubricIn } from '#project/project'
import { attempt, exitWithContentErrors, orRefuse, Refusal } from '../exit'
import { choiceFlag, jsonFlag } from '../flags'
import { DEFAULT_FOLDER, readFolder } from '../folder'
import { requireGame, requireTrack } from '../games'
import { withMeasuringFlags } from '../measuring-flags'
import { announce, printAndWait, printJson, printLines, printNotice, printTable } from '../output'
import { claimOutput, writeOutputs, type FileKind, type Output } from '../output-file'
import { allowScriptsFlag, measureIfAllowed, type ScriptFlags } from '../scripts'

interface Flags extends ScriptFlags {
  game: string
  track?: string
  format?: ExportFormat
  out?: string
  json?: boolean
}

const WORKBOOKS = ['xlsx', 'xlsm', 'xls', 'ods', 'numbers']

export function register(program: Command, formats: Formats): void {
  withMeasuringFlags(program.command('export'))
    .description('write a track in its order, as a sheet, as JSON or in the format that its levels came in')
    .argument('[dir]', "the project's folder", DEFAULT_FOLDER)
    .requiredOption('--game <id>', 'the game that has the track')
    .option('--track <id>', 'the track, if not the main one')
    .addOption(choiceFlag('--format <format>', 'what to write; by default it follows --out', EXPORT_FORMATS))
    .option('--out <path>', 'the file to write, or a folder or .zip for a source of several files')
    .addOption(allowScriptsFlag('the game'))
    .addOption(jsonFlag())
    .action((directory: string, flags: Flags) => run(formats, directory, flags))
}

async function run(formats: Formats, directory: string, flags: Flags): Promise<void> {
  const out = flags.out === '-' ? undefined : flags.out
  const ending = extname(out ?? '')
    .slice(1)
    .toLowerCase()
  const intoFolder = out !== undefined && (/[\\/]$/.test(out) || isFolder(out))
  if (!intoFolder && WORKBOOKS.includes(ending))
    throw new Refusal({
      file: out,
      cause: 'The studio writes no workbooks',
      fix: 'Name a file that ends in .csv.',
    })
  const format = flags.format ?? (flags.out ? formatFor(ending, intoFolder) : undefined)
  const file = intoFolder ? undefined : claimOutput(formats, out)
  const project = readFolder(formats, directory, { needs: [flags.game] })
  const track = requireTrack(project, requireGame(project, flags.game).id, flags.track)

  // A source holds no tiers, so it needs neither a measurement nor a script, unless a check may block shipping.
  const isRated = format !== 'source' || flags.json || rubricIn(project, track.game).game.gatesBlockShipping
  const items = track.slots.flatMap(({ itemId = '' }) => project.items.get(keyOf(track.game, itemId)) ?? [])
  const ratings = isRated ? await measureIfAllowed(project, flags, [...new Set(items)]) : () => undefined
  const prepared = await prepareExport(project, ratings, track, ending === 'tsv' ? '\t' : undefined)

  if (!flags.format && format === 'json' && file?.before && isSourceFile(prepared, file.path, file.before))
    throw new Refusal({
      file: out,
      cause: 'This looks like the file that the levels came from, and a list of slots would replace it',
      fix: 'Add --format source to write it back in the track’s order, or name another file.',
    })

  const mayBeSeveral =
    intoFolder || ending === 'zip' || (out !== undefined && ending === '' && !file?.before && !file?.isStream)
  const { files, notes } = format
    ? orRefuse(writeExport(prepared, format, !mayBeSeveral))
    : { files: [], notes: unratedNotes(prepared) }
  let paths = out === undefined ? [] : [out]
  if (out !== undefined && ending === 'zip' && !intoFolder)
    await writeOutputs([file, () => orRefuse(zipOf(files))])
  else if (out !== undefined && (intoFolder || files.length > 1)) paths = await writeInto(formats, out, files)
  else await writeOutputs([file, () => files[0]!.text])

  const warnings = announce('warning', [...prepared.warnings, ...notes])
  const errors = announce('error', prepared.errors)
  if (errors.length > 0) exitWithContentErrors()
  const text = out === undefined ? files[0]?.text : undefined
  if (flags.json) {
    const results = resultsOf(prepared)
    printJson({ gameId: track.game, trackId: track.id, results, files: paths, text, warnings, errors })
  } else if (text !== undefined) await printAndWait(text)
  else if (out === undefined) printEntries(prepared)
  else {
    const where = paths.length > 1 ? `${count(paths.length, 'file')} in ${out}` : paths[0]
    const done = `Wrote ${count(prepared.entries.length, prepared.rubric.noun)} to ${where}.`
    if (file?.isStream) printNotice(done)
    else printLines([done])
  }
}

function isFolder(path: string): boolean {
  return attempt(path, () => statSync(path, { throwIfNoEntry: false }))?.isDirectory() ?? false
}

function formatFor(ending: string, intoFolder: boolean): ExportFormat {
  if (intoFolder) return 'source'
  return ending === 'json' ? 'json' : ['csv', 'tsv', ''].includes(ending) ? 'csv' : 'source'
}

/** An earlier export as JSON may have the source's name too, but it has `results`. */
function isSourceFile(prepared: TrackExport, path: string, bytes: Uint8Array): boolean {
  const held = jsonOrNothing(decodeText(bytes))
  if (isJsonObject(held) && 'results' in held) return false
  const source = writeExport(prepared, 'source')
  return source.ok && source.value.files.some((file) => basename(file.path) === basename(path))
}

async function writeInto(formats: Formats, folder: string, files: readonly ExportFile[]): Promise<string[]> {
  const paths = files.map(({ path }) => join(folder, path))
  await writeOutputs(
    ...files.map(({ text }, at): Output => [
      claimOutput(formats, paths[at], indexKind(folder, text)),
      () => text,
    ]),
  )
  return paths
}

/** A designer's index may have the name of a project's file. It is replaced only by one that has the same fields. */
function indexKind(folder: string, text: string): FileKind {
  const fieldsOf = (value: unknown) => (isJsonObject(value) ? Object.keys(value).sort() : [])
  return {
    schema: z
      .unknown()
      .refine(
        (held) => sameJson(fieldsOf(held), fieldsOf(jsonOrNothing(text))),
        'It has other fields than the exported file',
      ),
    belongsAt: (path, exists) => exists && !path.includes('/') && !existsSync(join(folder, PROJECT_FILE)),
  }
}

function printEntries({ entries, rubric }: TrackExport): void {
  printTable(
    ['Position', 'Chapter', 'Id', 'Name', 'Tier', 'Score'],
    entries.map(({ slot, chapter, item, standing: { effectiveTier, rating } }) => [
      slot + 1,
      chapter,
      item.id,
      item.name,
      effectiveTier && labelOf(rubric.ladder, effectiveTier),
      rating?.score,
    ]),
  )
}
