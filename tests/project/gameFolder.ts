import { decodeText, encodeText } from '#core/text'
import { drawPack } from '../games/levels/draw'

/** Tabs and CRLF, which the studio never writes, so that a rewritten file shows. */
export function foreignJson(value) {
  return JSON.stringify(value, null, '\t').replaceAll('\n', '\r\n')
}

export function packFiles(id, pack) {
  return Object.fromEntries(Object.entries(pack).map(([part, json]) => [`${id}.${part}.json`, json]))
}

/** A game's own data folder as plain values by path, with fields and files that the studio does not know. */
export function gameFolder() {
  const hall = drawPack(['@..X'], { name: 'Hall' })
  return {
    'index.json': {
      schemaVersion: 1,
      build: 7,
      packs: [
        {
          id: 'hall',
          difficulty: 'hard',
          difficultyMeta: { score: 60, source: 'measured', modelVersion: 'v0', checkedBy: 'ci' },
          music: 'drone',
        },
        { id: 'generated/bend', tags: ['short'] },
      ],
    },
    ...packFiles('hall', { ...hall, level: { ...hall.level, weather: 'fog' } }),
    ...packFiles('generated/bend', drawPack(['@.#', '#.X'], { name: 'Bend' })),
    'progression/index.json': {
      schemaVersion: 1,
      defaultTrack: 'main',
      tracks: [
        {
          id: 'main',
          title: 'Main',
          colour: 'red',
          entries: [
            { packId: 'hall', difficulty: 'hard', reward: 5 },
            { packId: 'generated/bend', unlock: { kind: 'Stars', count: 3 } },
          ],
        },
      ],
    },
    'notes/read me.txt': 'Leave this alone.\r\n',
    'art/logo.bin': new Uint8Array([0, 255, 254, 13, 10]),
  }
}

export function filesOf(folder) {
  const bytesOf = (value) =>
    value instanceof Uint8Array ? value : encodeText(typeof value === 'string' ? value : foreignJson(value))
  return new Map(Object.entries(folder).map(([path, value]) => [path, bytesOf(value)]))
}

export function jsonIn(files, path) {
  return JSON.parse(decodeText(files.get(path)))
}

/** The paths that were added, removed or changed. */
export function differing(before, after) {
  const paths = [...new Set([...before.keys(), ...after.keys()])]
  return paths.filter((path) => before.get(path)?.join() !== after.get(path)?.join()).sort()
}
