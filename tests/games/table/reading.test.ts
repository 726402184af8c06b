import { describe, expect, test } from 'vitest'
import { describeProblem, unwrap } from '#core/result'
import { columnTargets } from '#games/table/engine/targets'
import { calibrateSheet } from '#games/table/project/sheet-rating'
import { choice, rated, read } from './sheets'

/** A sheet of levels 1, 2, 3 and so on, with a metric `foes` and these cells under `header`. */
const withColumn = (header, cells) =>
  [`level,foes,${header}`, ...cells.map((cell, at) => `${at + 1},${10 + 3 * at},"${cell}"`)].join(' / ')

describe('the id', () => {
  test.each([
    ['a first column that counts', 'Floor,rats / 1,9 / 2,4 / 3,7', '1 2 3'],
    ['a count with gaps', 'Kammer,rats / 101,9 / 102,4 / 103,7 / 201,8', '101 102 103 201'],
    ['a count that was sorted by something else', 'Round,rats / 3,1 / 1,4 / 4,7 / 2,8', '3 1 4 2'],
    ['a count from the middle', 'Night,rats / 5,9 / 6,4 / 7,7 / 8,1', '5 6 7 8'],
    ['a count in tens', 'Etappe,rats / 10,9 / 20,4 / 30,7', '10 20 30'],
    ['a count downwards', 'Floor,rats / -1,9 / -2,4 / -3,7', '-1 -2 -3'],
    ['a count in hundreds', 'Quest,rats / 101,9 / 102,4 / 201,7 / 301,1', '101 102 201 301'],
    ['a count beside its world', 'Mundo,Fase,rats / 1,1,9 / 1,2,4 / 2,3,7 / 2,4,5', '1 2 3 4'],
    ['a count with a letter', 'Floor,rats / 1F,9 / 2F,4 / 3F,7', '1F 2F 3F'],
    ['a world and a level with a dot', 'Track,rats / 1.1,9 / 1.2,4 / 2.1,7 / 2.2,1', '1.1 1.2 2.1 2.2'],
    ['a code', 'Quest,rats / 1001,9 / 1005,4 / 2010,7', '1001 1005 2010'],
    ['a count beside a name', 'Round,name,rats / 1,Cave,9 / 2,Peak,4', '1 2'],
    ['a count in the last column', 'rats,Round / 9,1 / 4,2 / 7,3', '1 2 3'],
    ['a count that starts again', 'Realm,Round,rats / 1,1,9 / 1,2,4 / 2,1,7 / 2,2,5', '1-1 1-2 2-1 2-2'],
    [
      'a world under any header',
      'biome,level,rats / ice,1,9 / ice,2,4 / bog,1,7 / bog,2,5',
      'ice-1 ice-2 bog-1 bog-2',
    ],
    [
      'three columns',
      'world,mode,level,rats / 1,a,1,9 / 1,b,1,4 / 2,a,1,7 / 2,b,1,5',
      '1-a-1 1-b-1 2-a-1 2-b-1',
    ],
  ])('%s is no metric', async (_, text, expected) => {
    const { ids, metrics } = await rated(text)
    expect([ids.join(' '), metrics]).toEqual([expected, ['rats']])
  })

  test('a metric that counts beside a proper id stays one, with a word', async () => {
    const { metrics, warned } = await rated('pace,id,rats / 1,a,9 / 2,b,4 / 3,c,7 / 4,d,5')
    expect(metrics).toEqual(['pace', 'rats'])
    expect(warned).toMatch(/"pace" is a metric, although it may only count the rows/)
  })

  test('a long count is the id even behind the name', async () => {
    const rows = Array.from({ length: 10 }, (_, at) => `Room ${at},${at * at},${at + 1}`)
    expect((await rated(['name,rats,Round', ...rows].join('\n'))).metrics).toEqual(['rats'])
  })

  test.each([
    ['rats,bats / 10,1 / 20,5 / 40,3', 'rats bats'],
    ['rats,bats / 10,1 / 20,5 / 30,3', 'rats bats'],
    ['colors,tubes / 3,5 / 4,9 / 5,7 / 6,8', 'colors tubes'],
    ['width,mines / 5,5 / 6,9 / 7,7 / 8,8', 'width mines'],
    ['enemies,pace,name / 1,3,A / 2,9,B / 3,5,C', 'enemies pace'],
    ['level,rats,boss hp / 1,3,42000 / 2,4,45000 / 3,9,48000', 'rats boss hp'],
    ['level,rats,pace / 1,3,1 / 2,5,2 / 1,8,3 / 2,9,4', 'rats pace'],
  ])('the amounts of %s are metrics', async (text, expected) => {
    expect((await rated(text)).metrics.join(' ')).toBe(expected)
  })

  test('a short count that could be an amount brings a warning', async () => {
    const { warned } = await rated('Night,rats / 5,9 / 6,4 / 7,7 / 8,1')
    expect(warned).toContain('"Night", which may be a metric instead')
  })

  test('the numbers of assets are no metric', async () => {
    expect((await rated(withColumn('bgm', [1002, 1001, 1003, 1001]))).metrics).toEqual(['foes'])
  })

  test('it can be one part of a packed cell', async () => {
    const text = 'code,rats / main:7:v1,9 / main:8:v3,4'
    const unpack = choice(await read(text), 'Cells of code', 'parts between colons')
    const { ids, metrics } = await rated(text, { settings: { ...unpack, columns: { id: ['code.2'] } } })
    expect([ids, metrics]).toEqual([['7', '8'], ['rats']])
  })

  test('a world that is unticked stays out', async () => {
    const text = 'world,level,rats / 1,1,9 / 1,2,4 / 2,1,7'
    const { levels, faults } = await read(text, {
      settings: choice(await read(text), 'Column of the id', 'world'),
    })
    expect([levels.length, faults.length]).toEqual([2, 1])
  })

  test('a model fixes it', async () => {
    const { model } = await rated('id,slot,rats / a,7,9 / b,9,4', { settings: { columns: { id: ['slot'] } } })
    expect((await rated('id,slot,rats / c,5,1', { model })).ids).toEqual(['5'])
  })
})

