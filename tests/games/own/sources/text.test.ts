import { describe, expect, test } from 'vitest'
import { describeProblem } from '#core/result'
import { looksLikeLevels } from '#games/own/engine/sources/sniff'
import { fileName } from '#project/files/paths'
import { chaptersOf, corridor, idsOf, namesOf, read, refusalOf, rowsOf } from './files'

const BOARDS = {
  sokoban: [corridor(0), corridor(1)],
  grid: [
    ['S.k', '.DE'],
    [' AA.', 'B..', 'B'],
  ],
}
const [A, B] = BOARDS.sokoban.map((rows) => rows.join('\n'))

/** A layout has a line for each `/`, and `A` and `B` for its two boards. */
const written = (layout, boards) =>
  layout
    .split('/')
    .flatMap((line) => (line === 'A' ? boards[0] : line === 'B' ? boards[1] : line))
    .join('\n')

describe.each(Object.entries(BOARDS))('names in a %s set', (format, boards) => {
  test.each([
    ['no names', 'A//B', ['1', '2']],
    ['comments above', '; One/A//;Two/B', ['One', 'Two']],
    ['a blank line after each name', '; One//A//; Two//B', ['One', 'Two']],
    ['no blank lines at all', '; One/A/; Two/B', ['One', 'Two']],
    ['a blank line only after each name', '; One//A/; Two//B', ['One', 'Two']],
    ['a header of comments', '; My set/; by me, for you//; 1//A//; 2//B', ['1', '2']],
    [
      'a header that runs into the first name',
      '; Mine/;/; the first one/A//; Two/B',
      ['the first one', 'Two'],
    ],
    ['a remark beside the name', '; One/; a gentle start/A//; made last year/; Two/B', ['One', 'Two']],
    ['a remark under the board', '; One/A/; easy//; Two/B', ['One', 'Two']],
    ['fields in comments', '; One/; Par: 3/A//; Author: Me/B', ['One', '2']],
    ['a colon in a name', '; Intro: pushing/A//; Level 2: more/B', ['Intro: pushing', 'Level 2: more']],
    ['comments below', 'A/; One//B/; Two', ['One', 'Two']],
    ['titles below', 'A/Title: One/Author: Me//B/Author: Me/title:Two', ['One', 'Two']],
    ['titles below, and one for the set', 'Title: Set//A/Title: One//B/Title: Two', ['One', 'Two']],
    ['titles below, with no blank lines', 'A/Title: One/B/Title: Two', ['One', 'Two']],
    ['titles below a blank line', 'A//Title: One//B//Title: Two', ['One', 'Two']],
    ['titles above', 'Title: One/A//Title: Two/Author: Me/B', ['One', 'Two']],
    ['a title and a number', '; 1/A/Title: One//; 2/B', ['One', '2']],
    ['a title for the set alone', 'Title: Set//A//B', ['1', '2']],
    ['an underlined title and an address', 'My Levels/=========//www.example.org//A//B', ['1', '2']],
    ['bare numbers', 'PART ONE//7/A//8//B', ['7', '8']],
    ['headings', 'Level 1/A/LEVEL 2/B', ['Level 1', 'LEVEL 2']],
    ['framed headings', '== Stage 1 ==/A//=====//[Stage 2]//B', ['Stage 1', 'Stage 2']],
    ['plain title lines', 'Small Room//A//Big Room/B', ['Small Room', 'Big Room']],
    ['names in lower case', 'intro/A//boss fight/B', ['intro', 'boss fight']],
    ['names in capitals', 'FIRST STEPS/A//BOSS/B', ['FIRST STEPS', 'BOSS']],
    ['names in brackets', '[intro]/A//[boss]/B', ['intro', 'boss']],
    ['names as in Markdown', '## the start/A//## the end/B', ['the start', 'the end']],
    ['fences', '```/A/```//```/B/```', ['1', '2']],
    ['names before a colon', 'Intro:/A//Boss:/B', ['Intro', 'Boss']],
    ['names as settings', 'name=intro/par=3/A//name = boss/B', ['intro', 'boss']],
    ['fields without a space', '; One/A/Moves:3/Star 3: 12//; Two/B/Time:30', ['One', 'Two']],
    [
      'a shorter remark',
      '; The long way/; tricky/A//; Short cut home/; Two keys/B',
      ['The long way', 'Short cut home'],
    ],
    ['a remark on one level alone', '; One/A//; Needs a rework/; Two/B', ['One', 'Two']],
    ['a remark with a number', '; Alpha/; 12 moves/A//; Level 2/; 3 boxes/B', ['Alpha', 'Level 2']],
    ['names that start like a field', '; Parking: lot/A//; ???/B', ['Parking: lot', '???']],
    ['quoted titles', "; 1/'Oh dear'//A//'Not again'//B", ['1', 'Not again']],
    ['prose at the top', 'These are some levels that I made./Have fun with all of them!//A//B', ['1', '2']],
    [
      'a board in a comment block',
      'A/Comment:/Try this://B/; no name/Comment-End:/Title: One//B',
      ['One', '2'],
    ],
  ])('%s', (_, layout, names) => {
    const set = read(written(layout, boards))
    expect([set.format, namesOf(set), rowsOf(set), set.faults]).toEqual([format, names, boards, []])
  })

  test.each([
    ['CRLF and a byte order mark', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}\r\n\x1a`],
    ['old Mac line ends', (text) => text.replaceAll('\n', '\r')],
    ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['spaces at the ends of lines', (text) => text.replace(/$/gm, ' ')],
    ['a tab before each line', (text) => text.replace(/^(?=[^\n;])/gm, '\t')],
    ['spaces that do not break', (text) => text.replaceAll(' ', '\u00a0')],
  ])('%s change nothing', (_, saved) => {
    const set = read({ 'standard input': saved(written('/; Één/A///; Two/B', boards)) })
    expect([namesOf(set), rowsOf(set), set.warnings]).toEqual([['Één', 'Two'], boards, []])
  })

  test('a name with no board is pointed out, and its par goes to no other level', () => {
    const set = read(written('; One/A//; Two/; Par: 9//; Three/B//; Four/######', boards))
    expect(set.levels.map(({ content }) => [content.name, content.par])).toEqual([
      ['One', undefined],
      ['Three', undefined],
    ])
    expect(set.warnings.map(({ cause }) => cause)).toEqual(
      ['Two', 'Four'].map((name) => `“${name}” has no board under it, so it is kept as a note`),
    )
  })
})

describe('Sokoban rows', () => {
  test.each([
    ['dashes and underscores', '-#####/-#@$.#/_#-_-#/-#####--', [' #####', ' #@$.#', ' #   #', ' #####']],
    ['run lengths on one line', '7#|#@$2-.#|7#', corridor(2)],
    ['run lengths over several lines', '15#|/#@$10-.#|/15#', corridor(10)],
    ['run lengths, a row a line', '7#/#@$2-.#/7#', corridor(2)],
    ['run lengths beside plain walls', '#######/#@$2-.#/7#', corridor(2)],
    ['groups', '2(2(#-)#)|#@2($.)#', ['# # ## # #', '#@$.$.#']],
    ['letters for the pieces', '######/#pb.B#/######', ['######', '#@$.*#', '######']],
    ['an empty row', '# # #/-/#####/#@$.#/#####', ['# # #', '', ...corridor(0)]],
    ['a row without a wall', '#####/* @ */#$ .#/#####', ['#####', '* @ *', '#$ .#', '#####']],
    ['a solution', '#####/#@$.#/#####/Solution (1 push)/R//3(lu)rrDD', corridor(0)],
    ['banners and numbers', '##########//#1/#####/#@$.#/#####/*****', corridor(0)],
  ])('%s', (_, lines, rows) => {
    const set = read(lines.replaceAll('/', '\n'))
    expect([set.format, rowsOf(set)]).toEqual(['sokoban', [rows]])
  })

  test('boards are parted by a rule, and run-length boards by their line', () => {
    expect(rowsOf(read(`${A}\n------\n${B}`))).toEqual(BOARDS.sokoban)
    expect(rowsOf(read('5#|#@$.#|5#\n6#|#@$-.#|6#'))).toEqual(BOARDS.sokoban)
  })

  test('a tab reaches the next eighth column, with a warning', () => {
    const set = read('##########\n#@$\t.#\n##########')
    expect([rowsOf(set), set.warnings]).toMatchObject([[corridor(5)], [{ place: 'line 1' }]])
  })

  test('a mistyped symbol costs no row, and is pointed out', () => {
    const set = read({ 'a.xsb': `${A}\n\n#####\n#@S.#\n#####` })
    expect(rowsOf(set)[1]).toEqual(['#####', '#@S.#', '#####'])
    expect(set.warnings.map(describeProblem)).toEqual([
      'a.xsb, line 5: This level has “S”, which is no Sokoban symbol.',
    ])
  })

  test.each([
    ['999999999999#|#@$.#', 'more than 250,000 cells'],
    ['99(99(99(#)))|#@$.#', 'more than 250,000 cells'],
    [`${'2('.repeat(20)}#@${')'.repeat(20)}`, 'nested more than 16 deep'],
    ['3(#|#@$.#', 'a ( without its )'],
    ['3#)|#@$.#', 'a ) without its ('],
  ])('%s is left out, and the rest keep their positions', (line, cause) => {
    const set = read(`${A}\n\n${line}\n\n${B}`)
    expect(idsOf(set)).toEqual(['1', '3'])
    expect(set.faults).toEqual([
      { file: 'levels.txt', place: 'line 5', cause: expect.stringContaining(cause) },
    ])
  })
})

