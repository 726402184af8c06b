import * as z from 'zod'
import { isJsonObject, makeJson, sameJson } from '#core/json'
import { parseJsonWith } from '#core/parse-json'
import { fail, inFile, type Problem, type Result } from '#core/result'
import { compareText, decodeText, encodeText } from '#core/text'
import { applyEdit, type Draft } from '../edit'
import { isAscii, spellerFor } from './spelling'

/** Files by path, with `/` between folders. */
export type Files = Map<string, Uint8Array>

/** Files that may be fetched only when asked for. Any `Files` is one. */
export interface Folder {
  /** It may leave out the paths that do not lie below `folder`. */
  keys(folder?: string): Iterable<string>
  get(path: string): Uint8Array | undefined
  /** Why a path that passes through a link has no content. */
  brokenLink?(path: string): Problem | undefined
}

/** A view of a folder with one more file, which leaves the folder as it is. */
export function withFile(folder: Folder, path: string, content: string | Uint8Array): Folder {
  const bytes = typeof content === 'string' ? encodeText(content) : content
  return {
    ...folder,
    keys: (below) => new Set([...folder.keys(below), path]),
    get: (wanted) => (wanted === path ? bytes : folder.get(wanted)),
  }
}

/** The text of each file that the studio writes, by path. */
export type Output = Map<string, string>

export function putJson(output: Output, path: string, value: unknown): void {
  output.set(path, makeJson(value))
}

/** One pass over a folder, which fills a draft and notes what it cannot read. */
export class FolderReader {
  readonly draft: Draft
  /** The files whose content was taken in. */
  readonly taken = new Set<string>()
  private readonly folder: Folder
  private spell?: (path: string) => string

  constructor(folder: Folder, draft: Draft) {
    this.folder = folder
    this.draft = draft
  }

  /** A file is found whether its accents are composed or decomposed. Only such a miss lists the whole folder. */
  bytes(path: string): Uint8Array | undefined {
    const bytes = this.folder.get(path)
    if (bytes || isAscii(path)) return bytes
    this.spell ??= spellerFor(this.folder.keys())
    return this.folder.get(this.spell(path))
  }

  has(path: string): boolean {
    return (this.bytes(path) ?? this.folder.brokenLink?.(path)) !== undefined
  }

  text(path: string): string | undefined {
    const bytes = this.bytes(path)
    if (bytes) this.taken.add(path)
    return bytes && decodeText(bytes)
  }

  paths(): string[] {
    return [...this.folder.keys()].sort(compareText)
  }

  /** The paths below a folder of `studio/`. A broken link there is reported, since it may stand for a folder. */
  under(folder: string): string[] {
    const paths = [...this.folder.keys(folder)].filter((path) => path.startsWith(`${folder}/`))
    for (const path of [folder, ...paths]) {
      const broken = this.folder.brokenLink?.(path)
      if (broken) this.report(broken.file ?? path, [broken])
    }
    return paths.sort(compareText)
  }

  jsonUnder(folder: string): string[] {
    return this.under(folder).filter((path) => path.endsWith('.json'))
  }

  required<T>(path: string, schema: z.ZodType<T>): Result<T> {
    const text = this.text(path)
    const result =
      text === undefined
        ? fail(this.folder.brokenLink?.(path) ?? { cause: 'The file is missing' })
        : parseJsonWith(schema, text)
    if (!result.ok) this.taken.delete(path)
    return inFile(path, result)
  }

  /** Nothing for a file that is absent, or unreadable; the latter is reported. */
  optional<T>(path: string, schema: z.ZodType<T>): T | undefined {
    if (!this.has(path)) return undefined
    const result = this.required(path, schema)
    if (result.ok) return result.value
    this.report(path, result.problems)
    return undefined
  }

  /** An optional file of values by id. It is read as a map, since `__proto__` is an id like any other. */
  byId<T>(path: string, schema: z.ZodRecord<z.ZodString, z.ZodType<T>>): Map<string, T> {
    const toMap = (json: unknown) => (isJsonObject(json) ? new Map(Object.entries(json)) : json)
    return this.optional(path, z.preprocess(toMap, z.map(schema.keyType, schema.valueType))) ?? new Map()
  }

  /** Whether a file has the name that its content would be saved under. If not, it is reported. */
  isNamed(path: string, expected: string): boolean {
    if (path !== expected) {
      this.report(path, [{ cause: 'The name does not match the content', fix: `Rename it to ${expected}.` }])
    }
    return path === expected
  }

  /** What `read` would answer. Nothing that it reads is kept. */
  dryRun<T>(read: (reader: FolderReader) => T): T {
    let answer!: T
    applyEdit(this.draft.project, (draft) => (answer = read(new FolderReader(this.folder, draft))))
    return answer
  }

  /** The file is kept as it is, and its problems are listed with the project's. */
  report(path: string, problems: Problem[]): void {
    const earlier = this.draft.project.files.get(path)?.problems ?? []
    const bytes = this.bytes(path) ?? new Uint8Array()
    const added = problems
      .map((problem) => ({ file: path, ...problem }))
      .filter((problem) => !earlier.some((known) => sameJson(known, problem)))
    this.draft.put('files', path, { bytes, problems: [...earlier, ...added] })
  }
}

/** Problems of one entry in a list, placed within the whole file. */
export function within(entry: string, problems: Problem[]): Problem[] {
  return problems.map((problem) => ({
    ...problem,
    place: problem.place ? `${entry}.${problem.place}` : entry,
  }))
}
