import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { writeFolder } from '#cli/folder'
import { snapshot } from '../../cli/disk'
import { scratchFolder, studio } from '../../cli/run'
import { filesOf } from '../../project/gameFolder'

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

  test('scores by counts without rules, and hints at the template that fits', () => {
    const run = studio(['measure', '-'], SOKOBAN)
    expect([run.status, run.stdout]).toEqual([0, expect.stringMatching(/1 +One .*--rules sokoban/s)])
  })

  test("blames a script's line, and runs the script of a saved model only when allowed", async () => {
    const at = await folderWith({ 'walk.js': WALK, 'rows.txt': '....\n\n.!.\n' })
    const measure = (...flags) => studio(['measure', at(), '--json', ...flags])
    const first = measure('--rules', at('walk.js'), '--save-model', at('model.json'))
    expect(first.json().results.map(({ solution }) => solution?.length)).toEqual([3, undefined])
    expect(first.stderr).toMatch(/walk\.js, line 2 of the rules, on level .*No such tile/)
    expect(measure('--model', at('model.json'))).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('--allow-scripts'),
    })
    expect(measure('--model', at('model.json'), '--allow-scripts').json().results).toEqual(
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
    expect(studio(['measure', at('maps'), '--json']).json().results).toMatchObject([{ metrics: { Coin: 1 } }])
    expect(studio(['measure', at('maps/a.tmx'), '--save-model', at('tiles/t.tsx')]).status).toBe(2)
    expect(readFileSync(at('tiles/t.tsx'), 'utf8')).toBe(tileset)
  })
})

describe('import', () => {
  test("makes a project among the designer's files, and updates it without running its script", async () => {
    const level = (row, par) => ({ rows: [row], par })
    const index = { levels: ['b.json', 'a.json', 'c.json'] }
    const at = await folderWith({
      'walk.js': `console.log('the script ran')\n${WALK}`,
      'index.json': index,
      'a.json': level('...', 5),
      'b.json': level('..', 1),
      'c.json': level('....', 3),
    })
    const game = (path) => at(`studio/games/walk/${path}`)
    const run = (...flags) =>
      studio(['import', at(), '--project', at(), '--game', 'walk', '--json', ...flags])

    const [b, a, c] = idsOf(run('--rules', at('walk.js')).json().added)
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
    const again = run()
    expect(again.json()).toMatchObject({
      added: [{}],
      changed: [{ id: b }],
      missing: [{ id: c }],
      unchanged: 1,
    })
    expect(again.stderr).not.toContain('the script ran')
    expect(snapshot(at('studio/games/walk'))).toEqual({
      ...before,
      'items.jsonl': expect.stringContaining('.~'),
    })
    expect(run().json().files).toEqual([])

    expect(studio(['check', at()])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('--allow-scripts'),
    })
    const { findings } = studio(['check', at(), '--allow-scripts', '--json']).json()
    expect(findings.filter(({ code }) => code.startsWith('item/'))).toMatchObject([
      { code: 'item/undecided', itemId: b },
      { code: 'item/par-differs', itemId: a },
    ])
  })

  test('tells sheets, sudoku and levels apart, and keeps each to its own game', async () => {
    const at = await folderWith({})
    const sheet = 'id,enemies\nb,1\na,4\n'
    const puzzle = '530070000600195000098000060800060003400803001700020006060000280000419005000080079'
    const run = (game, text, ...flags) =>
      studio(['import', '-', '--project', at('new'), '--game', game, '--json', ...flags], text)

    expect(run('boxes', SOKOBAN, '--dry-run').json()).toMatchObject({ type: 'own', added: [{}, {}] })
    expect(run('../boxes', SOKOBAN).status).toBe(2)
    expect(existsSync(at('new'))).toBe(false)

    expect(run('waves', sheet).json()).toMatchObject({ type: 'table', added: [{ id: 'b' }, { id: 'a' }] })
    expect(run('sudoku', puzzle.replace(/.{9}/g, '$&\n')).json()).toMatchObject({
      type: 'sudoku',
      added: [{}],
    })
    expect(readJson(at('new/studio/games/sudoku/tracks/main.json')).slots).toHaveLength(1)
    expect(run('waves', SOKOBAN)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('type "table"'),
    })
    expect(Object.keys(snapshot(at('new')))).toEqual(['studio'])
  })
})
