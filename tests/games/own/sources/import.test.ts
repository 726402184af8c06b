import { describe, expect, test } from 'vitest'
import { catalogue } from '#app/catalogue'
import { formats } from '#app/formats'
import { blankMetricModel } from '#core/metric-model'
import { seededRandom } from '#core/random'
import { unwrap } from '#core/result'
import { compareLevels } from '#games/own/engine/sources/compare'
import { makeLevelText } from '#games/own/engine/sources/write/text'
import { canSetRows, importLevels, setRows } from '#games/own/project/edits'
import { applyEdit } from '#project/edit'
import { describeItem } from '#project/edits/items'
import { changeSlots } from '#project/edits/tracks'
import { parseProject } from '#project/files/read'
import { writeProject } from '#project/files/write'
import { emptyProject, itemsOf } from '#project/project'
import { corridor, namesOf, read, rowsOf } from './files'

const MODEL = { ...blankMetricModel(), maxStates: 100 }
const edited = (project, edit) => applyEdit(project, edit).project
const importing = (project, files, options = {}) =>
  importLevels({
    gameId: 'g',
    name: 'G',
    model: project.games.get('g')?.model ?? MODEL,
    set: read(files),
    ...options,
  })
const imported = (files, project = emptyProject(catalogue, 'P'), options = {}) =>
  edited(project, importing(project, files, options))
const itemsIn = (project) => itemsOf(project, 'g')
const mainOf = (project) => project.tracks.get('g:main').slots
const mainIds = (project) => mainOf(project).map(({ itemId }) => itemId)
const compared = (project, files) => compareLevels(itemsIn(project), read(files), mainOf(project))

/** A level for each word. `a` to `z` are unlike each other, `a+` is `a` edited, and `Name=a` has a name. */
function setOf(words, numbered = false) {
  const level = (word, at) => {
    const [letter, name = numbered && String(at + 1)] = word.split('=').reverse()
    return `${name ? `; ${name}\n` : ''}${letter[0]}.${letter[0]}.\n.${letter[0]}.${letter[1] ?? '.'}`
  }
  return words.split(' ').map(level).join('\n\n')
}

function summary(comparison) {
  const ids = (kind) => comparison[kind].map(({ id }) => id).join(' ')
  return ['levels', 'added', 'changed', 'missing'].map(ids)
}

