import { copyFileSync, mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder, studio } from './run'

test('a command that writes the project drops the rows that an earlier version stored', () => {
  const folder = scratchFolder()
  const run = (...flags) =>
    studio(
      ['import', '-', '--type', 'table', '--game', 'hop', '--project', folder, ...flags],
      'id,foes\nhall,1\nbend,4\n',
    )
  expect(run()).toMatchObject({ status: 0 })
  const file = join(folder, 'studio/playtests/hop.json')
  mkdirSync(join(folder, 'studio/playtests'))
  copyFileSync('tests/frozen/playtest-with-rows-1.json', file)

  expect(run('--dry-run').status).toBe(0)
  expect(readFileSync(file, 'utf8')).toContain('example.com')
  expect(run().status).toBe(0)
  expect(readFileSync(file, 'utf8')).not.toContain('example.com')
  expect(JSON.parse(readFileSync(file, 'utf8')).levels).toMatchObject([{ level: 'hall', wins: 5 }])
})
