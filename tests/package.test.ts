import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { studio, watchingThreads } from './cli/run'
import { projectWithPackage } from './installed'

const bin = join(projectWithPackage(), 'node_modules/.bin/difficulty-studio')

test.each([
  ['measure', ['measure', 'docs/examples/mazes.txt', '--rules', 'maze']],
  ['eval', ['eval', '--all']],
])('installed from a tarball, it runs %s on threads', (_, args) => {
  const { stdout, stderr } = spawnSync(bin, [...args, '--jobs', '2', '--no-cache'], {
    env: { ...process.env, ...watchingThreads('long') },
    encoding: 'utf8',
  })
  expect(stdout).toBe(studio(args).stdout)
  expect(stderr).toMatch(/^threads: [12],/m)
  expect(stderr).not.toContain('A thread stopped')
})

test('installed from a tarball, it serves the studio with its manual and its notices', async () => {
  const server = spawn(bin, ['--port', '0'])
  onTestFinished(() => server.kill())
  const [url] = /http\S+/.exec(String(await once(server.stdout, 'data')))
  const paths = ['', 'sample.zip', 'docs/images/item.png', 'THIRD-PARTY-NOTICES.txt']
  const statuses = await Promise.all(paths.map(async (path) => (await fetch(url + path)).status))
  expect(statuses).toEqual([200, 200, 200, 200])
})
