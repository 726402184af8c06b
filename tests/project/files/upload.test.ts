import fc from 'fast-check'
import { Zip, ZipDeflate, zipSync } from 'fflate'
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { formats } from '#app/formats'
import { describeProblem, unwrap } from '#core/result'
import { readUpload } from '#project/files/upload'
import { makeZip, parseZip } from '#project/files/zip'
import { projectName, readProblems } from '#project/project'
import { hasOutsideData, outsideData } from '../../conformance/outside-data'
import { drawPack } from '../../games/levels/draw'
import { differing, filesOf, gameFolder, packFiles } from '../gameFolder'
import { save } from '../openAndSave'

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
  ...Object.entries({
    'a list': ['a', 'b'],
    'a search index': { schemaVersion: 1, pages: [] },
    'packs of another kind': { schemaVersion: 1, packs: [{ id: 'stickers' }] },
    'no JSON': '// generated',
  }).map(([what, json]) => [
    `a repository whose other index.json files are ${what}`,
    zipped(
      new Map([
        ...under('web/data/', game),
        ...filesOf({ 'index.json': json, 'web/index.json': json, 'web/data/generated/index.json': json }),
      ]),
    ),
    'web',
  ]),
])('%s opens', async (_name, files, name) => {
  const { project, whole } = unwrap(await readUpload(formats, files))
  expect([projectName(project), whole, ...project.items.keys()]).toEqual([
    name,
    true,
    'levels:hall',
    'levels:generated/bend',
  ])
  expect(project.files.has('art/logo.bin')).toBe(true)
})

test('of several projects in a repository, the one that is no copy opens, and the others are named', async () => {
  const files = new Map(
    ['dist/', 'public/data/', 'public/data/old/'].flatMap((root) => [...under(root, game)]),
  )
  const { root, notes } = unwrap(await readUpload(formats, files))
  expect(root).toBe('public/data/')
  expect(notes).toContain('To open the project in dist/ instead, choose that folder.')
})

test('a broken manifest is reported, and not passed over for an unrelated index.json', async () => {
  const files = new Map([...under('data/', game), ...filesOf({ 'index.json': {}, 'data/index.json': '{' })])
  expect(messageOf(await readUpload(formats, files))).toMatch(/^index\.json, line 1.*not valid JSON/)
})

test('packs with no manifest open beside an unrelated index.json', async () => {
  const files = filesOf({ 'index.json': {}, ...packFiles('levels/a', drawPack(['@X'])) })
  const { project, whole } = unwrap(await readUpload(formats, files))
  expect([whole, ...project.items.keys()]).toEqual([false, 'levels:a'])
})

describe.each([
  ['NFC', 'NFD'],
  ['NFD', 'NFC'],
])('ids in %s with file names in %s', (ofIds, ofNames) => {
  const id = 'süd/tür'.normalize(ofIds)
  const spelled = (form) =>
    filesOf({
      'index.json': { schemaVersion: 1, packs: [{ id }] },
      ...packFiles(id.normalize(form), drawPack(['@.X'])),
      ['süd/notes.txt'.normalize(form)]: 'Notes',
    })

  test.each([
    ['a folder', under('däta/'.normalize(ofNames), spelled(ofNames))],
    ['a zip', zipped(spelled(ofNames))],
  ])('match in %s, and each file is written once, as its id is spelled', async (_name, files) => {
    const { project, notes } = unwrap(await readUpload(formats, files))
    expect([readProblems(project), notes]).toEqual([[], []])
    expect(differing(spelled(ofIds), await save(project))).toEqual([
      'difficulty.model.v1.json',
      'studio/project.json',
    ])
  })
})

test('loose files are grouped into packs', async () => {
  const files = filesOf({ ...packFiles('a', drawPack(['@X'])), 'b.rules.json': {} })
  const { project, whole } = unwrap(await readUpload(formats, files))
  expect(whole).toBe(false)
  expect([...project.items.values()].map(({ id, unread }) => [id, unread?.length])).toEqual([
    ['a', undefined],
    ['b', 2],
  ])
})

