import { describe, expect, test } from 'vitest'
import { describeProblem, unwrap } from '#core/result'
import { readSheet } from '#imports/sheet/sheet'

const read = (text, options?) => unwrap(readSheet(text.replaceAll('/', '\n'), options))
const firstCells = (text, options?) => read(text, options).rows.map(({ cells }) => cells[0])

const DATA = '7,2,200/8,6,150'

describe('rows that describe the columns are passed over, with a note', () => {
  test.each([
    ['types', `id,foeCount,limit/int,int,float[]/${DATA}`],
    ['types above the names', `int32,uint8,float/id,foeCount,limit/${DATA}`],
    ['remarks', `id,foeCount,limit/Its number,How many foes,Seconds (0 = none)/${DATA}`],
    ['remarks, flags and types', `id,foeCount,limit/Number,Foes,Limit/both,both,client/int,int,int/${DATA}`],
    ['labels above the names', `Level number,Foes,Time limit/id,foeCount,limit/${DATA}`],
    ['labels in another script', `編號,敵人,時間/id,foeCount,limit/int,int,int/${DATA}`],
    ['marks', '##var,id,foeCount,limit/##type,int,int,int/##,Level,Foes,Time/,7,2,200/##,9,9,9/,8,6,150'],
    ['a column of hashes', '#,Levels,,/#,id,foeCount,limit/#,int,int,int/,7,2,200/,8,6,150'],
  ])('%s', (_, text) => {
    for (const aliases of [{}, { id: ['level', 'level number'], time: ['time', 'time limit'] }]) {
      const sheet = read(text, { aliases })
      expect(sheet.columns).toEqual(['id', 'foeCount', 'limit'])
      expect(sheet.rows.map(({ cells }) => cells.join()).join('/')).toBe(DATA)
      expect(sheet.notes).not.toEqual([])
    }
  })
})

test.each([
  ['a typo', 'id,foes,limit/a,ten,200/b,6,150'],
  ['a typo in the only number', 'id,foes/a,ten/b,6'],
  ['no values yet', 'id,foes,limit/a,TBD,-/b,6,150'],
  ['one word all along', 'id,foes,limit/a,unlimited,unlimited/b,6,150'],
  ['words that come again', 'id,result,time,moves/a,quit,never,none at all/b,quit,6,150'],
])('a first row with %s is data', (_, text) => expect(firstCells(text)).toEqual(['a', 'b']))

test.each([
  'user_id,635,640,702/1,25,,14/2,10,5,49',
  'player,1,2,3/ann,12,30,44/bob,1,2,3/cy,9,,',
  'tester,1-1,1-2/ann,30,40/bob,22,51',
  'who,10,20,30/p1,30,40,1/p2,22,51,8',
  'name,1,2/ann,W,L/bob,W,W',
  ',1,2,3/ann,12,30,44/bob,7,9,31',
])('the header of the matrix %s is found', (text) => {
  expect(read(text).columns.slice(1)).toEqual(text.split('/')[0].split(',').slice(1))
})

test.each(['ann,12,30,44/bob,7,9,31', 'a1,1,2,3/a2,4,9,2', 'a,1,2,3/b,4,5,6'])('%s has no header', (text) => {
  expect(read(text).hasHeader).toBe(false)
})

test('a header that matches no alias is a header', () => {
  expect(read('pupil,game,meanRT/k1,shapes,900', { aliases: { player: ['player'] } }).hasHeader).toBe(true)
})

test('the settings overrule what was found', () => {
  const text = `id,foes,limit/int,int,int/${DATA}`
  expect(firstCells(text, { skipRows: [] })).toEqual(['int', '7', '8'])
  expect(firstCells(text, { skipRows: [2, 4] })).toEqual(['7'])
  expect(firstCells(text, { headerRow: 0 })).toEqual(['id', 'int', '7', '8'])
  expect(read(text, { headerRow: 3 }).columns).toEqual(['7', '2', '200'])
  expect(readSheet('a,b\n1,2', { headerRow: 9 }).problems[0].place).toBe('line 9')
  expect(read('a:b,c/1:2,3', { separator: ':' }).columns).toEqual(['a', 'b,c'])
})

test('a turned sheet has a record in each column', () => {
  const sheet = read('My levels/Setting,One,Two/Foes,2,6/Speed,1,', { turned: true })
  expect(sheet.columns).toEqual(['Setting', 'Foes', 'Speed'])
  expect(sheet.rows.map(({ cells }) => cells.join())).toEqual(['One,2,1', 'Two,6,'])
  expect(sheet.notes).toMatchObject([{ place: 'line 1' }])
})

test('notes name lines, and quote no cell', () => {
  const { notes } = read('player,level,won/p1,1,1/Ann Smith,,/p2,1,0/# bob@example.com left/Total,2,1')
  expect(notes.map(({ place }) => place)).toEqual(['line 3', 'line 5', 'line 6'])
  expect(notes.map(describeProblem).join()).not.toMatch(/Ann|bob/)
})
