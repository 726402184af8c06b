import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { unwrap } from '#core/result'
import { readLevelSet } from '#games/own/engine/sources/read'
import { hasOutsideData, outsideData } from './outside-data'

const textAt = (path: string) => readFileSync(outsideData('own-games', path), 'utf8')

/** The whole folder, with whatever lies beside the levels. */
function readFolder(name: string) {
  const root = outsideData('own-games')
  const paths = readdirSync(join(root, name), { recursive: true, encoding: 'utf8' })
    .map((path) => `${name}/${path}`)
    .filter((path) => statSync(join(root, path)).isFile())
  const set = unwrap(readLevelSet(new Map(paths.map((path) => [path, readFileSync(join(root, path))]))))
  expect(set.faults).toEqual([])
  return set
}

describe.skipIf(!hasOutsideData)('real level files', () => {
  it('reads the 155 Microban levels by their numbers, with every row', () => {
    const { format, name, levels } = readFolder('sokoban')
    const numbers = Array.from({ length: 155 }, (_, at) => String(at + 1))
    expect([format, name]).toEqual(['sokoban', 'Microban'])
    expect(levels.map(({ id, content }) => [id, content.name])).toEqual(numbers.map((n) => [n, n]))
    const rows = textAt('sokoban/microban.xsb')
      .split(/\r?\n/)
      .filter((line) => line.includes('#'))
    expect(levels.flatMap(({ content }) => content.rows)).toEqual(rows.map((row) => row.trimEnd()))
    expect(levels[43]!.origin.notes).toHaveLength(1)
  })

  it('reads the 70 sliding-block puzzles under their own ids', () => {
    const { format, levels } = readFolder('sliding-blocks')
    const ids = textAt('sliding-blocks/expected.csv')
      .trim()
      .split('\n')
      .slice(1)
      .map((line) => line.split(',')[0])
    expect(format).toBe('grid')
    expect(ids).toHaveLength(70)
    expect(levels.map(({ id, content }) => [id, content.width, content.height])).toEqual(
      ids.map((id) => [id, 6, 6]),
    )
  })

  it.each(['json', 'json/codepaws', 'json/codepaws/levels'])(
    'reads the 30 JSON levels in %s, with their pars',
    (folder) => {
      const { levels, recipe, symbolNames } = readFolder(folder)
      const ids = [1, 2, 3].flatMap((world) => Array.from({ length: 10 }, (_, at) => `${world}.${at + 1}`))
      expect(levels.map(({ id }) => id)).toEqual(ids)
      expect(recipe).toEqual({
        list: '',
        id: 'id',
        name: 'title',
        board: 'grid.rows',
        par: 'stars[1].max.absolute',
        moveLimit: 'limits.steps',
      })
      expect(symbolNames).toMatchObject({ '#': 'wall', f: 'fire' })
      const expected: Record<string, { stated: number }> = JSON.parse(textAt('json/expected.json'))
      expect(levels.map(({ content }) => content.par)).toEqual(ids.map((id) => expected[id]?.stated))
      expect(new Set(levels.map(({ origin }) => origin.chapter))).toEqual(
        new Set(['world1', 'world2', 'world3']),
      )
    },
  )
})