test.each([
  ['a dungeon', ['#######', '#@..$.#', '...-...', '#######']],
  ['a maze', ['#####', '#S k#', '#-D-#', '  E  ']],
  ['digits beside walls', ['#2.#', '3#.@', '$..#']],
  ['Sokoban with ice', ['######', '#@$~.#', '~~~~~~']],
  ['lower-case blocks', ['aab.', 'cabe', 'code', 'tool']],
  ['a word game', ['cat dog', 'owl hen']],
  ['mirrors and belts', ['//..\\\\.', '>>>>>>>', ':.:.:.:']],
  ['ragged rows of letters', ['######', '#abel#', '..d..', 'aab']],
  ['ragged rows of a few letters', ['fepew', 'weff', 'wep']],
  ['a first row that could be a word', ['Sooo', 'ooo', 'oE']],
  ['semicolons and colons', ['#..#', ';..@', 'SS: ', '....']],
  ['emoji', ['🌲🌲🌲', '🙂.🚪']],
  ['one row', ['@..k.D.E']],
  ['a row of spaces', ['#..#', '    ', '#@.#']],
])('%s is a grid, and keeps every row', (_, rows) => {
  const set = read(`${rows.join('\n')}\n\n`)
  expect([set.format, rowsOf(set)]).toEqual(['grid', [rows]])
  expect(set.levels[0].content).toMatchObject({ width: Array.from(rows[0]).length, height: rows.length })
})

