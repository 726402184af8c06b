import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { makeJson } from '#core/json'
import { scratchFolder } from './run'

const sampleFile = (name) => JSON.parse(readFileSync(join('public/data', name), 'utf8'))

/** A folder of the sample's packs, over and over. Their ids make them differ, so each must be measured. */
export function manyPacks(count) {
  const folder = scratchFolder()
  const originals = sampleFile('index.json').packs
  const packs = Array.from({ length: count }, (_, at) => {
    const id = `pack-${at}`
    for (const part of ['level', 'behavior', 'rules', 'theme']) {
      const json = sampleFile(`${originals[at % originals.length].id}.${part}.json`)
      writeFileSync(
        join(folder, `${id}.${part}.json`),
        makeJson(json.meta ? { ...json, meta: { ...json.meta, id } } : json),
      )
    }
    return { id }
  })
  writeFileSync(join(folder, 'index.json'), makeJson({ schemaVersion: 1, packs }))
  return folder
}
