import 'fake-indexeddb/auto'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { catalogue } from '#app/catalogue'
import { unwrap } from '#core/result'
import { addProject } from '#project/edits/adding/project'
import { saveModel } from '#project/edits/games'
import { addItems, describeItem, removeItems, setContent } from '#project/edits/items'
import { addEvidence, removeOverride, setOverride } from '#project/edits/overrides'
import { changeSlots, describeSlots } from '#project/edits/tracks'
import { receive, record, retiringVersions, startHistory, stepBack, stepForward } from '#project/history'
import { versionsOf } from '#project/model-versions'
import { TABLES } from '#project/project'
import { listRestorePoints, loadRestorePoint } from '#ui/storage/restorePoints'
import { WorkingCopy } from '#ui/storage/workingCopy'
import { drawPack } from '../../games/levels/draw'
import { gameFolder, packFiles } from '../../project/gameFolder'
import { open, save } from '../../project/openAndSave'

// Each edit writes a word that no other does. The model is only the set of words that must still exist: a word leaves
// it when an edit names the place that holds it, or when the tab that wrote it undoes that edit.

const MAIN = 'levels:main'
const start = open(gameFolder())
const wordsIn = (value) => new Set(JSON.stringify(value ?? null).match(/word\d+x/g))
const wordsOf = (project) =>
  wordsIn(TABLES.filter((table) => table !== 'files').map((table) => [...project[table]]))
const without = (words, others) => [...words].filter((word) => !others.has(word))

/** Each gives the edit, and the values that it names and so may replace. */
const EDITS = {
  rename: ({ key, item, word }) => [(draft) => describeItem(draft, key, { name: word }), item.name],
  tag: ({ key, item, word }) => [(draft) => describeItem(draft, key, { tags: [...item.tags, word] })],
  untag: ({ key, item }) => [(draft) => describeItem(draft, key, { tags: item.tags.slice(1) }), item.tags[0]],
  paint: ({ key, item, word }) => [
    (draft) => setContent(draft, key, { ...item.content, level: { ...item.content.level, weather: word } }),
    item.content.level.weather,
  ],
  note: ({ key, override, word }) => [
    (draft) => setOverride(draft, key, { tier: 'hard', note: word }),
    override?.note,
  ],
  evidence: ({ key, word }) => [(draft) => addEvidence(draft, key, { title: word, text: 'Seen' })],
  dropOverride: ({ key, override }) => [(draft) => removeOverride(draft, key), override],
  addLevel: ({ word }) => [
    (draft) =>
      addItems(draft, 'levels', [{ id: `l${word.slice(4, -1)}`, name: word, content: drawPack(['@.X']) }]),
  ],
  deleteLevel: ({ key, item, override }) => [(draft) => removeItems(draft, [key]), [item, override]],
  addSlot: ({ word }) => [
    (draft) => changeSlots(draft, MAIN, (slots) => [{ id: `s${word.slice(4, -1)}`, title: word }, ...slots]),
  ],
  flavour: ({ slot, word }) => [
    (draft) => describeSlots(draft, MAIN, new Set([slot?.id]), { flavour: word }),
    slot?.flavour,
  ],
  removeSlot: ({ slot }) => [
    (draft) => changeSlots(draft, MAIN, (slots) => slots.filter((other) => other !== slot)),
    slot,
  ],
  saveModel: ({ project, word }) => [
    (draft) => saveModel(draft, 'levels', { ...project.games.get('levels').model, by: word }),
  ],
  import({ item, word }) {
    const pack = drawPack(['@...X'])
    const files = packFiles(item.id, { ...pack, level: { ...pack.level, weather: word } })
    const other = open({ 'index.json': { schemaVersion: 1, packs: [{ id: item.id }] }, ...files })
    return [(draft) => addProject(draft, other), [item.content, item.name, item.tags]]
  },
}

class Tab {
  /** For each step that can be undone or redone, the words that taking it may remove. */
  past = []
  future = []

  constructor(copy, world) {
    Object.assign(this, { copy, world, history: startHistory(copy.project) })
    copy.listen({
      onRemoteChanges: (changes) => (this.history = receive(this.history, changes)),
      onNotice: (notice) => world.notices.push(notice),
      onState() {},
      onSaved() {},
    })
  }