describe('lists of numbers', () => {
  test.each([
    [['1;2', '3', '2;4;5']],
    [['1|2', '3', '4', '5']],
    [['[1,2]', '[3]', '[]']],
    [['1,2', '1,2,3', '4']],
    [['1,2', '2,3', '1,3', '4']],
    [['1, 2', '3, 4', '5']],
    [['201,202', '201,203', '204']],
    [['110,520', '520,930', '110']],
    [['1001,1002', '1003,1001', '1002']],
    [['11,12', '12,14', '13']],
    [['1001:10', '1002:30', '1003:20']],
  ])('%j is no metric', async (cells) => {
    const { metrics, warned } = await rated(withColumn('loot', cells))
    expect(metrics).toEqual(['foes'])
    expect(warned).toMatch(/"loot" is no metric, as it holds lists/)
  })

  test.each([
    [['1,200', '950', '12,400'], 12_400],
    [['120,000', '250,500', '900'], 250_500],
    [['101,257', '340,751', '612,148'], 612_148],
    [['1,250,000', '980,000', '2,000,000'], 2_000_000],
  ])('%j are thousands', async (cells, most) => {
    const { levels } = await rated(withColumn('gold', cells))
    expect(Math.max(...levels.map(({ rating }) => rating.metrics.gold))).toBe(most)
  })
})

