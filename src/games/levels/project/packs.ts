import * as z from 'zod'
import type { Item } from '#core/item'
import { isJsonObject, makeJson, type JsonObject } from '#core/json'
import type { Problem } from '#core/result'
import type { Output, FolderReader } from '#project/files/folder'
import { isSafePath } from '#project/files/paths'

const PACK_PARTS = ['level', 'behavior', 'rules', 'theme'] as const

/** Only the engine judges what is inside a part. */
const partSchema = z.custom<JsonObject>(isJsonObject, 'Expected a JSON object')

function packPath(id: string, part: (typeof PACK_PARTS)[number]): string {
  return `${id}.${part}.json`
}

const PACK_FILE = new RegExp(`^(.+)\\.(${PACK_PARTS.join('|')})\\.json$`)

/** The packs that these files are parts of, with accents composed, as people type them. */
export function packIdsIn(paths: readonly string[]): string[] {
  return [...new Set(paths.flatMap((path) => PACK_FILE.exec(path.normalize())?.[1] ?? []))]
}

/** Another game's levels may end in `.level.json` too, but have no behaviour beside them. */
export function hasPack(paths: readonly string[]): boolean {
  const known = new Set(paths.map((path) => path.normalize()))
  return packIdsIn(paths).some(
    (id) => known.has(packPath(id, 'level')) && known.has(packPath(id, 'behavior')),
  )
}

/** A pack's files as one content. A theme is never read, so one that is missing or broken is no problem. */
export function readPack(reader: FolderReader, id: string): { content: JsonObject; problems: Problem[] } {
  const content: JsonObject = {}
  const problems: Problem[] = []
  for (const part of PACK_PARTS) {
    const json = reader.required(packPath(id, part), partSchema)
    if (json.ok) content[part] = json.value
    else if (part !== 'theme') problems.push(...json.problems)
  }
  return { content, problems }
}

/** Writing a pack the way that it was laid out keeps its diffs small, and spares most packs a second copy. */
export function layoutOfPack(reader: FolderReader, id: string): Item['layout'] {
  const text = reader.text(packPath(id, 'level')) ?? ''
  const [, newline = '\n', indent = ''] = /^\{(\r?\n)([ \t]*)/.exec(text) ?? []
  const end = /\r?\n$/.exec(text.slice(-2))?.[0] ?? ''
  return newline === '\n' && indent === '  ' && end === '\n' ? undefined : { indent, newline, end }
}

export function makePack(output: Output, { id, content, layout }: Item): void {
  if (!isSafePath(id) || !isJsonObject(content)) return
  for (const part of PACK_PARTS) {
    const json = content[part]
    if (json === undefined) continue
    const text =
      layout && JSON.stringify(json, null, layout.indent).replaceAll('\n', layout.newline) + layout.end
    output.set(packPath(id, part), text ?? makeJson(json))
  }
}

/** The name that the level gives itself. */
export function levelName(content: unknown): string | undefined {
  const meta = isJsonObject(content) && isJsonObject(content.level) ? content.level.meta : undefined
  return isJsonObject(meta) && typeof meta.name === 'string' ? meta.name : undefined
}
