// Sliding blocks. Each letter is a block that slides along its length, and a slide of any distance is one move.
// Block A must reach the right edge. A block of one cell has no length, so it stays where it is.

const LETTERS = Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz')

export const legend = {
  '.': { name: 'empty', shape: 'floor' },
  '#': { name: 'wall', shape: 'wall' },
  ...Object.fromEntries(LETTERS.map((letter) => [letter, { name: `block ${letter}`, shape: 'block' }])),
  A: { name: 'block A', shape: 'block', color: '#e5484d', exit: 'right' },
}

export default function rules({ rows, width }) {
  // A cell is a number. Each row ends in an extra wall, so that no block slides into the next row.
  const stride = width + 1
  const board = rows.flatMap((row) => Array.from(`${row.padEnd(width).replaceAll(' ', '.')}#`))
  const stranger = board.find((symbol) => !legend[symbol])
  if (stranger) throw new Error(`“${stranger}” is no letter, empty cell (.) or wall (#)`)
  if (!board.includes('A')) throw new Error('The level has no block A')

  const blocks = LETTERS.filter((letter) => board.includes(letter)).map((letter) => {
    const cells = board.flatMap((symbol, cell) => (symbol === letter ? [cell] : []))
    const step = cells[1] === cells[0] + 1 ? 1 : stride
    if (cells.some((cell, at) => cell !== cells[0] + at * step)) {
      throw new Error(`The cells of block ${letter} are not one straight line`)
    }
    const [back, forth] = step === 1 ? ['left', 'right'] : ['up', 'down']
    return { letter, first: cells[0], step, span: cells.at(-1) - cells[0], back, forth }
  })
  const emptyBoard = board.map((symbol) => (symbol === '#' ? '#' : '.'))

  // A state lists the first cell of each block.
  function cellsOf(state) {
    const cells = emptyBoard.slice()
    blocks.forEach(({ letter, step, span }, at) => {
      for (let along = 0; along <= span; along += step) cells[state[at] + along] = letter
    })
    return cells
  }

  function moves(state) {
    const cells = cellsOf(state)
    const slides = []
    blocks.forEach(({ letter, step, span, back, forth }, at) => {
      if (span === 0) return
      for (let far = 1; cells[state[at] - far * step] === '.'; far++) {
        slides.push([`${letter} ${back} ${far}`, state.with(at, state[at] - far * step)])
      }
      for (let far = 1; cells[state[at] + span + far * step] === '.'; far++) {
        slides.push([`${letter} ${forth} ${far}`, state.with(at, state[at] + far * step)])
      }
    })
    return slides
  }

  function draw(state) {
    const cells = cellsOf(state)
    return rows.map((_, y) => cells.slice(y * stride, y * stride + width).join(''))
  }

  return {
    start: blocks.map(({ first }) => first),
    moves,
    won: (state) => (state[0] + blocks[0].span) % stride === width - 1,
    key: (state) => String.fromCodePoint(...state),
    draw,
  }
}
