import type { ExportFile } from '#core/exporter'
import { jsonOrNothing, makeJson } from '#core/json'
import { cutRecords, fillFrame } from '#imports/json-frame'
import { compareIds } from '#imports/sheet/ids'
import type { SourceFile } from '../files'
import { fileFinder } from '../indexes'
import { entriesOf, makePath, type Step } from '../json/path'
import { inRuns } from './runs'

/** A file of the export, and one of the world in which it now lies. */
export interface ListedFile {
  path: string
  beside: string
}

/** The source's indexes, listing these files in this order. Files whose names do not give the order get a new one. */
export function indexFiles(
  kept: readonly ExportFile[],
  listed: readonly ListedFile[],
  sources: readonly SourceFile<unknown>[],
): ExportFile[] {
  if (kept.length > 0) return kept.map((index) => ({ ...index, text: relisted(index, listed, sources) }))
  const paths = listed.map(({ path }) => path)
  if (paths.every((path, at) => at === 0 || compareIds(paths[at - 1]!, path) < 0)) return []
  const name = ['index', 'order', 'manifest'].find((stem) => !paths.includes(`${stem}.json`)) ?? '_index'
  return [{ path: `${name}.json`, text: makeJson({ levels: paths }) }]
}

function relisted(index: ExportFile, listed: readonly ListedFile[], sources: readonly SourceFile<unknown>[]) {
  const paths = sources.map(({ path }) => path)
  const fileMeantBy = fileFinder(paths, sources)
  const places = entriesNaming(jsonOrNothing(index.text), (text) => fileMeantBy(text, index.path))
  const { frame, texts } = cutRecords(index.text, [...places.values()])
  const textOf = new Map([...places.keys()].map((file, at) => [file, texts[at]!]))
  const own = listed.filter(({ path }) => places.has(path))
  const lists = inRuns(own.map(({ path, beside }) => (places.get(beside) ?? places.get(path)!).slice(0, -1)))
  const records = own.map(({ path }, at) => ({ list: lists[at]!, key: path, text: textOf.get(path)! }))
  return fillFrame(frame, records).text
}

/** By file, the path of the entry that stands for it, in the kind of list that names the most files. */
function entriesNaming(document: unknown, fileMeantBy: (text: string) => string | undefined) {
  const kinds = new Map<string, Map<string, Step[]>>()
  const named = (value: unknown) =>
    typeof value === 'string' || typeof value === 'number' ? fileMeantBy(String(value)) : undefined
  function visit(value: unknown, path: Step[]): void {
    for (const [step, child] of entriesOf(value)) {
      const fields = typeof step === 'number' ? [['', child] as const, ...entriesOf(child)] : []
      for (const [field, held] of fields) {
        const file = named(held)
        // Lists that lie side by side, such as `easy` and `hard`, are of one kind.
        const kind = makePath([path.length, field])
        if (file === undefined || kinds.get(kind)?.has(file)) continue
        kinds.set(kind, (kinds.get(kind) ?? new Map<string, Step[]>()).set(file, [...path, step]))
      }
      visit(child, [...path, step])
    }
  }
  visit(document, [])
  return [...kinds.values()].reduce((most, kind) => (kind.size > most.size ? kind : most), new Map())
}
