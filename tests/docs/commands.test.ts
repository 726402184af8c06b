import { lexer } from 'marked'
import { execSync, spawnSync } from 'node:child_process'
import { cpSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { BIN, scratchFolder } from '../cli/run'

/** The lines of a page's shell blocks. Those for `npm` are how the tests and the benchmark themselves are run. */
const commandsOf = (page) =>
  lexer(readFileSync(join('docs', page), 'utf8'))
    .filter(({ type, lang }) => type === 'code' && lang === 'sh')
    .flatMap(({ text }) => text.split('\n'))
    .filter((line) => !line.startsWith('npm '))

const PAGES = readdirSync('docs').filter((page) => page.endsWith('.md') && commandsOf(page).length > 0)

/** A repository with the sample project, and the manual's example files. */
function readersFolder() {
  const cwd = scratchFolder()
  cpSync('public/data', join(cwd, 'public/data'), { recursive: true })
  cpSync('docs/examples', cwd, { recursive: true })
  execSync('git init -q && git add . && git -c user.name=A -c user.email=a@example.com commit -qm Start', {
    cwd,
  })
  return cwd
}

test.each(PAGES)('the commands of %s run in order, as they are written', (page) => {
  const cwd = readersFolder()
  for (const line of commandsOf(page)) {
    const command = line.replace(/^difficulty-studio/, `"${process.execPath}" "${BIN}"`)
    const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined }
    const { status, stderr } = spawnSync(command, {
      cwd,
      env,
      shell: true,
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
    })
    expect(status, `${line}\n${stderr}`).toBe(Number(/# exits with (\d)$/.exec(line)?.[1] ?? 0))
  }
})

test('every npm script that the manual names exists', () => {
  const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'))
  const pages = [
    'README.md',
    ...readdirSync('docs')
      .filter((page) => page.endsWith('.md'))
      .map((page) => join('docs', page)),
  ]
  const named = pages.flatMap((page) =>
    Array.from(readFileSync(page, 'utf8').matchAll(/npm run ([\w:]+)/g), ([, name]) => name),
  )
  expect(Object.keys(scripts)).toEqual(expect.arrayContaining(named))
})