describe('a newer source', () => {
  describe.each([false, true])('of a set that is numbered: %s', (numbered) => {
    test.each([
      // before, after, then the ids: in order, added, changed and missing
      ['a b c', 'a b c', '1 2 3', '', '', ''],
      ['a b c', 'x a b c', '1-2 1 2 3', '1-2', '', ''],
      ['a b c', 'c a', '3 1', '', '', '2'],
      ['a b c', 'a b+ c', '1 2 3', '', '2', ''],
      ['a b c', 'a x b+ c', '1 2-2 2 3', '2-2', '2', ''],
      ['a b c', 'a c+', '1 3', '', '3', '2'],
      ['a b c', 'c b+ a', '3 2 1', '', '2', ''],
      ['a a b', 'x a a b', '1-2 1 2 3', '1-2', '', ''],
      ['a b c', 'a+ b+ c+', '1 2 3', '', '1 2 3', ''],
    ])('%s, then %s', (before, after, ...ids) => {
      expect(summary(compared(imported(setOf(before, numbered)), setOf(after, numbered)))).toEqual(ids)
    })
  })

  test.each([
    ['P=a Q=b', 'Q=b+ R=c', 'Q R', 'R', 'Q', 'P'],
    ['P=a Q=b', 'P=b Q=a', 'P Q', '', 'P Q', ''],
    ['P=a Q=b', 'R=a Q=b', 'P Q', '', 'P', ''],
    ['P=a Q=b', 'P=x Q=b P=a+', '1 Q P', '1', 'P', ''],
    ['a b', 'P=b Q=a', '2 1', '', '2 1', ''],
  ])('%s, then %s', (before, after, ...ids) => {
    expect(summary(compared(imported(setOf(before)), setOf(after)))).toEqual(ids)
  })

  test('a renamed level is known by its new name from then on', () => {
    const project = imported(setOf('R=a'), imported(setOf('P=a')))
    expect(itemsIn(project)).toMatchObject([{ id: 'P', name: 'R' }])
    expect(summary(compared(project, setOf('P=c R=a+')))).toEqual(['P-2 P', 'P-2', 'P', ''])
  })

  test('another file with nothing in common overwrites no level', () => {
    expect(summary(compared(imported(setOf('a b')), { 'more.txt': setOf('x') }))).toEqual([
      '1-2',
      '1-2',
      '',
      '1 2',
    ])
  })

  test('a JSON level with a new id is known by the rest of it', () => {
    const file = (id) => ({
      'a.json': [
        { id, time: 5 },
        { id: 'b', time: 6 },
      ],
    })
    expect(summary(compared(imported(file('a')), file('first')))).toEqual(['a b', '', 'a', ''])
  })

  test('a JSON level that is only numbered keeps its id when another is inserted', () => {
    const file = (...marks) => ({
      'a.json': marks.map((mark, at) => ({ level: at + 1, grid: ['S.', `.${mark}`] })),
    })
    expect(summary(compared(imported(file('a', 'b')), file('x', 'a', 'b')))).toEqual([
      '1-2 1 2',
      '1-2',
      '1 2',
      '',
    ])
  })

  test('an edited level is known although its id gains or loses its folder', () => {
    const first = imported({ 'w1/1.txt': setOf('a'), 'w1/2.txt': setOf('b') })
    const more = {
      'w1/1.txt': setOf('a+'),
      'w1/2.txt': setOf('b'),
      'w2/1.txt': setOf('x'),
      'w2/2.txt': setOf('y'),
    }
    expect(summary(compared(first, more))).toEqual(['1 2 w2/1 w2/2', 'w2/1 w2/2', '1 2', ''])
    const part = { '1.txt': setOf('x+'), '2.txt': setOf('y') }
    expect(summary(compared(imported(more), part))).toEqual(['w2/1 w2/2', '', 'w2/1 w2/2', 'w1/1 w1/2'])
  })

  test('one file from a folder of text levels is the level that it was', () => {
    const first = imported({ 'cave.txt': setOf('a'), 'lake.txt': setOf('b') })
    expect(summary(compared(first, { 'lake.txt': setOf('b+') }))).toEqual(['lake', '', 'lake', 'cave'])
  })

  test('whatever is inserted, removed and moved, each id stays with its board', () => {
    for (let seed = 0; seed < 10; seed++) {
      const random = seededRandom('revision', seed)
      const boards = new Map()
      let project = emptyProject(catalogue, 'P')
      for (let round = 0; round < 4; round++) {
        const held = itemsIn(project).map(({ content }) => content.rows[0][0])
        const fresh = 'bcdfghjklmnp'.slice(3 * round, 3 * round + 3).split('')
        // A level that goes as another comes may be the same level redrawn, so a round does only one of the two.
        const words = random.shuffled(round === 2 ? held.slice(2) : [...held, ...fresh])
        const text = setOf(words.join(' '), random.chance(0.5))
        project = imported(text, project)
        for (const { id, content } of itemsIn(project)) {
          expect(content.rows).toEqual(boards.get(id) ?? content.rows)
          boards.set(id, content.rows)
        }
        const listed = itemsIn(project).filter(({ content }) => words.includes(content.rows[0][0]))
        expect(listed.map(({ content }) => content.rows)).toEqual(rowsOf(read(text)))
        expect(applyEdit(project, importing(project, text)).changes).toEqual([])
      }
    }
  })
})

