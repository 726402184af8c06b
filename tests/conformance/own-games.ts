import { readdirSync, readFileSync } from 'node:fs'
import { unwrap } from '#core/result'
import { readLevelSet } from '#games/own/engine/sources/read'
import { outsideData } from './outside-data'

const read = (...path) => readFileSync(outsideData('own-games', ...path))
const levelsIn = (folder, file) => unwrap(readLevelSet(new Map([[file, read(folder, file)]]))).levels

/** `fewest` is `null` where the reference's search gave up. */
export function microban() {
  const { pushes } = JSON.parse(read('sokoban', 'expected.json'))
  return levelsIn('sokoban', 'microban.xsb').map(({ content }, at) => ({ content, fewest: pushes[at] }))
}

export function slidingBlocks() {
  const records = String(read('sliding-blocks', 'expected.csv')).trim().split('\n')
  return levelsIn('sliding-blocks', 'puzzles.txt').map(({ content, origin }) => {
    const [, moves, , seconds] = records.find((record) => record.startsWith(`${content.name},`)).split(',')
    return { content, origin, fewest: Number(moves), seconds: Number(seconds) }
  })
}

export function pathLevels() {
  const folder = 'json/codepaws/levels'
  const paths = readdirSync(outsideData('own-games', folder), { recursive: true })
  const files = paths.filter((path) => path.endsWith('.json')).map((path) => [path, read(folder, path)])
  const expected = JSON.parse(read('json', 'expected.json'))
  return unwrap(readLevelSet(new Map(files))).levels.flatMap(({ content }) => {
    const { id, type } = content.record
    return type === 'path' ? { id, content, ...expected[id] } : []
  })
}
