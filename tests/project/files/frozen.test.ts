import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { formats } from '#app/formats'
import { unlockKinds } from '#core/ramp/unlocks'
import { unwrap } from '#core/result'
import { storedImages } from '#games/own/project/images'
import { cellEditor } from '#games/table/project/cell-editor'
import { writeProject } from '#project/files/write'
import { parseZip } from '#project/files/zip'
import { checkProject } from '#project/findings'
import { measureHere, measureProject } from '#project/measure'
import { projectName, readProblems, TABLES } from '#project/project'
import { standingOf } from '#project/standing'
import { FORMAT_VERSION } from '#project/version'
import { sandbox } from '../../games/own/sandbox'
import { differing, jsonIn } from '../gameFolder'
import { open, save } from '../openAndSave'

const frozen = async (version) => unwrap(await parseZip(readFileSync(`tests/frozen/project-${version}.zip`)))
const versions = Array.from({ length: FORMAT_VERSION }, (_, at) => at + 1)

// Sample 0 is a game's own data folder, which has no `studio/`.
test.each([0, ...versions])(
  'frozen project %d opens, and loses no byte when it is saved',
  async (version) => {
    const files = await frozen(version)
    const project = open(files)
    const saved = await save(project)
    expect(readProblems(project)).toEqual([])
    expect(jsonIn(saved, 'studio/project.json').formatVersion).toBe(FORMAT_VERSION)
    expect(differing(files, saved).filter((path) => files.has(path))).toEqual([])
  },
)

test('format 1 opens with all its records, and its approval still counts', async () => {
  const project = open(await frozen(1))
  const ratings = await measureProject(project)
  expect(projectName(project)).toBe('Sample project')
  expect(Object.fromEntries(TABLES.map((table) => [table, project[table].size]))).toMatchObject({
    games: 4,
    items: 85,
    overrides: 5,
    tracks: 5,
    documents: 1,
  })
  expect([...project.items.values()].filter((item) => ratings(item).verdict !== 'solved')).toEqual([])
  const approved = project.items.get('levels:the-long-gallery')
  expect(standingOf(project, approved, ratings(approved))).toMatchObject({
    status: 'approved',
    effectiveTier: 'normal',
  })
})

test('own games open with their rules, recipe and images, and their approval still counts', async () => {
  const files = unwrap(await parseZip(readFileSync('tests/frozen/own-games-1.zip')))
  const project = open(files)
  const ratings = await measureProject(
    project,
    project.items.values(),
    measureHere(() => sandbox),
  )
  expect(readProblems(project)).toEqual([])
  expect(differing(files, writeProject(formats, project, ratings))).toEqual([])
  expect(Object.fromEntries([...project.items].map(([key, item]) => [key, ratings(item).score]))).toEqual({
    'caves:cave1.tmx': 0,
    'caves:cave2.tmx': 100,
    'frogs:hop': 0,
    'frogs:stones': 76,
    'yard:One push': 0,
    'yard:Two boxes': 83,
  })
  expect(Object.keys(storedImages(project, 'caves'))).toEqual(['tiles.png'])
  const approved = project.items.get('frogs:stones')
  expect(standingOf(project, approved, ratings(approved))).toMatchObject({
    status: 'approved',
    effectiveTier: 'normal',
  })
})

test('a campaign opens with its chapters, pins, unlocks and edited cell, and its waiver still holds', async () => {
  const files = unwrap(await parseZip(readFileSync('tests/frozen/campaign-1.zip')))
  const project = open(files)
  const ratings = await measureProject(project)
  expect(differing(files, writeProject(formats, project, ratings))).toEqual([])

  const { slots } = project.tracks.get('hop:main')
  const kinds = unlockKinds(slots)
  expect(slots.map(({ itemId, chapter, pinnedAs }, at) => [itemId, chapter, pinnedAs, kinds[at]])).toEqual([
    ['1', 'Bog', undefined, 'order'],
    ['2', 'Bog', undefined, 'order'],
    [undefined, 'Bog', undefined, 'order'],
    ['3', 'Bog', 'last', 'order'],
    ['4', 'Ice', 'first', 'order'],
    ['5', 'Ice', undefined, 'side'],
    ['6', 'Ice', undefined, 'hand'],
    ['7', 'Ice', 'last', 'order'],
  ])

  const edited = project.items.get('hop:2')
  expect(ratings(edited).score).toBe(40)
  expect(cellEditor.revert(edited).cells.at(-1)).toEqual(['Enemies', '4', 4])
  expect(checkProject(project, ratings)).toMatchObject({
    open: [],
    accepted: [{ finding: { code: 'ramp/spike' } }],
  })
})