describe('no limit', () => {
  const vectorOf = async (header, cells, request?) => {
    const result = await rated(withColumn(header, cells), request)
    return { ...result, parts: result.levels.map(({ rating }) => Object.values(rating.vector)[1]) }
  }

  test.each(['-1', '-1.0', '0', '999', '9999', 'none', 'inf', '∞', 'Unlimited'])(
    '%s is the easiest limit',
    async (cell) => {
      const { parts, warned } = await vectorOf('move limit', [30, cell, 20, 10])
      expect(parts).toEqual([0, 0, 50, 100])
      expect(warned).toContain(`"${cell}" (line 3) means no limit`)
    },
  )

  test.each([-1, 0, 9999, 'none'])(
    'under a header that says nothing, the values show that %s is',
    async (cell) => {
      expect((await vectorOf('Uhr', [cell, cell, 90, 60, 30])).parts).toEqual([0, 0, 0, 50, 100])
    },
  )

  test('endless foes are the hardest', async () => {
    expect((await vectorOf('waves', [2, 4, 6, '∞'])).parts).toEqual([0, 50, 100, 100])
  })

  test.each([
    ['wind', [-1, 0, 1, 3], [0, 25, 50, 100]],
    ['heat', [-1, 19, 29, 39], [0, 50, 75, 100]],
    ['time limit bonus', [-11, -1, 9, 29], [100, 75, 50, 0]],
    ['speed limit', [0, 10, 20, 40], [0, 25, 50, 100]],
    ['hints', [0, 5, 10, 20], [100, 75, 50, 0]],
    ['hint limit', [0, 1, 2, 4], [100, 75, 50, 0]],
    ['traps', ['none', 1, 2, 4], [0, 25, 50, 100]],
    ['boss', ['none', 'none', 'none', 'none', 'none', 30, 40], [0, 0, 0, 0, 0, 75, 100]],
  ])('%s %j holds real values', async (header, cells, expected) => {
    expect((await vectorOf(header, cells)).parts).toEqual(expected)
  })

  test('the reading can take it back, and the recipe and the model remember', async () => {
    const cells = [-1, 9, 19, 39]
    const { sheet } = await vectorOf('lives', cells)
    const settings = choice(sheet, 'Meaning of -1 under lives', 'is read as written')
    const {
      model,
      sheet: {
        reading: { recipe },
      },
    } = await vectorOf('lives', cells, { settings })
    expect((await vectorOf('lives', cells, { model })).parts).toEqual([100, 75, 50, 0])
    expect((await vectorOf('lives', cells, { kept: [recipe] })).parts).toEqual([100, 75, 50, 0])
  })

  test('a stored model that takes more as harder keeps -1 as the easiest', async () => {
    const cells = [-1, 119, 89, 59]
    const settings = { metrics: { Zeitlimit: 'harder' }, noLimit: { Zeitlimit: [] } }
    const { model } = await vectorOf('Zeitlimit', cells, { settings })
    delete model.metrics[1].noLimit
    const { parts, warned } = await vectorOf('Zeitlimit', cells, { model })
    expect([parts, warned]).toEqual([[0, 100, 75, 50], expect.stringContaining('may stand for no limit')])
  })

  test('a stored range that a sentinel stretched is mended', async () => {
    const cells = [-1, 120, 90, 60]
    const { model } = await vectorOf('time limit', cells, { settings: { noLimit: { 'time limit': [] } } })
    delete model.metrics[1].noLimit
    expect(model.metrics[1].min).toBe(-1)
    expect((await vectorOf('time limit', cells, { model })).parts).toEqual([0, 0, 50, 100])
  })
})

describe('columns that name other levels', () => {
  test.each([
    ['next level', [2, 3, 4, 5]],
    ['requires', [0, 1, 1, 3]],
    ['danach', [2, 3, 4, -1]],
    ['door', [2, 4, 4, 5, '']],
    ['davor', ['', 1, 2, 3]],
    ['suivant', [2, 3, 4, 5, 6, 7, 8]],
    ['Voraussetzung', ['', 1, 2, 2, 4, 4, 6]],
  ])('%s %j is no metric', async (header, cells) => {
    const { metrics, warned } = await rated(withColumn(header, cells))
    expect(metrics).toEqual(['foes'])
    expect(warned).toContain(`"${header}" is no metric, as it names other levels`)
  })

  test.each([
    ['colours', [2, 3, 4, 5]],
    ['bosses', [0, 1, 2, 3]],
    ['bosses', ['', 1, 2, 3]],
    ['required stars', [1, 1, 2, 3]],
    ['doors', [3, 1, 4, 2]],
  ])('%s %j is one', async (header, cells) => {
    expect((await rated(withColumn(header, cells))).metrics).toEqual(['foes', header])
  })
})

