import { readFileSync } from 'node:fs'
import { outsideData } from './outside-data'

/** The packs of a reference folder, each with its expected answer. */
export function packsIn(folder) {
  const read = (name) => JSON.parse(readFileSync(outsideData('levels', folder, `${name}.json`), 'utf8'))
  return Object.entries(read('expected')).map(([id, expected]) => {
    const [level, behavior, rules] = ['level', 'behavior', 'rules'].map((part) => read(`${id}.${part}`))
    return { id, expected, pack: { level, behavior, rules } }
  })
}