  /** Makes a move, which may remove only the `named` words, and gives the words that it added. */
  make(made, named) {
    const before = wordsOf(this.history.project)
    const { history, changes } = retiringVersions(this.history.project, made)
    this.history = history
    if (changes.length > 0) this.copy.record(changes, history.project)
    const after = wordsOf(history.project)
    expect(without(without(before, after), named)).toEqual([])
    for (const word of without(before, after)) this.world.released.add(word)
    for (const word of without(after, before)) this.world.written.add(word)
    return changes.length > 0 && new Set(without(after, before))
  }

  edit(kind, pick, word) {
    const { project } = this.history
    const [key, item] = [...project.items][pick % project.items.size] ?? []
    if (!item) return
    const { slots } = project.tracks.get(MAIN)
    const [edit, named] = EDITS[kind]({
      project,
      key,
      item,
      word,
      override: project.overrides.get(key),
      slot: slots[pick % slots.length],
    })
    const added = this.make(record(this.history, kind, edit), wordsIn(named))
    if (added) Object.assign(this, { past: [...this.past, added], future: [] })
  }

  travel(step, from, to) {
    const added = this.make(step(this.history), from.pop() ?? new Set())
    if (added) to.push(added)
  }
}

/** A run draws on only a few kinds of edit, so that the tabs often meet. */
const anyActions = fc.subarray(Object.keys(EDITS), { minLength: 2, maxLength: 4 }).chain((kinds) =>
  fc.array(
    fc.record({
      tab: fc.nat(1),
      kind: fc.constantFrom(...kinds, ...kinds, 'saveModel', 'undo', 'undo', 'undo', 'redo', 'reload'),
      pick: fc.constantFrom(0, 0, 0, 1, 2),
      // Whether the other tab hears of this save before the next action.
      sees: fc.boolean(),
    }),
    { minLength: 14, maxLength: 20 },
  ),
)

let projects = 0

test('whatever either of two tabs saved is still there, was named by an edit, or is in a restore point', async () => {
  const seen = { clashes: 0, renamed: 0 }
  const property = fc.asyncProperty(anyActions, async (actions) => {
    const id = `project-${++projects}`
    await new WorkingCopy(id, start).sync()
    const world = { written: new Set(), released: new Set(), notices: [] }
    const stored = async () => unwrap(await WorkingCopy.open(catalogue, id))
    const tabs = [new Tab(await stored(), world), new Tab(await stored(), world)]
    const meanings = new Map()

    for (const [at, { tab: which, kind: what, pick, sees }] of actions.entries()) {
      const tab = tabs[which]
      if (what === 'reload') tabs[which] = new Tab(await stored(), world)
      else if (what === 'undo') tab.travel(stepBack, tab.past, tab.future)
      else if (what === 'redo') tab.travel(stepForward, tab.future, tab.past)
      else tab.edit(what, pick, `word${at}x`)
      await tabs[which].copy.sync()
      if (sees) await tabs[1 - which].copy.sync()
      for (const model of versionsOf(tabs[which].history.project.games.get('levels'))) {
        expect(model).toEqual(meanings.get(model.modelVersion) ?? model)
        meanings.set(model.modelVersion, model)
      }
    }

    const { project } = await stored()
    for (const { copy } of tabs) await copy.sync()
    for (const { history } of tabs) expect(history.project).toEqual(project)
    const points = await listRestorePoints(id)
    expect(points).toHaveLength(world.notices.filter((notice) => notice.includes('restore point')).length)
    const kept = wordsOf(project)
    expect(without(kept, wordsOf(open(await save(project))))).toEqual([])
    for (const { at } of points) {
      for (const word of wordsOf(unwrap(await loadRestorePoint(catalogue, id, at)))) kept.add(word)
    }
    expect(without(without(world.written, world.released), kept)).toEqual([])
    seen.clashes += points.length
    seen.renamed += world.notices.length - points.length
  })
  await fc.assert(property, { seed: 13, numRuns: 40, unbiased: true })
  expect(Math.min(seen.clashes, seen.renamed)).toBeGreaterThan(0)
})
