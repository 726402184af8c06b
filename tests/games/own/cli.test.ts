import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { writeFolder } from '#cli/folder'
import * as sandbox from '#cli/sandbox'
import { snapshot } from '../../cli/disk'
import { scratchFolder, studio } from '../../cli/run'
import { filesOf } from '../../project/gameFolder'
import { command } from './commands'

const SOKOBAN = ['; One', '#####', '#@$.#', '#####', '', '; Stuck', '#####', '#$@.#', '#####'].join('\n')

/** Walks a row from its left end to its right. A "!" throws, and a row with a "~" has no end. */
const WALK = `export default function rules({ rows: [row] }) {
  if (row.includes('!')) throw new Error('No such tile')
  return { start: 0, moves: (at) => [['right', at + 1]], won: (at) => at === row.length - 1 && !row.includes('~') }
}`

async function folderWith(files) {
  const top = scratchFolder()
  await writeFolder(top, filesOf(files))
  return (path = '') => join(top, path)
}

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'))
const idsOf = (items) => items.map(({ id }) => id)

describe('measure', () => {
  test('solves by a template, gives no score without a solution, and exits 1', () => {
    const run = studio(['measure', '-', '--rules', 'Sokoban', '--json'], SOKOBAN)
    expect(run.json().results).toMatchObject([
      {
        name: 'One',
        verdict: 'solved',
        optimal: true,
        metrics: { solutionLength: 1, $: 1 },
        score: expect.any(Number),
      },
      { name: 'Stuck', verdict: 'unsolvable', solution: null, score: null, tier: null, vector: null },
    ])
    expect([run.status, run.stderr]).toEqual([1, expect.stringContaining('standard input, level “Stuck”')])
  })

  test('scores by counts without rules, and hints at the template that fits', async () => {
    const run = await command('measure', (await folderWith({ 'a.txt': SOKOBAN }))())
    expect([run.status, run.stdout]).toEqual([0, expect.stringMatching(/1 +One .*--rules sokoban/s)])
  })

  test("blames a script's line, and runs the script of a saved model only when allowed", async () => {
    const at = await folderWith({ 'walk.js': WALK, 'rows.txt': '....\n\n.!.\n' })
    const measure = (...flags) => command('measure', at(), '--json', ...flags)
    const first = await measure('--rules', at('walk.js'), '--save-model', at('model.json'))
    expect(first.json().results.map(({ solution }) => solution?.length)).toEqual([3, undefined])
    expect(first.stderr).toMatch(/walk\.js, line 2 of the rules, on level .*No such tile/)
    expect(await measure('--model', at('model.json'))).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('--allow-scripts'),
    })
    expect((await measure('--model', at('model.json'), '--allow-scripts')).json().results).toEqual(
      first.json().results,
    )
  })

  test("follows a map's references out of its folder, and writes over none of them", async () => {
    const tileset =
      '<tileset name="t" tilewidth="8" tileheight="8" tilecount="1"><tile id="0" type="Coin"/></tileset>'
    const at = await folderWith({
      'tiles/t.tsx': tileset,
      'maps/a.tmx': `<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
        <tileset firstgid="1" source="../Tiles/T.tsx"/>
        <objectgroup name="Things"><object id="1" gid="1" x="0" y="8"/></objectgroup>
      </map>`,
    })
    expect((await command('measure', at('maps'), '--json')).json().results).toMatchObject([
      { metrics: { Coin: 1 } },
    ])
    expect(studio(['measure', at('maps/a.tmx'), '--save-model', at('tiles/t.tsx')]).status).toBe(2)
    expect(readFileSync(at('tiles/t.tsx'), 'utf8')).toBe(tileset)
  })
})

