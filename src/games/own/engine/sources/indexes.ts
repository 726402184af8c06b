import { parseJson } from '#core/parse-json'
import type { Problem } from '#core/result'
import { decodeText } from '#core/text'
import { fileNameOf, folderOf, stemOf, withoutExtension, type SourceFile } from './files'
import { boardsIn } from './json/board'
import { entriesOf, textAt } from './json/path'
import { resolvePath } from './maps/files'

const INDEX_NAME = /^_?(index|manifest|order|list|levels?|worlds?|packs?|campaign)$/i
const LEVEL_PATH = /^.*\w\.(json|txt|xsb|sok|lvl)$/i
/** A larger file holds levels, and is not parsed twice to find that out. */
const MAX_INDEX_BYTES = 2 ** 20

/**
 * An index is JSON with no board that lists other files by path, name or id. Gives the indexes, the place of each
 * file that they list, and the files that are listed but absent.
 */
export function readIndexes(paths: readonly string[], documents: readonly SourceFile<unknown>[]) {
  const fileMeantBy = fileFinder(paths, documents)
  const indexes = new Set<string>()
  const places = new Map<string, number>()
  const absent: (Problem & { file: string })[] = []
  for (const { path: file, value } of documents) {
    if (hasBoard(value)) continue
    const mentions = mentionsIn(value).map((text) => ({ text, path: fileMeantBy(text, file) }))
    const listed = new Set(mentions.flatMap(({ path }) => (path && path !== file ? path : [])))
    const listsMost = listed.size > 1 && 2 * listed.size > paths.length
    if (!listsMost && !INDEX_NAME.test(stemOf(file))) continue
    if (listed.size > 0) indexes.add(file)
    for (const path of listed) if (!places.has(path)) places.set(path, places.size)
    for (const { text, path } of mentions) {
      if (path || !LEVEL_PATH.test(text)) continue
      absent.push({
        file,
        cause: `It lists “${text}”, which is not among the files`,
        fix: 'Choose the whole folder.',
      })
    }
  }
  return { indexes, places, absent }
}

/** The files that an index may mean, so that it can be named in place of its folder. They need not exist. */
export function listedFiles(path: string, bytes: Uint8Array): string[] {
  if (!/\.json$/i.test(path) || !INDEX_NAME.test(stemOf(path)) || bytes.length > MAX_INDEX_BYTES) return []
  const json = parseJson(decodeText(bytes))
  if (!json.ok || hasBoard(json.value)) return []
  return mentionsIn(json.value).map((text) =>
    resolvePath(path, text.replaceAll('\\', '/') + (LEVEL_PATH.test(text) ? '' : '.json')),
  )
}

/** Whether a document has a board, or the first entry of any list in it has. */
function hasBoard(value: unknown): boolean {
  const leadsToBoard = (child: unknown): boolean =>
    Array.isArray(child) ? hasBoard(child[0]) : entriesOf(child).some(([, held]) => leadsToBoard(held))
  return boardsIn(value).some(({ isNamed }) => isNamed) || leadsToBoard(value)
}

export function fileFinder(paths: readonly string[], documents: readonly SourceFile<unknown>[]) {
  const byName = new Map<string, string>()
  for (const { path, value } of documents) {
    const id = textAt(value, ['id'])
    if (id) byName.set(id.toLowerCase(), path)
  }
  for (const nameOf of [stemOf, fileNameOf, withoutExtension, String]) {
    for (const path of paths) byName.set(nameOf(path).toLowerCase(), path)
  }
  return (text: string, index: string) => {
    const path = text.replaceAll('\\', '/').replace(/^\.?\//, '')
    return [`${folderOf(index)}/${path}`, path, LEVEL_PATH.test(path) ? fileNameOf(path) : '']
      .map((name) => byName.get(name.toLowerCase()))
      .find(Boolean)
  }
}

/** The text in a document that could name a file, and the numbers that could be ids. The cells of a matrix cannot. */
function mentionsIn(value: unknown, found: string[] = [], mayBeId = Array.isArray(value)): string[] {
  if (typeof value === 'string' && /^[^\n#]{1,255}$/.test(value)) found.push(value)
  if (typeof value === 'number' && mayBeId) found.push(String(value))
  for (const [key, child] of entriesOf(value)) {
    const isRow = typeof key === 'number' && Array.isArray(child) && typeof child[0] !== 'object'
    const listsIds =
      typeof key === 'number' ? mayBeId : /^(levels|order|stages)$/i.test(key) && Array.isArray(child)
    if (key !== '$schema' && !isRow) mentionsIn(child, found, listsIds || (key === 'id' && mayBeId))
  }
  return found
}