test('a model that scores such a column keeps it, with a word until a recipe vouches for it', async () => {
  const text = withColumn('next', [2, 3, 4, 0])
  const { model, sheet } = await rated(text, { settings: { metrics: { next: 'harder' } } })
  expect(await rated(text, { model })).toMatchObject({
    metrics: ['foes', 'next'],
    warned: '"next" is a metric, although it may name other levels.',
  })
  expect((await rated(text, { model, kept: [sheet.reading.recipe] })).warned).toBe('')
})

describe('levels in columns', () => {
  test.each([
    [',Stage 1,Stage 2,Stage 3', 'Stage 1'],
    ['Level,1,2,3', '1'],
    ['Setting,1-1,1-2,1-3', '1-1'],
    ['Name,Cave,Lake,Peak', 'Cave'],
    ['Stat,Cave,Lake,Peak', 'Cave'],
    [',1-1,1-2,Boss', '1-1'],
  ])('%s', async (header, first) => {
    const { ids, scores, said } = await rated(`${header} / Rats,2,5,8 / Time limit,300,200,100`)
    expect([ids[0], scores]).toEqual([first, [0, 50, 100]])
    expect(said).toContain('Each column is a level')
  })

  test.each([
    ['項目,ステージ1,ステージ2,ステージ3 / 敵,3,5,8 / 速度,1,2,4', 'ステージ1'],
    ['Parameter,Unit,Level 1,Level 2,Level 3 / Rats,count,3,5,8 / Pace,m/s,1,2,4', 'Level 1'],
    [',Wiese,Höhle,Gipfel / Gegner,3,8,12 / Tempo,1,2,3 / Zeit,240,180,120', 'Wiese'],
    ['Wert,Stufe 1,Stufe 2,Stufe 3 / Gegner,3,5,8 / Zeit,240,200,150', 'Stufe 1'],
    [',Cave,Lake,Peak / rats,3,8,12 / bats,1,2,4', 'Cave'],
  ])('%s', async (text, first) => {
    const { ids } = await rated(text)
    expect([ids[0], ids.length]).toEqual([first, 3])
  })

  test('there may be more of them than a table has columns', async () => {
    const row = (label, cell) => [label, ...Array.from({ length: 520 }, (_, at) => cell(at))]
    const rows = [row('Stat', (at) => `L${at}`), row('Rats', (at) => at % 7), row('Bats', (at) => at % 5)]
    expect((await rated(rows.join('\n'))).ids).toHaveLength(520)
  })

  test('names under a blank corner bring a warning where the values fit both ways', async () => {
    const { warned } = await rated(',Cave,Lake,Peak / Rats,3,8,12 / Bats,1,2,3 / Gaps,2,4,7')
    expect(warned).toContain('the levels may be in the columns')
  })

  test.each([
    ['Boss,Wave,HP,Pace / no,1,100,3 / no,2,150,2 / yes,3,900,1 / no,4,200,4', '1 2 3 4'],
    ['mission,rats,pace / Key,3,1 / Title,8,4 / World,12,2', 'Key Title World'],
    ['Karte,Gegner,Tempo / Wald,3,1 / Berg,offen,offen / See,9,4', 'Wald Berg See'],
  ])('%s is not turned', async (text, ids) => expect((await rated(text)).ids.join(' ')).toBe(ids))

  test.each([
    ',rats,bats / Cave,3,2 / Lake,300,280 / Peak,30,28',
    'Karte,Welle 1,Welle 2 / Cave,2,3 / Lake,20,30 / Peak,200,300',
    'boss,P1,P2 / Cave,100,150 / Lake,900,1500 / Peak,500,600',
    'name,1x1,2x2 / Cave,2,3 / Lake,5,6 / Peak,7,9',
    'name,wave 1,wave 2 / Cave,2,3 / Lake,20,30 / Peak,200,300',
    'place,rats,bats / Cave,1,2 / Lake,10,12 / Peak,30,28',
    'name,stage 1 hp,stage 2 hp / Cave,2,3 / Lake,5,6 / Peak,7,9',
  ])('%s has them in rows', async (text) => expect((await rated(text)).ids).toEqual(['Cave', 'Lake', 'Peak']))
})