describe('import', () => {
  test("makes a project among the designer's files, and updates it without running its script", async () => {
    const level = (row, par) => ({ rows: [row], par })
    const index = { levels: ['b.json', 'a.json', 'c.json'] }
    const at = await folderWith({
      'walk.js': WALK,
      'index.json': index,
      'a.json': level('...', 5),
      'b.json': level('..', 1),
      'c.json': level('....', 3),
    })
    const game = (path) => at(`studio/games/walk/${path}`)
    const run = (...flags) => command('import', at(), '--project', at(), '--game', 'walk', '--json', ...flags)

    const [b, a, c] = idsOf((await run('--rules', at('walk.js'))).json().added)
    expect(readJson(game('tracks/main.json')).slots.map(({ itemId }) => itemId)).toEqual([b, a, c])
    expect([b, readJson(at('index.json'))]).toEqual([expect.stringMatching(/^b/), index])
    writeFileSync(game('model.json'), JSON.stringify({ ...readJson(game('model.json')), maxStates: 50 }))
    const before = snapshot(at('studio/games/walk'))

    await writeFolder(
      at(),
      filesOf({
        'b.json': level('.~', 99),
        'd.json': level('.....', 4),
        'index.json': { levels: ['b.json', 'a.json', 'd.json'] },
      }).set('c.json', undefined),
    )
    const sandboxes = vi.spyOn(sandbox, 'nodeSandbox')
    onTestFinished(() => sandboxes.mockRestore())
    const again = await run()
    expect(again.json()).toMatchObject({
      added: [{}],
      changed: [{ id: b }],
      missing: [{ id: c }],
      unchanged: 1,
    })
    expect(sandboxes).not.toHaveBeenCalled()
    expect(snapshot(at('studio/games/walk'))).toEqual({
      ...before,
      'items.jsonl': expect.stringContaining('.~'),
    })
    expect((await run('--allow-scripts')).json().files).toEqual([])

    expect(await command('check', at())).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('--allow-scripts'),
    })
    const { findings } = (await command('check', at(), '--allow-scripts', '--json')).json()
    expect(sandboxes).toHaveBeenCalled()
    expect(findings.filter(({ code }) => code.startsWith('item/'))).toMatchObject([
      { code: 'item/undecided', itemId: b },
      { code: 'item/par-differs', itemId: a },
    ])
  })

  test('counts a level that was only renumbered as unchanged, and finds the files of an index', async () => {
    const at = await folderWith({ 'index.json': ['a.txt'], 'a.txt': 'S.\n.E\n\nS#\n.E' })
    const run = () => command('import', at('index.json'), '--project', at('new'), '--game', 'g', '--json')
    await run()
    writeFileSync(at('a.txt'), 'SE\n..\n\nS.\n.E\n\nS#\n.E')
    expect((await run()).json()).toMatchObject({ added: [{ name: '1' }], changed: [], unchanged: 2 })
  })

  test('tells sheets, sudoku and levels apart, and keeps each to its own game', async () => {
    const at = await folderWith({ sheet: 'id,enemies\nb,1\na,4\n', boxes: SOKOBAN })
    const puzzle = '530070000600195000098000060800060003400803001700020006060000280000419005000080079'
    const into = (game) => ['--project', at('new'), '--game', game, '--json']
    const run = (game, file, ...flags) => command('import', at(file), ...into(game), ...flags)

    expect((await run('boxes', 'boxes', '--dry-run')).json()).toMatchObject({ type: 'own', added: [{}, {}] })
    expect((await run('../boxes', 'boxes')).status).toBe(2)
    expect(existsSync(at('new'))).toBe(false)

    expect((await run('waves', 'sheet')).json()).toMatchObject({
      type: 'table',
      added: [{ id: 'b' }, { id: 'a' }],
    })
    expect(studio(['import', '-', ...into('sudoku')], puzzle.replace(/.{9}/g, '$&\n')).json()).toMatchObject({
      type: 'sudoku',
      added: [{}],
    })
    expect(readJson(at('new/studio/games/sudoku/tracks/main.json')).slots).toHaveLength(1)
    expect(await run('waves', 'boxes')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('type "table"'),
    })
    expect(Object.keys(snapshot(at('new')))).toEqual(['studio'])
  })
})
