import fc from 'fast-check'
import { zipSync } from 'fflate'
import { describe, expect, test } from 'vitest'
import { formats } from '#app/formats'
import { describeProblem, unwrap } from '#core/result'
import { readUpload } from '#project/files/upload'
import { makeZip, parseZip } from '#project/files/zip'
import { projectName } from '#project/project'
import { drawPack } from '../../games/levels/draw'
import { filesOf, gameFolder, packFiles } from '../gameFolder'

const under = (prefix, files) => new Map([...files].map(([path, bytes]) => [prefix + path, bytes]))
const zipped = (files) => new Map([['game.zip', zipSync(Object.fromEntries(files))]])
const messageOf = (result) => result.problems.map(describeProblem).join(' ')
const game = filesOf(gameFolder())

test.each([
  ['a folder', under('data/', game), 'data'],
  ['a zip', zipped(game), 'game'],
  [
    'a zip of a folder, with clutter',
    zipped(new Map([...under('data/', game), ...under('__MACOSX/data/', game)])),
    'data',
  ],
  [
    'a zip with backslashes',
    zipped(new Map([...game].map(([path, bytes]) => [path.replaceAll('/', '\\'), bytes]))),
    'game',
  ],
  [
    'a whole repository',
    new Map([...under('repo/web/data/', game), ...filesOf({ 'repo/doc/index.json': [] })]),
    'repo',
  ],
])('%s opens', (_name, files, name) => {
  const { project, whole } = unwrap(readUpload(formats, files))
  expect([projectName(project), whole, ...project.items.keys()]).toEqual([
    name,
    true,
    'levels:hall',
    'levels:generated/bend',
  ])
  expect(project.files.has('art/logo.bin')).toBe(true)
})

test('loose files are grouped into packs', () => {
  const files = filesOf({ ...packFiles('a', drawPack(['@X'])), 'b.rules.json': {} })
  const { project, whole } = unwrap(readUpload(formats, files))
  expect(whole).toBe(false)
  expect([...project.items.values()].map(({ id, unread }) => [id, unread?.length])).toEqual([
    ['a', undefined],
    ['b', 2],
  ])
})

test('files that hold no pack say what to choose', () => {
  expect(messageOf(readUpload(formats, filesOf({ 'photo.png': 'x' })))).toMatch(
    /^photo\.png: There is no index\.json/,
  )
})

describe('a zip', () => {
  /** Rewrites the size that the directory states for the only entry. */
  function claiming(size, zip) {
    const view = new DataView(zip.buffer)
    view.setUint32(view.getUint32(zip.length - 6, true) + 24, size, true)
    return zip
  }
  const stored = () => zipSync({ 'index.json': new Uint8Array(10) }, { level: 0 })
  const zeros = () => zipSync({ 'index.json': new Uint8Array(2 ** 20) })

  test.each([
    [
      'that leaves the folder',
      zipSync({ '../x.json': new Uint8Array(1) }),
      /\.\.\/x\.json: This path leaves the folder/,
    ],
    ['with an absolute path', zipSync({ '/etc/x': new Uint8Array(1) }), /leaves the folder/],
    ['that expands past the limit', claiming(2 ** 30, stored()), /1024 MB.*limit.*256 MB/],
    ['that understates its size', claiming(2000, zeros()), /index\.json: This file expands past/],
    ['cut short', zeros().slice(0, 500), /cut short/],
  ])('%s is refused', (_name, zip, message) => {
    expect(messageOf(parseZip(zip))).toMatch(message)
  })

  test('gives back its files, and the same files give the same zip', () => {
    expect(unwrap(parseZip(unwrap(makeZip(game))))).toEqual(game)
    expect(makeZip(game)).toEqual(makeZip(filesOf(gameFolder())))
  })

  test('damaged anywhere gives a project or a cause', () => {
    const zip = unwrap(makeZip(game))
    const damage = fc.array(fc.tuple(fc.nat(zip.length - 1), fc.nat(255)), { minLength: 1, maxLength: 4 })
    const property = fc.property(damage, (bytes) => {
      const damaged = zip.slice()
      for (const [at, byte] of bytes) damaged[at] = byte
      const read = readUpload(formats, new Map([['game.zip', damaged]]))
      expect(read.ok || read.problems[0].cause.length > 0).toBe(true)
    })
    fc.assert(property, { seed: 1, numRuns: 300 })
  })
})

test('any JSON in any file of a folder gives a project or a cause', () => {
  const paths = [
    ...game.keys(),
    ...['project.json', 'overrides/levels/hall.json', 'playtests/levels.json'].map(
      (path) => `studio/${path}`,
    ),
    ...['levels/plans.json', 'levels/focus.json', 'sudoku/items.jsonl', 'own/game.json'].map(
      (path) => `studio/games/${path}`,
    ),
  ]
  const property = fc.property(fc.constantFrom(...paths), fc.oneof(fc.json(), fc.string()), (path, text) => {
    const read = readUpload(formats, new Map([...game, ...filesOf({ [path]: text })]))
    expect(read.ok || read.problems[0].file === path).toBe(true)
  })
  fc.assert(property, { seed: 2, numRuns: 300 })
})
