import type { Problem } from '#core/result'
import { fileNameOf, folderOf, stemOf, withoutExtension, type SourceFile } from './files'
import { boardsIn } from './json/board'
import { entriesOf, valueAt } from './json/path'

const INDEX_NAME = /^_?(index|manifest|order|list|levels?|worlds?|packs?|campaign)$/i
const LEVEL_PATH = /^[^\n]*\w\.(json|txt|xsb|sok)$/i

/** The indexes among some files: JSON that has no board, and lists the other files by path, name or id. */
export function readIndexes(paths: readonly string[], documents: readonly SourceFile<unknown>[]) {
  const byMention = new Map<string, string>()
  for (const { path, value } of documents) {
    const id = valueAt(value, ['id'])
    if (typeof id === 'string') byMention.set(id.toLowerCase(), path)
  }
  for (const nameOf of [stemOf, fileNameOf, withoutExtension, String]) {
    for (const path of paths) byMention.set(nameOf(path).toLowerCase(), path)
  }

  const indexes = new Set<string>()
  const listed = new Set<string>()
  const faults: Problem[] = []
  for (const { path: file, value } of documents) {
    const mentions = stringsIn(value).map((text) => {
      const path = text.replaceAll('\\', '/').replace(/^\.?\//, '')
      const spellings = [`${folderOf(file)}/${path}`, path, LEVEL_PATH.test(path) ? fileNameOf(path) : '']
      return { text, path: spellings.map((each) => byMention.get(each.toLowerCase())).find(Boolean) }
    })
    const named = new Set(mentions.flatMap(({ path }) => (path && path !== file ? path : [])))
    const absent = mentions.filter(({ text, path }) => !path && LEVEL_PATH.test(text))
    const listsFiles = INDEX_NAME.test(stemOf(file))
      ? named.size + absent.length > 0
      : named.size > 1 && 2 * named.size > paths.length
    if (!listsFiles || boardsIn(value).some(({ rank }) => rank > 0)) continue
    indexes.add(file)
    for (const path of named) listed.add(path)
    for (const { text } of absent) {
      faults.push({
        file,
        cause: `It lists “${text}”, which is not among the files`,
        fix: 'Choose the whole folder.',
      })
    }
  }
  return { indexes, listed: [...listed], faults }
}

function stringsIn(value: unknown, found: string[] = []): string[] {
  if (typeof value === 'string') found.push(value)
  else if (typeof value === 'object')
    for (const [key, child] of entriesOf(value)) if (key !== '$schema') stringsIn(child, found)
  return found
}