test('files that hold no pack say what to choose', async () => {
  expect(messageOf(await readUpload(formats, filesOf({ 'photo.png': 'x' })))).toMatch(
    /^photo\.png: There is no project/,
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
    ['with a wrong byte', stored().with(42, 1), /index\.json: This file is damaged/],
    ['cut short', zeros().slice(0, 500), /cut short/],
  ])('%s is refused', async (_name, zip, message) => {
    expect(messageOf(await parseZip(zip))).toMatch(message)
  })

  test('with UTF-8 names that lack their flag is read as UTF-8', async () => {
    const zip = zipSync({ 'tür.json': new Uint8Array(1) })
    const view = new DataView(zip.buffer)
    view.setUint16(6, 0)
    view.setUint16(view.getUint32(zip.length - 6, true) + 8, 0)
    expect([...unwrap(await parseZip(zip)).keys()]).toEqual(['tür.json'])
  })

  test('that was streamed, and holds another zip, gives that one whole', async () => {
    const files = new Map([['art.kra', zipSync({ 'index.json': new Uint8Array(99) })], ...game])
    const chunks = []
    const zip = new Zip((_error, chunk) => chunks.push(chunk))
    for (const [path, bytes] of files) {
      const entry = new ZipDeflate(path, { level: 0 })
      zip.add(entry)
      entry.push(bytes, true)
    }
    zip.end()
    expect(unwrap(await parseZip(new Uint8Array(Buffer.concat(chunks))))).toEqual(files)
  })

  test.skipIf(!hasOutsideData).each([
    ['streamed-with-inner-zip.zip', 'levels:a'],
    ['utf8-no-flag.zip', 'levels:tür'],
  ])('from another tool, %s, opens', async (name, key) => {
    const files = new Map([[name, readFileSync(outsideData('imports', 'more', name))]])
    const { project } = unwrap(await readUpload(formats, files))
    expect([...project.items.keys(), ...readProblems(project)]).toEqual([key])
  })

  test('gives back its files, and the same files give the same zip', async () => {
    expect(unwrap(await parseZip(unwrap(makeZip(game))))).toEqual(game)
    expect(makeZip(game)).toEqual(makeZip(filesOf(gameFolder())))
  })

  test('damaged anywhere gives a project or a cause', async () => {
    const zip = unwrap(makeZip(game))
    const damage = fc.array(fc.tuple(fc.nat(zip.length - 1), fc.nat(255)), { minLength: 1, maxLength: 4 })
    const property = fc.asyncProperty(damage, async (bytes) => {
      const damaged = zip.slice()
      for (const [at, byte] of bytes) damaged[at] = byte
      const read = await readUpload(formats, new Map([['game.zip', damaged]]))
      expect(read.ok || read.problems[0].cause.length > 0).toBe(true)
    })
    await fc.assert(property, { seed: 1, numRuns: 300 })
  })
})

test('any JSON in any file of a folder gives a project or a cause', async () => {
  const paths = [
    ...game.keys(),
    ...['project.json', 'overrides/levels/hall.json', 'playtests/levels.json'].map(
      (path) => `studio/${path}`,
    ),
    ...['levels/plans.json', 'levels/focus.json', 'sudoku/items.jsonl', 'own/game.json'].map(
      (path) => `studio/games/${path}`,
    ),
  ]
  const property = fc.asyncProperty(
    fc.constantFrom(...paths),
    fc.oneof(fc.json(), fc.string()),
    async (path, text) => {
      const read = await readUpload(formats, new Map([...game, ...filesOf({ [path]: text })]))
      expect(read.ok || read.problems[0].file === path).toBe(true)
    },
  )
  await fc.assert(property, { seed: 2, numRuns: 300 })
})