describe('an unreadable cell', () => {
  const TEXT = 'id,rats,bats / a,10,1 / b,2O,9 / c,30,3 / d,,2'

  test('makes its row invalid, which then has no say in the ranges', async () => {
    const { scores, errors, sheet } = await rated(TEXT)
    expect(scores).toEqual([0, undefined, 100, 50])
    expect(errors.map(describeProblem)).toEqual([
      expect.stringMatching(/^line 3, column "rats": "2O" is not a number/),
    ])
    expect(sheet.reading.samples[1].became).toBe('b is invalid')
  })

  test('can be called empty', async () => {
    const settings = choice(await read(TEXT), 'Meaning of 2O under rats', 'is an empty cell')
    expect((await rated(TEXT, { settings })).errors).toEqual([])
  })
})

test('the reading names every column', async () => {
  const { said } = await rated(
    'id,name,world,rats,fixed,author,odd,blank / a,A,1,1,4,x,1, / b,B,2,2,4,y,p, / c,C,2,5,4,y,q,',
  )
  for (const column of 'id name world rats fixed author odd blank'.split(' '))
    expect(said).toContain(`"${column}"`)
})

test('a bare number among times takes the unit that is chosen', async () => {
  const text = 'id,par / a,1:30 / b,2 / c,3:00'
  const settings = choice(await read(text), 'Unit of par', 'minutes')
  expect((await rated(text, { settings })).levels.map(({ rating }) => rating.metrics.par)).toEqual([
    90, 120, 180,
  ])
})

test('a choice of rows that leaves none is named as the cause', async () => {
  await expect(read('id,state,rats / a,live,1', { settings: { only: { state: ['cut'] } } })).rejects.toThrow(
    'No row has the values that were chosen',
  )
})

test('only some rows may count', async () => {
  const text = 'id,state,rats / a,live,1 / b,cut,90 / c,live,3'
  const settings = choice(await read(text), 'Levels that count', 'Only where state is live')
  expect(await rated(text, { settings })).toMatchObject({ ids: ['a', 'c'], scores: [0, 100] })
})

test('past 60 metrics the reading names the limit, and the columns left out', async () => {
  const row = (id, cell) => [id, ...Array.from({ length: 62 }, (_, at) => cell(at))]
  const { metrics, warned } = await rated(
    [row('id', (at) => `m${at}`), row('a', () => 3), row('b', (at) => 5 + at)].join('\n'),
  )
  expect(metrics).toHaveLength(60)
  expect(warned).toContain('"m60" and "m61" are no metrics, as a model is limited to 60 metrics')
})

