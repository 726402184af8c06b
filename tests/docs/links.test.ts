import { lexer, walkTokens } from 'marked'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { anchorOf, readManual } from '../../scripts/manual'

const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name))
const PAGES = filesIn('docs').filter((path) => path.endsWith('.md'))
const { pages, files } = readManual()

function tokensOf(path, types) {
  const found = []
  void walkTokens(lexer(readFileSync(path, 'utf8')), (token) => void found.push(token))
  return found.filter(({ type }) => types.includes(type))
}

function leadsSomewhere(from, href) {
  const [file, anchor] = href.split('#')
  const target = file ? join(dirname(from), file) : from
  return (
    existsSync(target) &&
    (!anchor || tokensOf(target, ['heading']).some(({ text }) => anchorOf(text) === anchor))
  )
}

/** `address` is what follows `/manual/` in the app. */
function opensInApp(address) {
  const [id, anchor] = address.split('/')
  return pages.some((page) => page.id === id && page.sections.some((section) => section.anchor === anchor))
}

test.each(['README.md', 'CHANGELOG.md', ...PAGES])('every link and picture in %s leads somewhere', (path) => {
  const local = tokensOf(path, ['link', 'image']).filter(({ href }) => !href.startsWith('https://'))
  expect(local.map(({ href }) => href).filter((href) => !leadsSomewhere(path, href))).toEqual([])
})

test('the app has every page and picture', () => {
  expect(pages.map(({ id }) => join('docs', `${id}.md`)).sort()).toEqual(PAGES.toSorted())
  expect(filesIn('docs/images').filter((path) => !files.has(path))).toEqual([])
  expect([...files].filter((path) => !existsSync(join('dist/app', path)))).toEqual([])
})

test('every link between pages opens in the app', () => {
  const links = pages.flatMap(({ sections }) =>
    sections.flatMap(({ html }) =>
      Array.from(html.matchAll(/href="#\/manual\/(.*?)"/g), ([, address]) => address),
    ),
  )
  expect(links).toContain('library/models')
  expect(links.filter((address) => !opensInApp(address))).toEqual([])
})

test('every screen’s help opens in the app', () => {
  const screens = filesIn('src').filter((path) => /(?<!catalogue)[\\/]screen\.ts$/.test(path))
  const helpOf = (path) => /help: '(.*)'/.exec(readFileSync(path, 'utf8'))[1]
  expect(screens.length).toBeGreaterThan(15)
  const views = filesIn('src/games').filter((path) => /ui[\\/]view\.ts$/.test(path))
  expect(views).toHaveLength(5)
  expect([...screens, ...views].filter((path) => !opensInApp(helpOf(path)))).toEqual([])
})

test('the help of every view within a screen opens in the app', () => {
  const helps = filesIn('src')
    .filter((path) => path.endsWith('Screen.tsx'))
    .flatMap((path) => readFileSync(path, 'utf8').match(/useHelp\(.*|const HELP[^}]*/g) ?? [])
    .flatMap((code) => code.match(/\w+\/[\w-]+/g) ?? [])
  expect(helps).toContain('adaptive/logs')
  expect(helps.filter((address) => !opensInApp(address))).toEqual([])
})
