import type * as z from 'zod'
import type { Result } from '#core/result'
import { parseWith } from '#core/schema'
import { compareText } from '#core/text'
import type { Draft } from './edit'
import type { Project } from './project'

type HasDocuments = Pick<Project, 'documents'>

/** Documents of one kind, each saved as `studio/<folder>/<id>.json`. An id must be safe as a file name. */
export interface Collection<T> {
  folder: string
  schema: z.ZodType<T>
  /** The same document gives the same object, so that it can key a memo. */
  get(project: HasDocuments, id: string): T | undefined
  /** By id. A document that does not fit the schema is left out here, and reported when it is opened. */
  all(project: HasDocuments): { id: string; value: T }[]
  put(draft: Draft, id: string, value: T): void
  remove(draft: Draft, id: string): void
}

export function defineCollection<T>(folder: string, schema: z.ZodType<T>): Collection<T> {
  const parsed = new WeakMap<object, Result<T>>()
  const prefix = `${folder}/`

  function get(project: HasDocuments, id: string): T | undefined {
    const document = project.documents.get(prefix + id)
    if (typeof document !== 'object' || document === null) return undefined
    const result = parsed.get(document) ?? parseWith(schema, document)
    parsed.set(document, result)
    return result.ok ? result.value : undefined
  }

  return {
    folder,
    schema,
    get,
    all(project) {
      const keys = [...project.documents.keys()].filter((key) => key.startsWith(prefix)).sort(compareText)
      return keys.flatMap((key) => {
        const id = key.slice(prefix.length)
        const value = get(project, id)
        return value === undefined ? [] : [{ id, value }]
      })
    },
    put: (draft, id, value) => draft.put('documents', prefix + id, value),
    remove: (draft, id) => draft.remove('documents', prefix + id),
  }
}