describe('labels as a target', () => {
  const sheetOf = (labels) => [
    'id,grade,rats,trees',
    ...Array.from(
      { length: 15 },
      (_, at) => `l${at},${labels[Math.floor(at / 5)]},${2 * at},${Math.abs((at % 5) - 2)}`,
    ),
  ]
  async function fitted(rows, settings?) {
    const request = { target: 'grade', settings }
    const sheet = await read(rows.join('\n'), request)
    return { sheet, ...unwrap(calibrateSheet(sheet, request)) }
  }

  test('usual words give their order, wherever their levels stand', async () => {
    const [header, ...rows] = sheetOf(['Easy', 'Hard', 'SuperHard'])
    const { labels, model } = await fitted([
      header,
      ...rows.toReversed().with(1, rows[13].replace('SuperHard', 'super hard.')),
    ])
    expect(labels).toEqual(['Easy', 'Hard', 'SuperHard'])
    expect(model.metrics[0]).toMatchObject({ inverted: false, weight: expect.closeTo(1, 1) })
  })

  test.each([[['Bronze', 'Silver', 'Gold']], [['★☆☆', '★★☆', '★★★']], [['Tier-1', 'Tier-2', 'Tier-3']]])(
    '%j keep their order in a shuffled sheet',
    async (labels) => {
      const [header, ...rows] = sheetOf(labels)
      const shuffled = rows.map((_, at) => rows[(14 + 11 * at) % 15])
      expect((await fitted([header, ...shuffled])).labels).toEqual(labels)
    },
  )

  test('a column that shrinks with them does not reverse them', async () => {
    const rows = [0, 0, 1, 0, 0, 1, 2, 1, 2, 2, 1, 2].map(
      (grade, at) => `l${at},${['Mild', 'Warm', 'Fiery'][grade]},${90 - 30 * grade}`,
    )
    expect((await rated(['id,grade,Uhr', ...rows].join('\n'), { target: 'grade' })).said).toContain(
      '"Mild", "Warm" and "Fiery"',
    )
  })

  test('others follow the sheet until they are corrected, in a project too', async () => {
    const rows = sheetOf(['Mild', 'Warm', 'Fiery'])
    const first = await fitted(rows)
    expect(first.labels).toEqual(['Mild', 'Warm', 'Fiery'])
    const { sheet, labels } = await fitted(rows, choice(first.sheet, 'Place of Fiery', 'Easiest'))
    expect(labels).toEqual(['Fiery', 'Mild', 'Warm'])
    const [target] = columnTargets(sheet.levels, sheet.model)
    expect([target.hint, target.valueOf(sheet.levels[0])]).toEqual([
      expect.stringContaining('Fiery, Mild, Warm'),
      2,
    ])
  })
})

test('a direction is checked against playtest results', async () => {
  const text = withColumn(
    'shields',
    [1, 2, 3, 5, 4, 7, 8, 9].map((n) => 20 - n),
  )
  const played = Array.from({ length: 8 }, (_, at) => ({ level: `Level ${at + 1}`, difficulty: 10 * at }))
  const { warned, sheet } = await rated(text, { played })
  expect(warned).toMatch(/^More of "shields" is taken as harder, but players found such levels easier[^\n]*$/)
  expect(
    (await rated(text, { played, settings: choice(sheet, 'Direction of shields', 'easier') })).warned,
  ).toBe('')
  expect((await rated(text, { played: played.slice(0, 3) })).warned).toBe('')
})

test.each([[[2.5, 2.6, 1.1, 2.2]], [[90, 60, 50, 40]], [[800, 900, 700, 700, 100]], [[27, 36, 15, 26, 28]]])(
  'a gap among as few values as %j is no outlier',
  async (cells) => {
    const { min, max } = (await rated(withColumn('pace', cells))).model.metrics[1]
    expect([min, max]).toEqual([Math.min(...cells), Math.max(...cells)])
  },
)

describe.each([4, 6, 12, 300])('%i levels and one outlier', (size) => {
  test.each([
    ['high in one column', [900, 150, 220]],
    ['high in all', [900, 9000, 1]],
    ['low in one', [-900, 150, 220]],
    ['low in all', [-900, 1, 90_000]],
  ])('%s leaves no tier with most of them', async (_, outlier) => {
    const rows = Array.from({ length: size }, (__, at) => {
      const share = at / (size - 1)
      return [`l${at}`, 20 + 20 * share, 100 + 100 * share, 240 - 40 * share].map(
        (cell) => Math.round(cell) || cell,
      )
    })
    const { levels } = await rated(['id,foes,width,time limit', ...rows, ['boss', ...outlier]].join('\n'))
    const tiers = levels.slice(0, -1).map(({ rating }) => rating.tier)
    expect(
      Math.max(...tiers.map((tier) => tiers.filter((each) => each === tier).length)),
    ).toBeLessThanOrEqual(size / 2)
  })
})
