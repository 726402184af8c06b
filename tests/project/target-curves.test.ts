import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { unwrap } from '#core/result'
import { drawnCurve } from '#core/target-points'
import { encodeText } from '#core/text'
import { applyEdit } from '#project/edit'
import { addProject } from '#project/edits/adding/project'
import { removeGame } from '#project/edits/games'
import { addPlaytests } from '#project/edits/playtests'
import { copyTargetCurve, moveTargetCurve, setTargetCurve } from '#project/edits/target-curves'
import { addTrack, changeSlots } from '#project/edits/tracks'
import { parseZip } from '#project/files/zip'
import { observedIn } from '#project/observed'
import { playtestFindings } from '#project/playtest-findings'
import { itemsOf, readProblems, tracksOf } from '#project/project'
import { targetCurveOf, targetCurves, targetsOf } from '#project/target-curves'
import { open, save } from './openAndSave'

const GAME = 'lantern-leap'
const released = unwrap(await parseZip(readFileSync('tests/frozen/project-1.zip')))
const files = new Map([...released].filter(([path]) => path.includes(GAME) || path === 'studio/project.json'))
const edited = (project, ...edits) => edits.reduce((now, edit) => applyEdit(now, edit).project, project)
const AIMS = ['80%', '0.8', '80', '30%', '80', '80', '80']

/** Seven levels with a column "Aim", of which the fourth is won a third as often as the others. */
const sample = edited(open(files), (draft) => {
  const items = itemsOf(draft.project, GAME).slice(0, AIMS.length)
  items.forEach((item, at) => {
    const content = { cells: [...item.content.cells, ['Aim', AIMS[at]]] }
    draft.put('items', `${GAME}:${item.id}`, { ...item, content })
  })
  for (const { id } of tracksOf(draft.project, GAME)) draft.remove('tracks', `${GAME}:${id}`)
  const slots = items.map(({ id }) => ({ id, itemId: id }))
  addTrack(draft, { game: GAME, id: 'main', title: 'Main', slots })
  const levels = items.map(({ id }, at) => ({
    level: id,
    rows: 1,
    attempts: 1000,
    wins: at === 3 ? 270 : 800,
  }))
  addPlaytests(draft, GAME, [{ schemaVersion: 1, source: 'a.csv', rows: 7, levels, oddRows: [], notes: [] }])
})
const mainOf = (project) => project.tracks.get(`${GAME}:main`)
const main = mainOf(sample)
const column = { schemaVersion: 1, measure: 'winRate', source: 'column', column: 'Aim' }
const drawn = (measure, ...values) =>
  drawnCurve(
    measure,
    values.map((value, at) => ({ at, value })),
    main.slots,
  )
const aiming = (curve, project = sample) => edited(project, (draft) => setTargetCurve(draft, main, curve))
const swap = (draft) => changeSlots(draft, `${GAME}:main`, ([a, b, c, d, ...rest]) => [d, b, c, a, ...rest])

test.each([
  ['a column’s values move with their items', column, [30, 80, 80, 80, 80, 80, 80]],
  ['a drawn curve stays where it is', drawn('score', 1, 2, 3, 4, 5, 6, 7), [1, 2, 3, 4, 5, 6, 7]],
])('%s', (_, curve, values) => {
  const project = edited(aiming(curve), swap)
  expect(targetsOf(project, mainOf(project)).values).toEqual(values)
})

describe('a playtest’s spike', () => {
  test.each([
    ['with no target', undefined, 1],
    ['that a column intends', column, 0],
    ['that is a little harder than its target', drawn('winRate', 80, 80, 80, 38), 0],
    ['that is much harder than its target', drawn('winRate', 80, 80, 80, 45), 1],
    ['beyond the end of the curve', drawn('winRate', 30, 30), 1],
    ['under a curve of scores', drawn('score', 30, 30, 30, 30), 1],
  ])('%s', (_, curve, findings) => {
    expect(playtestFindings(aiming(curve), GAME)).toHaveLength(findings)
  })

  test('comes back when its level leaves the slot that was meant to be hard', () => {
    const project = aiming(drawn('winRate', 80, 80, 80, 30))
    expect(observedIn(project, GAME)).toBe(observedIn(aiming(column, project), GAME))
    expect(playtestFindings(edited(project, swap), GAME)).toHaveLength(1)
  })
})

describe('a stored curve', () => {
  const ids = (project) => targetCurves.all(project).map(({ id }) => id)

  test('is saved under a safe name whatever its track is called, and read again', async () => {
    const odd = { game: GAME, id: '../A b' }
    const saved = await save(aiming(column), (draft) => copyTargetCurve(draft, main, odd.id))
    expect([...saved.keys()].filter((path) => path.includes('target-curves')).sort()).toEqual([
      expect.stringMatching(/^studio\/target-curves\/lantern-leap\/a-b~\w+\.json$/),
      'studio/target-curves/lantern-leap/main.json',
    ])
    expect(targetCurveOf(open(saved), odd)).toEqual(column)
  })

  test('of the first format opens, and a damaged one is reported', () => {
    const path = `studio/target-curves/${GAME}/main.json`
    const frozen = readFileSync('tests/frozen/target-curve-1.json', 'utf8')
    const opened = (text) => open(new Map([...files, [path, encodeText(text)]]))
    expect(targetsOf(opened(frozen), main).values).toEqual([90, 80, 70, 60, 50, 40, 30])
    expect(readProblems(opened(frozen.replace('90', '190')))).toMatchObject([{ file: path }])
  })

  test('follows its track to another id, and goes with its game', () => {
    const moved = edited(aiming(column), (draft) => moveTargetCurve(draft, main, 'other'))
    expect(ids(moved)).toEqual([`${GAME}/other`])
    expect(ids(edited(moved, (draft) => removeGame(draft, GAME)))).toEqual([])
  })

  test('of an added project stays with its own track', () => {
    const joined = (other) => edited(sample, (draft) => addProject(draft, other))
    expect(ids(joined(edited(aiming(column), swap)))).toEqual([`${GAME}/main-2`])
    expect(ids(joined(aiming(column)))).toEqual([`${GAME}/main`])
  })
})
