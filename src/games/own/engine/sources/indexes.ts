import type { Problem } from '#core/result'
import { fileNameOf, folderOf, stemOf, withoutExtension, type SourceFile } from './files'
import { boardsIn } from './json/board'
import { entriesOf, valueAt } from './json/path'

const INDEX_NAME = /^_?(index|manifest|order|list|levels?|worlds?|packs?|campaign)$/i
const LEVEL_PATH = /^.*\w\.(json|txt|xsb|sok)$/i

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
    const mentions = stringsIn(value).map((text) => ({ text, path: fileMeantBy(text, file) }))
    const listed = new Set(mentions.flatMap(({ path }) => (path && path !== file ? path : [])))
    const listsMost = listed.size > 1 && 2 * listed.size > paths.length
    if (!listsMost && !INDEX_NAME.test(stemOf(file))) continue
    if (boardsIn(value).some(({ isNamed }) => isNamed)) continue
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

function fileFinder(paths: readonly string[], documents: readonly SourceFile<unknown>[]) {
  const byName = new Map<string, string>()
  for (const { path, value } of documents) {
    const id = valueAt(value, ['id'])
    if (typeof id === 'string') byName.set(id.toLowerCase(), path)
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

/** The text in a document that could name a file. The cells of a matrix cannot. */
function stringsIn(value: unknown, found: string[] = []): string[] {
  if (typeof value === 'string' && /^[^\n#]{1,255}$/.test(value)) found.push(value)
  for (const [key, child] of entriesOf(value)) {
    const isRow = typeof key === 'number' && Array.isArray(child) && typeof child[0] !== 'object'
    if (key !== '$schema' && !isRow) stringsIn(child, found)
  }
  return found
}
