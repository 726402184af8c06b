import { execSync } from 'node:child_process'
import { readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder } from './cli/run'

const read = (path) => readFileSync(path, 'utf8')
const noticesOf = (program) => read(`dist/${program}/THIRD-PARTY-NOTICES.txt`)

const PACKAGE_IMPORT = /(?:^import (?!type)[^'"]*|import\(|url\()'((?:@[\w-]+\/)?[\w.-]+)[/']/gm

const textsIn = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => ending.test(path))
    .map((path) => read(join(folder, path)))

/** Builds a program again, and gives the packages that its source maps name. */
function mappedPackages(program) {
  const folder = scratchFolder()
  // Vitest sets NODE_ENV, under which other code would be bundled.
  const env = { ...process.env, NODE_ENV: 'production' }
  execSync(`npm run -s build:${program} -- --sourcemap --outDir "${folder}"`, { env, stdio: 'pipe' })
  const sources = textsIn(folder, /\.map$/).flatMap((map) => JSON.parse(map).sources)
  rmSync(folder, { recursive: true })
  return sources.flatMap((path) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? [])
}

const missingFrom = (notices, names) => [...new Set(names)].filter((name) => !notices.includes(`=\n${name} `))

test.each([
  ['app', { page: 'd3-scale', worker: 'jspdf', serviceWorker: 'workbox-core' }],
  ['cli', { command: 'commander', server: 'mrmime' }],
])('the notices of the %s name every package in its source maps', { timeout: 180_000 }, (program, known) => {
  const bundled = mappedPackages(program)
  expect(bundled).toEqual(expect.arrayContaining(Object.values(known)))
  expect(missingFrom(noticesOf(program), bundled)).toEqual([])
})

test('the service worker keeps the notices for offline use', () => {
  expect(read('dist/app/sw.js')).toContain('"THIRD-PARTY-NOTICES.txt"')
})

test('every package that a source or a style sheet imports has a notice', () => {
  const imported = textsIn('src', /\.(tsx?|css)$/)
    .flatMap((text) => [...text.matchAll(PACKAGE_IMPORT)].map(([, name]) => name))
    .filter((name) => !name.startsWith('.'))
  expect(imported).toEqual(expect.arrayContaining(['@fontsource-variable/inter', '@expo-google-fonts/inter']))
  // It only passes on the packages of `@radix-ui`, and leaves no code of its own.
  expect(missingFrom(noticesOf('app') + noticesOf('cli'), imported)).toEqual(['radix-ui'])
})

test.each([
  ['app', 'node_modules/@fontsource-variable/inter/LICENSE'],
  ['app', 'node_modules/@expo-google-fonts/inter/LICENSE_FONT'],
  ['app', 'node_modules/comlink/LICENSE'],
  ['cli', 'node_modules/@expo-google-fonts/inter/LICENSE_FONT'],
  ['cli', 'node_modules/commander/LICENSE'],
])('the notices of the %s hold the whole of %s', (program, path) => {
  expect(noticesOf(program)).toContain(read(path).replaceAll('\r', '').trim())
})

test.each(['app', 'cli'])('each notice of the %s gives a licence, and its author or its text', (program) => {
  const notices = noticesOf(program).split(/^={80}\n(?=\S+ \d+\.\d+)/m)
  expect(notices.length).toBeGreaterThan(20)
  for (const notice of notices.slice(1)) expect(notice).toMatch(/^.+\nLicence: \w.+\n(Author: \w|[^]{300})/)
})
