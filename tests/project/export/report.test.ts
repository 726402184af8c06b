import { describe, expect, test } from 'vitest'
import { catalogue } from '#app/catalogue'
import { blankMetricModel } from '#core/metric-model'
import { newOverride } from '#core/override'
import { drawnCurve } from '#core/target-points'
import { importLevels } from '#games/own/project/edits'
import { findingsOf } from '#project/findings'
import { measureProject } from '#project/measure'
import { emptyProject } from '#project/project'
import { makeReport } from '#project/report/report'
import { targetCurveId, targetCurves } from '#project/target-curves'
import { waivers } from '#project/waivers'
import { campaignSheet } from '../../core/campaign'
import { read } from '../../games/own/sources/files'
import { withSheet } from '../../games/table/sheets'
import { edited } from './tracks'

const reportOf = async (project, gameId?) =>
  makeReport(project, await measureProject(project), { gameId, sandboxFor: () => expect.unreachable() })
const sectionOf = (html, heading) => html.split(new RegExp(`<h[34]>${heading}</h[34]>`))[1].split(/<h\d/)[0]
const withLevels = (project, files) =>
  edited(
    project,
    importLevels({
      gameId: 'own',
      name: 'Own',
      model: { ...blankMetricModel(), maxStates: 9 },
      set: read(files),
    }),
  )

describe('a campaign with a spike', async () => {
  const project = await withSheet(emptyProject(catalogue, 'P'), campaignSheet(200, 45))
  const html = await reportOf(project)

  test('has its chapters, its spike and every open problem', async () => {
    expect(sectionOf(html, 'Chapters')).toMatch(/Marsh<\/b>.*?41–60.*?Marsh boss<\/td><td class="number">2</)
    expect(sectionOf(html, 'Spikes')).toMatch(/>45<.*“Marsh 5” jumps 2 tiers/)
    const findings = findingsOf(project, await measureProject(project))
    expect(findings).toHaveLength(2)
    for (const { message } of findings) expect(sectionOf(html, 'Open problems')).toContain(message)
    expect(html).toContain('1 error and 1 warning are open.')
  })

  test('is the same whatever order the project’s records are in', async () => {
    expect(await reportOf({ ...project, items: new Map([...project.items].toReversed()) })).toBe(html)
  })

  test('has its target, and the slots furthest from it', async () => {
    const track = project.tracks.get('hop:main')
    const curve = drawnCurve(
      'score',
      [0, 199].map((at) => ({ at, value: 0 })),
      track.slots,
    )
    const aimed = await reportOf(
      edited(project, (draft) => targetCurves.put(draft, targetCurveId(track), curve)),
    )
    expect([html.includes('Target score'), aimed.includes('Target score')]).toEqual([false, true])
    expect(sectionOf(aimed, 'Furthest from the target')).toMatch(
      /<tbody><tr><td class="number">200<.*?100 points harder/,
    )
  })
})

test('every text of a user stays text, and nothing is fetched', async () => {
  const used = []
  const evil = (what) => (used.push(what), `</title></svg>'"><script src=//x.test/${what}>&lt;`)
  const layers = [
    {
      type: 'objectgroup',
      name: 'o',
      color: 'url(//x.test/a)',
      objects: [{ id: 1, x: 0, y: 0, width: 1, height: 1 }],
    },
  ]
  let project = await withSheet(emptyProject(catalogue, evil('project')), campaignSheet(40, 2))
  project = withLevels(project, '<>"&\n&"><')
  project = withLevels(project, {
    'm.tmj': {
      type: 'map',
      orientation: 'orthogonal',
      backgroundcolor: 'url(//x.test/b)',
      width: 2,
      height: 2,
      tilewidth: 8,
      tileheight: 8,
      tilesets: [],
      layers,
    },
  })
  project = edited(project, (draft) => {
    const [game, track] = [project.games.get('hop'), project.tracks.get('hop:main')]
    const tiers = game.model.tiers.map((tier, at) => (at === 0 ? { ...tier, label: evil('tier') } : tier))
    draft.put('games', 'hop', {
      ...game,
      name: evil('game'),
      model: { ...game.model, tiers, modelVersion: evil('model') },
    })
    draft.put('items', 'hop:1', { ...project.items.get('hop:1'), name: evil('item') })
    const chapter = evil('chapter')
    const slots = track.slots.map((slot, at) => ({
      ...slot,
      chapter,
      title: at === 1 ? evil('slot') : undefined,
    }))
    draft.put('tracks', 'hop:main', {
      ...track,
      title: evil('track'),
      slots: [...slots, { id: 'x', itemId: evil('unknown') }],
    })
    const asked = { id: 'a', kind: 'requested', by: 'Author', at: '2020-01-01T00:00:00Z' }
    const history = [
      asked,
      { ...asked, id: 'b', kind: 'rejected', by: evil('reviewer'), comment: evil('comment'), answers: 'a' },
    ]
    draft.put('overrides', 'hop:1', {
      ...newOverride({ game: 'hop', itemId: '1', tier: evil('authored'), note: evil('note') }),
      history,
    })
    draft.put('files', 'f', {
      bytes: new Uint8Array(),
      problems: [{ file: evil('file'), cause: evil('cause') }],
    })
  })
  const { code, gameId, trackId, itemId, about } = findingsOf(project, await measureProject(project)).find(
    (finding) => finding.code === 'ramp/spike',
  )
  const waiver = {
    schemaVersion: 1,
    code,
    gameId,
    trackId,
    itemId,
    about,
    message: '',
    by: evil('by'),
    reason: evil('reason'),
  }
  const html = await reportOf(edited(project, (draft) => waivers.put(draft, 'w', waiver)))

  for (const what of used) expect(html).toContain(`&lt;script src=//x.test/${what}&gt;&amp;lt;`)
  const tags = new Set(Array.from(html.matchAll(/<([^\s>/][^\s>]*)/g), ([, tag]) => tag))
  expect(tags).not.toContain('script')
  expect(html).toContain('>&lt;</text>')
  expect(html.match(/<\/title>/g)).toHaveLength(1)
  expect(html).not.toMatch(/url\(|href="[^#]|https?:/)
})

test('each board has a picture, and a huge one stays small', async () => {
  const noise = Array.from({ length: 400 }, (_, y) =>
    Array.from({ length: 400 }, (__, x) => '#.'[Number((x * x + y * 7) % 5 > 1)]).join(''),
  )
  const html = await reportOf(
    withLevels(emptyProject(catalogue, 'P'), `S.#\n#.E\n\n${noise.join('\n')}`),
    'own',
  )
  expect(html.match(/<div><svg/g)).toHaveLength(2)
  expect(html.length).toBeLessThan(60_000)
})
