import type { Collection } from '../collection'
import type { Project } from '../project'
import { putJson, type Output, type Reading } from './folder'

export const COLLECTIONS = Object.values(
  import.meta.glob<Collection<unknown>>('../collections/*.ts', { eager: true, import: 'collection' }),
)

export function readDocuments(reading: Reading): void {
  for (const { folder, schema } of COLLECTIONS) {
    for (const path of reading.jsonUnder(`studio/${folder}`)) {
      const document = reading.optional(path, schema)
      if (document !== undefined)
        reading.draft.put('documents', path.slice('studio/'.length, -'.json'.length), document)
    }
  }
}

export function makeDocuments(output: Output, project: Project): void {
  for (const [key, document] of project.documents) putJson(output, `studio/${key}.json`, document)
}
