// Each way in which people write a puzzle down.
import { solutionOf } from '#games/sudoku/engine/generator/clues'
import { makeDigits, parseDigits } from '#games/sudoku/engine/grid'

export const solved = (givens) => makeDigits(solutionOf(parseDigits(givens)))
export const dots = (givens, blank = '.') => givens.replaceAll('0', blank)
export const rows = (givens) => givens.match(/.{9}/g)
export const nine = (givens, blank) => rows(dots(givens, blank)).join('\n')
export const digits = (givens) => givens.split('').map(Number)
export const sheet = (givens, delimiter) =>
  rows(givens)
    .map((row) => row.split('').join(delimiter).replaceAll('0', ''))
    .join('\n')

export function framed(givens, { top, rule, left = '', bar, gap = '', blank }) {
  const lines = rows(dots(givens, blank)).map(
    (row) =>
      left +
      row
        .match(/.../g)
        .map((three) => three.split('').join(gap))
        .join(bar) +
      left,
  )
  return [top, ...lines.slice(0, 3), rule, ...lines.slice(3, 6), rule, ...lines.slice(6), top]
    .filter((line) => line !== undefined)
    .join('\n')
}

export const readable = (givens) => framed(givens, { rule: '-------|-------|-------', bar: ' | ', gap: ' ' })

/** Each cell of a game in which the player has filled every fourth blank. */
function played(givens, { given = (digit) => digit, placed, empty }) {
  const solution = solved(givens)
  return givens
    .split('')
    .map((digit, cell) => (digit !== '0' ? given(digit) : cell % 4 === 0 ? placed(solution[cell]) : empty))
}

const inRows = (cells) => cells.join(' ').replace(/((?:\S+ ){8}\S+) /g, '$1\n')
const state = (givens) => played(givens, { placed: String, empty: '0' }).join('')

function savedGame(givens, version, fields, lineBreak = '&#10;') {
  const cells = played(givens, {
    given: (digit) => `${digit}|${fields}|0|`,
    placed: (digit) => `${digit}|${fields}|1|`,
    empty: `0|${fields}|1|`,
  })
  const game = `<game state="0" data="version: ${version}${lineBreak}${cells.join('')}" note=""/>`
  return `<opensudoku version="2"><folder name="Easy">${game}</folder></opensudoku>`
}

const STATS = 'The solution to the puzzle is unique.\nNumber of Givens: 25\nDifficulty: Easy'

