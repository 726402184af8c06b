import { renameSync } from 'node:fs'
import { request } from 'node:http'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { writeFolder } from '#cli/folder'
import { serveApp } from '#cli/server'
import { filesOf } from '../project/gameFolder'
import { scratchFolder, studio } from './run'

const folder = scratchFolder()
await writeFolder(
  folder,
  filesOf({
    'app/index.html': 'The studio',
    'app/old.js': '',
    'beside.txt': 'Not for serving',
    'app-beside/a.txt': 'Nor this',
  }),
)
const { server, url } = await serveApp(join(folder, 'app'), 0)
afterAll(() => void server.close())

test('listens on loopback only', () => {
  expect(server.address().address).toBe('127.0.0.1')
})

test.each([
  [{ path: '/' }, 200],
  [{ path: '/../beside.txt' }, 404],
  [{ path: '/%2e%2e/beside.txt' }, 404],
  [{ path: '/../app-beside/a.txt' }, 404],
  [{ path: '/%' }, 404],
  [{ path: '/%00' }, 404],
  [{ path: '/', method: 'POST' }, 405],
  [{ path: '/', headers: { host: 'elsewhere.invalid' } }, 403],
])('%j is answered with %d', async (options, status) => {
  const response = await new Promise((resolve) => request(url, options, resolve).end())
  expect(response.resume().statusCode).toBe(status)
})

test('it follows a new build while it runs', async () => {
  renameSync(join(folder, 'app/old.js'), join(folder, 'app/new.js'))
  expect((await fetch(`${url}old.js`)).status).toBe(404)
  expect((await fetch(`${url}new.js`)).status).toBe(200)
})

test('a port that is in use is named', () => {
  const { port } = new URL(url)
  expect(studio(['--port', port])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`Port ${port} is in use`),
  })
})
