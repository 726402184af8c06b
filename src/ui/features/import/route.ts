import { ok, type Result } from '#core/result'
import { decodeText } from '#core/text'
import { FIT, type Fit } from '#imports/fit'
import { isFor } from '#imports/recipe'
import type { Upload } from '#project/files/upload'
import { recipesIn } from '#project/recipes'
import { tasksOf } from '#workers/pool'
import type { TaskOptions } from '#workers/scheduler'
import type { PageCatalogue } from '../../catalogue/context'
import type { FileSource } from '../../catalogue/view'
import type { Picked } from '../../routing/openImport'
import { currentProject } from '../../store/project'
import { adopt, fileTasks } from '../projects/fileTasks'
import { bestFitting, fileToSample, likeliestSource, type SniffedFile } from './likeliestSource'

const SNIFFED_BYTES = 4096
const MAX_SNIFFED_FILES = 500
const ZIP_OR_FOLDER = /\/|\.zip$/i
const MEDIA = /\.(png|jpe?g|gif|webp|bmp|psd|aseprite|wav|mp3|ogg|ttf|otf|meta|import)$/i

/** What some files turned out to be. */
export interface Routed {
  /** With a zip unpacked. */
  picked: Picked
  sniffed: SniffedFile[]
  /** Present if they are a project or a part of one. */
  upload?: Result<Upload>
  /** Otherwise, the dialog that they are for, or those that they suit equally well. */
  sources: FileSource[]
  /** The file whose rows were looked at. */
  sampled?: File
}

export function fileSources({ screens, views }: PageCatalogue): FileSource[] {
  return [
    ...screens.flatMap(({ source }) => source ?? []),
    ...views
      .flatMap(({ sources = [] }) => sources)
      .flatMap(({ fileKind, ...source }) => (fileKind ? { ...source, fileKind } : [])),
  ]
}

export async function route(
  given: Picked,
  sources: readonly FileSource[],
  options: TaskOptions,
): Promise<Routed> {
  const { picked = given, upload } = [...given.keys()].some(mayBeProject) ? await unpack(given, options) : {}
  const sniffed = await sniff(picked)
  if (upload) return { picked, sniffed, upload, sources: [] }
  const byLooks = likeliestSource(sources, sniffed)
  const isLoose = ![...picked.keys()].some((path) => path.includes('/'))
  const certain = likeliestSource(
    sources.filter(({ isCertain }) => isCertain),
    sniffed,
  )
  if (certain && (isLoose || certain === byLooks)) return { picked, sniffed, sources: [certain] }
  const sampled = fileToSample(sniffed, byLooks)
  return { picked, sniffed, sampled, sources: bestFitting(await fitsOf(sampled, sources, options), byLooks) }
}

async function fitsOf(
  file: File | undefined,
  sources: readonly FileSource[],
  options: TaskOptions,
): Promise<Map<FileSource, Fit>> {
  const sample = file && (await tasksOf('records').run('sample', file, options))
  const kept = recipesIn(currentProject()).filter((recipe) => sample && isFor(recipe, sample.headers))
  const fits = await Promise.all(
    sources.flatMap((source) => {
      const { records } = source
      if (!sample || !records) return []
      const fit = kept.some(({ kind }) => kind === records.kind)
        ? Promise.resolve(FIT.asBefore)
        : tasksOf(records.tasks).run('fit', sample.csv, options)
      return fit.then((grade) => [source, grade] as const)
    }),
  )
  return new Map(fits)
}

function mayBeProject(path: string): boolean {
  return ZIP_OR_FOLDER.test(path) || currentProject().catalogue.some((game) => game.ownFiles?.includes(path))
}

async function unpack(given: Picked, options: TaskOptions): Promise<Partial<Routed>> {
  const read = await fileTasks.run('uploadOrUnpack', given, options)
  if (!read.ok) return { upload: read }
  if ('loose' in read.value) return { picked: read.value.loose }
  return { upload: ok({ ...read.value, project: adopt(read.value) }) }
}

/** A game's folder may hold thousands of files, so only those nearest its top are looked into. */
function sniff(picked: Picked): Promise<SniffedFile[]> {
  const depth = (path: string) => path.split('/').length
  const files = [...picked].filter(([path]) => !MEDIA.test(path)).sort(([a], [b]) => depth(a) - depth(b))
  return Promise.all(
    files.slice(0, MAX_SNIFFED_FILES).map(async ([, file]) => ({
      file,
      start: decodeText(new Uint8Array(await file.slice(0, SNIFFED_BYTES).arrayBuffer())),
    })),
  )
}