/** Each gives the text of one puzzle, which may stand beside any other. */
export const WRITERS = {
  'a typeset grid': (givens) =>
    framed(givens, { rule: '──────┼───────┼──────', bar: ' │ ', gap: ' ', blank: '·' }),
  'a Markdown code block': (givens) => `\`\`\`text\n${nine(givens)}\n\`\`\``,
  ...Object.fromEntries(
    ['0', '.', '_', '-', '*', 'x', 'X'].flatMap((blank) => [
      [`a line with ${blank}`, (givens) => dots(givens, blank)],
      [`rows with ${blank}`, (givens) => nine(givens, blank)],
    ]),
  ),
  'a line with a remark': (givens) => `${dots(givens)}\txmas special, ED=1.2/1.2`,
  'a numbered line': (givens) => `#12 ${dots(givens, '-')} - hard`,
  'a line with its solution': (givens) => `${solved(givens)} ${givens}`,
  'cells in groups': (givens) => rows(givens).join(' '),
  'rows joined by slashes': (givens) => rows(dots(givens)).join('/'),
  'three lines of 27': (givens) => dots(givens).match(/.{27}/g).join('\n'),
  'a quoted reply': (givens) => nine(givens).replace(/^/gm, '> '),
  'code in a Markdown table': (givens) => `| name | puzzle |\n|---|---|\n| One | \`${givens}\` |`,
  'character data': (givens) => `<p><![CDATA[${givens}]]></p>`,
  'spaced attributes': (givens) => `<game note="a & b > c" DATA = "${givens}"></game>`,
  'XML after words': (givens) => `See <game data="${givens}"/>`,
  'a title in brackets': (givens) => `[Monday]\n${nine(givens)} ★★`,
  '81 fields': (givens) => digits(givens).join(','),
  'a puzzle bank': (givens) => `0000183b305c ${givens}  1.2`,
  HoDoKu: (givens) =>
    `:0000:x:${played(givens, { placed: (digit) => `+${digit}`, empty: '.' }).join('')}:512 613::`,
  sdk: (givens) => `#A Anon\n#B 01-02-2003\n#D Weekly\n${nine(givens)}`,
  'sdk with a state': (givens) => `[Puzzle]\n${nine(givens)}\n[State]\n${nine(state(givens))}`,
  'sdk with an empty state': (givens) => `[Puzzle]\n${nine(givens)}\n[State]`,
  sdx: (givens) => inRows(played(givens, { placed: (digit) => `u${digit}`, empty: '123456789' })),
  'pencil marks': (givens) => inRows(givens.split('').map((digit) => (digit === '0' ? '123456789' : digit))),
  ss: (givens) => framed(givens, { top: '*-----------*', rule: '|---+---+---|', left: '|', bar: '|' }),
  'ss with bangs': (givens) => framed(givens, { rule: '---!---!---', bar: '!' }),
  'box drawing': (givens) =>
    framed(givens, { top: '┌───┬───┬───┐', rule: '├───┼───┼───┤', left: '│', bar: '│' }),
  'a dotted frame': (givens) =>
    framed(givens, { top: '.-------.-------.', rule: ':-------+-------:', left: '|', bar: ' | ', gap: ' ' }),
  'a frame with hyphens for blanks': (givens) =>
    framed(givens, { rule: '------+-------+------', bar: ' | ', gap: ' ', blank: '-' }),
  'a spaced rule': (givens) => framed(givens, { rule: '- - - - - - - - - - -', bar: ' | ', gap: ' ' }),
  'gaps between bands': (givens) => framed(givens, { rule: '', bar: '  ', gap: ' ' }),
  'double-spaced rows': (givens) => rows(givens).join('\n\n'),
  'a titled grid': (givens) => `Sudoku, Monday\n${nine(givens)}`,
  'a dated grid': (givens) => `2024-01-05\n${nine(givens)}`,
  'a numbered grid': (givens) => `2\n${nine(givens)}`,
  'a remark after the last row': (givens) => `${nine(givens)} (from Tuesday)`,
  'a rating after the last row': (givens) => `${nine(givens)} 3.4`,
  'a remark after a frame': (givens) => `${readable(givens)} - 3 stars, by Ann`,
  'a remark after cells': (givens) => `${sheet(givens, ',')},from Tuesday`,
  'cells with tabs': (givens) => sheet(givens, '\t'),
  'cells with semicolons, and an empty row': (givens) => `${sheet(givens, ';')}\n;;;;;;;;`,
  'a Markdown table': (givens) => sheet(givens, ' | ').replace(/^.*$/gm, '| $& |'),
  'rows printed as lists': (givens) =>
    rows(givens)
      .map((row) => `[${digits(row).join(', ')}]`)
      .join('\n'),
  'quizzes and solutions': (givens) => `quizzes,solutions\n${givens},${solved(givens)}`,
  'a puzzle column among others': (givens) =>
    `Export of March\nid;Solution;Notes;PUZZLE\n7;${solved(givens)};"a;\nb";"${dots(givens)}"\nTotal;;;1`,
  'qqwing one-line': (givens) => `${dots(givens)}\n${solved(givens)}\n${STATS}`,
  'qqwing compact': (givens) => `${nine(givens)}\n\n${nine(solved(givens))}\n\n${STATS}`,
  'qqwing readable': (givens) => `${readable(givens)}\n\n${readable(solved(givens))}\n\n${STATS}`,
  'qqwing csv': (givens) => `Puzzle,Solution,Givens,Difficulty\n${dots(givens)},${solved(givens)},25,Easy,`,
  OpenSudoku: (givens) =>
    `<?xml version="1.0"?>\n<opensudoku>\n<comment>Two\nlines</comment><game\n note='' data='${givens}' />\n</opensudoku>`,
  'OpenSudoku with a comment': (givens) =>
    `<opensudoku><!-- <game data=""/>\n--><game data="${givens}"/></opensudoku>`,
  'an export of version 1': (givens) => savedGame(givens, 1, '1,2,'),
  'an export of version 2': (givens) => savedGame(givens, 2, '3|'),
  'an export of version 3': (givens) => savedGame(givens, 3, '0', '\n'),
  'an export of version 4': (givens) => savedGame(givens, 4, '0|12'),
  'an export of version 5': (givens) => savedGame(givens, 5, '0|0|0'),
  'other XML': (givens) => `<book>\n  <puzzle>${dots(givens)}</puzzle>\n</book>`,
  'the contract’s JSON': (givens) =>
    JSON.stringify({ givens: digits(givens), metadata: { variant_flags: [] } }),
  'a pretty list': (givens) => JSON.stringify([{ givens: digits(givens) }], null, 2),
  'JSON under a key': (givens) => JSON.stringify({ puzzles: [dots(givens)] }, null, '\t'),
  'a board of rows': (givens) => JSON.stringify({ board: rows(givens).map(digits) }),
  'rows as strings': (givens) => JSON.stringify({ level: 3, rows: rows(dots(givens)) }, null, 1),
  'a game in progress': (givens) => JSON.stringify({ current: state(givens), initial: givens }),
  'an answer from a service': (givens) =>
    JSON.stringify({ data: { grids: [{ value: rows(givens).map(digits), solution: solved(givens) }] } }),
  'JSON in code': (givens) => `\`\`\`js\nconst board = ${JSON.stringify(rows(givens).map(digits))};\n\`\`\``,
}

/** Each spoils one puzzle, which must be reported. */
export const SPOILERS = {
  'seven rows': (givens) => nine(givens).slice(0, 69),
  'three rows': (givens) => nine(givens).slice(0, 29),
  'a short row': (givens) => nine(givens).replace(/\n./, '\n'),
  'a short line': (givens) => givens.slice(1),
  'a short solution': (givens) => `puzzle,solution\n${givens},${solved(givens).slice(1)}`,
  'JSON that stops': (givens) => `{"givens": [${digits(givens).slice(0, 40).join(', ')},`,
  'pretty JSON that stops': (givens) => JSON.stringify({ givens: digits(givens) }, null, 2).slice(0, 90),
  'JSON without a comma': (givens) => `{\n  "givens": "${givens}"\n  "variant_flags": ["killer"]\n}`,
  'a tag that stops': (givens) => `<game data="${givens.slice(0, 50)}`,
  'a killer': (givens) => JSON.stringify({ givens, metadata: { variant_flags: ['killer'] } }),
  'a pretty killer': (givens) => JSON.stringify({ variant: 'Killer', puzzles: [givens] }, null, 2),
  'a variant in a table': (givens) => `puzzle,variant\n${givens},diagonal`,
}
