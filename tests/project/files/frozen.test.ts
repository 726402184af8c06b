import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { unwrap } from '../../../src/core/result'
import { migrate } from '../../../src/project/files/format'
import { parseZip } from '../../../src/project/files/zip'
import { measureProject } from '../../../src/project/measure'
import { projectName, readProblems, TABLES } from '../../../src/project/project'
import { standingOf } from '../../../src/project/standing'
import { FORMAT_VERSION } from '../../../src/project/version'
import { differing, jsonIn } from '../gameFolder'
import { open, save } from '../openAndSave'

const frozen = (version) => unwrap(parseZip(readFileSync(`tests/frozen/project-${version}.zip`)))
const versions = Array.from({ length: FORMAT_VERSION + 1 }, (_, version) => version)

test.each(versions)(
  'a project of format %d migrates to the current one, and loses no byte',
  async (version) => {
    const files = frozen(version)
    expect(jsonIn(unwrap(migrate(files, 'Game')), 'studio/project.json').formatVersion).toBe(FORMAT_VERSION)
    const project = open(files)
    expect(readProblems(project)).toEqual([])
    expect(differing(files, await save(project)).filter((path) => files.has(path))).toEqual([])
  },
)

test('format 1 opens with all its records, and its approval still counts', async () => {
  const project = open(frozen(1))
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