describe('importing', () => {
  const first = imported(setOf('a b c', true))

  test('makes a game whose main track follows the source, and that reads back as no change', () => {
    expect(mainIds(first)).toEqual(['1', '2', '3'])
    const files = writeProject(formats, first, () => undefined)
    expect([...files.keys()]).toContain('studio/games/g/tracks/main.json')
    const reopened = unwrap(parseProject(formats, files, { name: 'P' }))
    expect(applyEdit(reopened, importing(reopened, setOf('a b c', true))).changes).toEqual([])
  })

  test("keeps the designer's work, and the very content of a level that is only renumbered", () => {
    const worked = edited(first, (draft) => {
      describeItem(draft, 'g:2', { name: 'Mine', tags: ['boss'] })
      draft.put('overrides', 'g:2', { game: 'g', itemId: '2', tier: 'hard', note: 'It is.' })
    })
    const next = imported(setOf('x a y z b c', true), worked)
    expect(mainIds(next)).toEqual(['1-2', '1', '3-2', '4', '2', '3'])
    expect(itemsIn(next).map(({ name }) => name)).toEqual(['1', '2', '3', '4', 'Mine', '6'])
    expect(next.items.get('g:2').tags).toEqual(['boss'])
    expect(next.items.get('g:2').content).toBe(first.items.get('g:2').content)
    expect([next.overrides, next.games]).toEqual([worked.overrides, worked.games])
  })

  test('leaves a main track alone once it is arranged, or when asked to', () => {
    const arranged = edited(first, (draft) => changeSlots(draft, 'g:main', (slots) => slots.toReversed()))
    const newer = setOf('a b c d', true)
    expect([first, arranged].map((project) => compared(project, newer).joinsMain)).toEqual([true, false])
    expect(mainOf(imported(newer, arranged))).toBe(mainOf(arranged))
    expect(mainOf(imported(newer, first, { keepTracks: true }))).toBe(mainOf(first))
  })

  test('keeps the levels that the source has lost, unless told to remove them', () => {
    const ids = (options) => itemsIn(imported(setOf('a c', true), first, options)).map(({ id }) => id)
    expect([ids({}), ids({ removeMissing: true })]).toEqual([
      ['1', '2', '3'],
      ['1', '3'],
    ])
  })

  test('of another file puts its levels last', () => {
    const next = imported({ 'more.txt': setOf('X=x Y=y') }, first)
    expect(mainIds(next)).toEqual(['1', '2', '3', 'X', 'Y'])
    expect(itemsIn(next).map(({ id }) => id)).toEqual(mainIds(next))
  })

  test('of one file from a folder changes neither the order nor the recipe', () => {
    const files = {
      'a.json': { id: 'a', par: 3, grid: ['S.', '.E'] },
      'b.json': { id: 'b', grid: ['S#', '.E'] },
    }
    const whole = imported(files)
    expect(applyEdit(whole, importing(whole, { 'b.json': files['b.json'] })).changes).toEqual([])
  })

  test('makes a new version for new rules, but not for a new symbol', () => {
    const file = (word) => ({ 'a.json': [{ grid: [['wall', word]] }] })
    const next = imported(file('lava'), imported(file('ice')))
    expect(next.games.get('g').model).toMatchObject({
      modelVersion: 'v1',
      symbolNames: { i: 'ice', l: 'lava' },
    })
    const ruled = imported(file('lava'), next, { model: { ...MODEL, rules: { template: 'maze' } } })
    expect(ruled.games.get('g').model).toMatchObject({ modelVersion: 'v2', rules: { template: 'maze' } })
    expect([itemsIn(next)[0], itemsIn(first)[0]].map(canSetRows)).toEqual([false, true])
  })
})

describe('a painted level', () => {
  const PAINTED = ['b.b', '###', '...']
  const first = imported(setOf('a b c'))
  const painted = edited(first, setRows('g', '2', PAINTED))

  test.each([
    ['unchanged', setOf('x a b c'), 'unchanged', PAINTED, true, false],
    ['renamed', setOf('a Q=b c'), 'changed', PAINTED, true, false],
    ['edited', setOf('a b+ c'), 'changed', ['b.b.', '.b.+'], false, true],
    ['written back', makeLevelText(itemsIn(painted).toReversed()), 'unchanged', PAINTED, false, false],
  ])('that the source has %s', (_, text, kind, rows, keepsPainting, losesPainting) => {
    expect(compared(painted, text)[kind].find(({ id }) => id === '2')).toMatchObject({
      keepsPainting,
      losesPainting,
    })
    const { content, source } = imported(text, painted).items.get('g:2')
    expect(content).toMatchObject({ rows, width: rows[0].length, height: rows.length })
    expect(source.rows !== undefined).toBe(keepsPainting)
  })

  test('is unpainted again once it has the rows of its source', () => {
    const { rows } = first.items.get('g:2').content
    expect(edited(painted, setRows('g', '2', rows)).items.get('g:2')).toEqual(first.items.get('g:2'))
  })
})

describe('writing a set back', () => {
  const [A, B] = [0, 1].map((floor) => corridor(floor).join('\n'))
  const described = (set) => set.levels.map(({ content, origin }) => [content, origin.notes])

  test.each([
    `; My set\n; is small\n\n; One\n'Oh'\n\n${A}\n\n; Two\n; so hard to do\n6#|#@$-.#|6#\n\n`,
    `Title: Set\n\n${A}\nTitle: One\nComment:\nLook\n\nup\nComment-End:\n\n${B}\nTitle: Two\nPushes: 2\n\n`,
    `Title: One\nS.E\n...\n\nTitle: Two\nPar: 2\nS#E\n...\n\n`,
  ])('gives the same text, and the same levels in another order: %j', (text) => {
    const items = itemsIn(imported(text))
    expect(makeLevelText(items)).toBe(text)
    expect(described(read(makeLevelText(items.toReversed())))).toEqual(described(read(text)).toReversed())
  })

  test.each([
    [`; One\n5#|#@$.#|5#\nAuthor: Me`, ['###', '', ...corridor(2)]],
    [`; One\nS.E\n...\nAuthor: Me`, ['S.k.', '    ', '..DE']],
  ])('puts painted rows between the comments of %j', (text, rows) => {
    const set = read(makeLevelText(itemsIn(edited(imported(text), setRows('g', 'One', rows)))))
    expect([namesOf(set), rowsOf(set), set.levels[0].origin.notes]).toEqual([['One'], [rows], ['Author: Me']])
  })
})
