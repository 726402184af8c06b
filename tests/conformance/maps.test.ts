import { existsSync, readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { unwrap } from '#core/result'
import { countsOf, levelSchema } from '#games/own/engine/level'
import { readMaps } from '#games/own/engine/sources/maps/read'
import { referencedFiles } from '#games/own/engine/sources/read'
import { hasOutsideData, NO_OUTSIDE_DATA, outsideData } from './outside-data'

/** A file with all that it refers to. */
function read(name: string) {
  const files = new Map<string, Uint8Array>()
  const paths = new Set([name])
  for (const path of paths) {
    if (!existsSync(outsideData('own-games', path))) continue
    files.set(path, readFileSync(outsideData('own-games', path)))
    for (const reference of referencedFiles(path, files.get(path)!)) paths.add(reference)
  }
  const set = unwrap(readMaps(files))
  expect(set.faults).toEqual([])
  for (const { content } of set.levels) expect(levelSchema.parse(content)).toEqual(content)
  return set
}

describe.skipIf(!hasOutsideData)(
  `the editors' own maps${hasOutsideData ? '' : `: ${NO_OUTSIDE_DATA}`}`,
  () => {
    const expected = (format: string) =>
      Object.entries<Record<string, Record<string, number>>>(
        JSON.parse(readFileSync(outsideData('own-games/expected-maps.json'), 'utf8')),
      ).filter(([name]) => name.startsWith(format))

    test('every LDtk level has its entities', () => {
      expect(expected('ldtk')).toHaveLength(3)
      for (const [name, levels] of expected('ldtk')) {
        const found = read(name).levels
        expect(found.map(({ content }) => content.name)).toEqual(Object.keys(levels))
        for (const { content } of found) {
          const entities = levels[content.name]!
          const objects = Object.values(entities).reduce((sum, count) => sum + count, 0)
          expect(countsOf(content)).toMatchObject({ ...entities, objects })
        }
      }
    })

    test('every Tiled map has its size and objects', () => {
      expect(expected('tiled')).toHaveLength(6)
      for (const [name, counts] of expected('tiled'))
        expect(countsOf(read(name).levels[0]!.content), name).toMatchObject(counts)
    })

    test('a world gives its maps in order, with the classes of their templates', () => {
      const { levels, warnings } = read('tiled/sticker-knight/sticker-knight.world')
      expect(levels.map(({ id }) => id)).toEqual(['sandbox2.tmx', 'sandbox.tmx'])
      expect(levels[1]!.content.numbers).toEqual({ objects: 114, hero: 1, block: 2, coin: 6, exit: 1 })
      expect(warnings[0]!.cause).toContain('ui/title.json')
    })
  },
)
