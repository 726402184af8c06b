import type { Collection } from '../collection'
import { playtests } from '../playtests'
import type { Project } from '../project'
import { recipes } from '../recipes'
import { targetCurves } from '../target-curves'
import { waivers } from '../waivers'
import { putJson, type FolderReader, type Output } from './folder'
import type { Formats } from './formats'

export function collectionsOf({ collections }: Formats): Collection<unknown>[] {
  return [playtests, recipes, targetCurves, waivers, ...collections]
}

export function readDocuments(reader: FolderReader, formats: Formats): void {
  for (const { folder, schema } of collectionsOf(formats)) {
    for (const path of reader.jsonUnder(`studio/${folder}`)) {
      const document = reader.optional(path, schema)
      if (document !== undefined)
        reader.draft.put('documents', path.slice('studio/'.length, -'.json'.length), document)
    }
  }
}

export function makeDocuments(output: Output, project: Project): void {
  for (const [key, document] of project.documents) putJson(output, `studio/${key}.json`, document)
}