test.each([
  ['tabs', '1\t\t0\n0\t12\t#', ['1.0', '0c#']],
  ['commas', '1,0,0,\n0, 12, 2', ['100', '0c2']],
  ['spaces', '1  0 0\n0 12 2', ['100', '0c2']],
  ['single spaces', '# # # #\n# @ . #', ['####', '#@.#']],
])('%s between cells are no cells', (_, text, rows) => {
  expect(rowsOf(read(`; One\n${text}`))).toEqual([rows])
})

test('a rule of another width parts two grids, and one as wide is a row', () => {
  expect(rowsOf(read('S.k\n.DE\n-----\nS#.\n..E\n---'))).toEqual([
    ['S.k', '.DE'],
    ['S#.', '..E', '---'],
  ])
})

test('a level of one row of letters stays among larger ones', () => {
  expect(rowsOf(read('SxxE\n\nS.k\n.DE\n\nPART 2\n\n; Three\n\nSABE'))).toEqual([
    ['SxxE'],
    ['S.k', '.DE'],
    ['SABE'],
  ])
})

test('an address under a board is a note', () => {
  const [{ content, origin }] = read('S.k\n.DE\nhttps://example.org/1').levels
  expect([content.height, origin.notes]).toEqual([2, ['https://example.org/1']])
})

