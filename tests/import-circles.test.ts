import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { posix, sep } from 'node:path'
import { expect, test } from 'vitest'

// The linter finds circles of files at run time. These are the other kinds: through types, and between folders.

const SPECIFIER = /(?:from |import\()'([.#][^'?]*)[^']*'/g

const imports = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => `src/${path.replaceAll(sep, '/')}`)
  .flatMap((file) =>
    [...readFileSync(file, 'utf8').matchAll(SPECIFIER)].map(([, source]) => {
      const stem = source.startsWith('#') ? `src/${source.slice(1)}` : posix.join(posix.dirname(file), source)
      return [file, [`${stem}.ts`, `${stem}.tsx`, stem.replace(/\.js$/, '.ts'), stem].find(existsSync)]
    }),
  )

/** The links that remain once everything with no way in or no way out is taken away. */
function circlesIn(links) {
  const [starts, ends] = [0, 1].map((side) => new Set(links.map((link) => link[side])))
  const inner = links.filter(([from, to]) => ends.has(from) && starts.has(to))
  return inner.length < links.length ? circlesIn(inner) : [...new Set(links.map((link) => link.join(' > ')))]
}

test('a circle is found, and what leads to it is left out', () => {
  expect(circlesIn(['ab', 'bc', 'cb', 'cd'].map((link) => link.split('')))).toEqual(['b > c', 'c > b'])
})

test('no files import each other in a circle, even for types', () => {
  expect(imports.length).toBeGreaterThan(1000)
  expect(circlesIn(imports.filter(([from, to]) => from !== to))).toEqual([])
})

test('no folders that lie side by side import each other in a circle', () => {
  const links = imports.flatMap((link) => {
    const [from, to] = link.map((file) => posix.dirname(file).split('/'))
    const fork = from.findIndex((step, at) => step !== to[at])
    return fork < 0 || fork >= to.length
      ? []
      : [[from, to].map((steps) => steps.slice(0, fork + 1).join('/'))]
  })
  expect(circlesIn(links)).toEqual([])
})