test('ragged words are a board where they have a name', () => {
  expect(rowsOf(read('; Animals\nhorse\nbird'))).toEqual([['horse', 'bird']])
})

test('notes are kept, and state a par and a label where their meaning is plain', () => {
  const notes = ['; so easy to do', 'Moves: 7', 'Move limit: 9', 'Difficulty: Hard']
  const [grid] = read(['; One', 'S.E', '...', ...notes].join('\n')).levels
  expect(grid.content).toMatchObject({ name: 'One', par: 7, moveLimit: 9 })
  expect(grid.origin).toMatchObject({ label: 'Hard', notes: ['so easy to do', ...notes.slice(1)] })
  const sokoban = read(`${A}\nMoves: 7\n\n${B}\nMoves: 7\nPushes: 2\n\n${A}\nPar: about 3`)
  expect(sokoban.levels.map(({ content }) => content.par)).toEqual([undefined, 2, undefined])
})

describe('ids', () => {
  const named = (...names) => read(names.map((name) => `${name && `; ${name}\n`}${A}`).join('\n\n'))

  test.each([
    [
      ['One', 'Two'],
      ['One', 'Two'],
      [false, false],
    ],
    [
      ['Twin', 'twin', 'Solo'],
      ['1', '2', 'Solo'],
      [true, true, false],
    ],
    [
      ['', '1'],
      ['1-2', '1'],
      [true, false],
    ],
    [
      ['Level 51', 'Level 52'],
      ['Level 51', 'Level 52'],
      [true, true],
    ],
    [
      ['p17', 'p40'],
      ['p17', 'p40'],
      [false, false],
    ],
    [
      ['__proto__', '../con'],
      ['__proto__', '../con'],
      [false, false],
    ],
  ])('%j', (names, ids, positional) => {
    const set = named(...names)
    expect(idsOf(set)).toEqual(ids)
    expect(set.levels.map(({ origin }) => origin.positional ?? false)).toEqual(positional)
    for (const id of ids) expect(fileName(id)).toMatch(/^[a-z0-9][a-z0-9.~_-]*$/)
  })

  test('several sets are chapters, in natural order', () => {
    const set = read({
      'all/set10.xsb': `; 1\n${A}`,
      'all/set2.xsb': `Collection: Two\n\n; 1\n${A}\n\n; 2\n${B}`,
    })
    expect(idsOf(set)).toEqual(['set2-1', 'set2-2', 'set10-1'])
    expect([set.name, chaptersOf(set)]).toEqual(['All', ['Two', 'Two', 'set10']])
  })

  test.each(['', 'my/game/'])('a level in each file is known by its file, under "%s"', (root) => {
    const files = {
      'b/10.lvl': A,
      'b/9.lvl': `; Nine\n${B}`,
      'a/1.lvl': A,
      'README.txt': 'a\nb',
      LICENSE: '--\nx',
      'x.png': '',
    }
    const set = read(Object.fromEntries(Object.entries(files).map(([path, text]) => [root + path, text])))
    expect([idsOf(set), namesOf(set), chaptersOf(set)]).toEqual([
      ['1', '9', '10'],
      ['1', 'Nine', '10'],
      ['a', 'b', 'b'],
    ])
    expect([...set.faults, ...set.warnings]).toEqual([])
  })
})

describe('what is no set of levels', () => {
  test.each([
    [
      'prose',
      'Dear Ann,\n\nhere are the levels that I promised you.\n\nxx',
      'line 1: This is text with no level',
    ],
    ['comments alone', '\n; nothing yet', 'line 2: This is text with no level'],
    [
      'notes',
      'Release 1.2 Notes\n=================\n\n * fix-parser()\n * see a/index.js',
      'line 1: This is text with no level',
    ],
    ['a program', 'function main() {\n  print(1);\n}', 'line 1: This is text with no level'],
    ['a sheet', 'My levels\nid,enemies,time\n1,4,60\n2,5,50', 'line 2: This is a sheet'],
    ['XML', '<?xml version="1.0"?>\n<a/>', 'line 1: This is XML'],
    [
      'an image',
      Uint8Array.of(137, 80, 78, 71, 13, 10, 26, 10, 0, 0, 0, 13, 1, 2),
      'This is not a text file',
    ],
    ['nothing', ' \n', 'The file is empty'],
    [
      'an unfinished merge',
      `<<<<<<< ours\n${A}\n=======\n${B}\n>>>>>>> theirs`,
      'line 1: The file holds merge-conflict',
    ],
    ['too many levels', '@.\n\n'.repeat(10_001), 'more than 10,000 levels'],
    ['too many cells', '499(499#|)#@$.#\n\n'.repeat(21), 'more than 5,000,000 cells'],
    ['too wide a level', '.'.repeat(250_001), 'line 1: The level has more than 250,000 cells'],
    ['too large a file', new Uint8Array(32 * 2 ** 20 + 1), 'more than 32 MB'],
    ['too many lines', `#${'\n'.repeat(1e6)}`, 'more than 1,000,000 lines'],
  ])('%s is refused', (_, content, message) => {
    const refusal = refusalOf({ 'a.dat': content })
    expect(refusal).toMatch(/^a\.dat[,:]/)
    expect(refusal).toContain(message)
  })

  test.each(['levels.js', 'levels.yaml'])('%s is refused, although it has rows in it', (name) => {
    expect(refusalOf({ [name]: `levels:\n${A}` })).toContain('Levels are not read from source code')
  })

  test('a .csv file is a sheet, unless it is a matrix', () => {
    expect(refusalOf({ 'a.csv': 'id,n\nx,1\ny,2' })).toContain('a.csv, line 1: This is a sheet')
    expect(rowsOf(read({ 'a.csv': '1,0,0\n0,2,1' }))).toEqual([['100', '021']])
  })

  test('a level file with an odd ending is named', () => {
    const set = read({ 'a.txt': A, 'b.lvl': B, 'c.old': A, 'd.bin': Uint8Array.of(0, 35, 10, 35, 35) })
    expect([idsOf(set), set.warnings.map(({ file }) => file)]).toEqual([['a', 'b'], ['c.old']])
  })

  test('one bad file hides no other', () => {
    const set = read({ 'a.txt': A, 'b.txt': 'This is only a note to myself.', 'c.txt': B })
    expect([idsOf(set), set.faults.map(({ file }) => file)]).toEqual([['a', 'c'], ['b.txt']])
  })
})

test.each([
  ['a.XSB', '', true],
  ['a.txt', `; A long header\n\n${A}`, true],
  ['a.txt', '; one\r\nAAB...\r\n..B...\r\n', true],
  ['a.txt', '5#|#@$.#|5#', true],
  ['a.txt', '; one\n#@$ .#\n\n; two\n#@ $.#', true],
  ['a.txt', 'S..E\n\nS...E', true],
  ['a.txt', '; one\n1,0,0\n0,1,2', true],
  ['a.txt', '# To do\n\nmail ann@example.org\n\n#####\n\nand then...', false],
  ['Pasted', '[{"grid": []}]', true],
  ['a.txt', 'Dear Ann,\nhere are the levels.\nsee you at noon\nand after that\n', false],
  ['a.txt', 'id\tenemies\n1\t4\n2\t5\n', false],
  ['a.csv', '1\n2\n', false],
])('%s starting with %j looks like levels: %s', (name, start, expected) => {
  expect(looksLikeLevels(name, start)).toBe(expected)
})
