// A slow, plain second opinion. It imports nothing from the engine, and knows only how candidates and groups are
// numbered: a candidate is cell * 9 + digit - 1; a group is a cell, or 81 + house * 9 + digit - 1.

const range = (length) => [...Array(length).keys()]
const cellOf = (candidate) => Math.floor(candidate / 9)
const digitOf = (candidate) => (candidate % 9) + 1
const housesOf = (cell) => {
  const [row, column] = [Math.floor(cell / 9), cell % 9]
  return [row, 9 + column, 18 + Math.floor(row / 3) * 3 + Math.floor(column / 3)]
}
const GROUPS_OF = range(729).map((candidate) => [
  cellOf(candidate),
  ...housesOf(cellOf(candidate)).map((house) => 81 + house * 9 + (candidate % 9)),
])
const MEMBERS = range(324).map((group) =>
  range(729).filter((candidate) => GROUPS_OF[candidate].includes(group)),
)
const RIVALS = range(729).map(
  (candidate) =>
    new Set(GROUPS_OF[candidate].flatMap((group) => MEMBERS[group]).filter((other) => other !== candidate)),
)

function insist(fact, what) {
  if (!fact) throw new Error(what)
}

/** The candidates that are still possible. A placed digit stays in the set, alone in its groups. */
export class Sheet {
  constructor(open = new Set(range(729)), placed = new Set()) {
    this.open = open
    this.placed = placed
  }

  static of(givens) {
    const sheet = new Sheet()
    for (const cell of range(81)) if (givens[cell] > 0) sheet.place(cell * 9 + Number(givens[cell]) - 1)
    return sheet
  }

  copy() {
    return new Sheet(new Set(this.open), new Set(this.placed))
  }

  place(candidate) {
    insist(this.open.has(candidate), 'a placement must still be possible')
    for (const rival of RIVALS[candidate]) this.open.delete(rival)
    this.placed.add(candidate)
  }

  left(group) {
    return MEMBERS[group].filter((candidate) => this.open.has(candidate))
  }

  partners(candidate) {
    const pairs = GROUPS_OF[candidate].map((group) => this.left(group)).filter((left) => left.length === 2)
    return pairs.flat().filter((other) => other !== candidate)
  }

  strong(a, b) {
    return this.open.has(a) && this.partners(a).includes(b)
  }

  weak(a, b) {
    return this.open.has(a) && this.open.has(b) && RIVALS[a].has(b)
  }
}

function checkPath(sheet, path, startsStrong, allStrong = false) {
  for (let at = 0; at + 1 < path.length; at++) {
    const isStrong = allStrong || (at % 2 === 0) === startsStrong
    insist(
      isStrong ? sheet.strong(path[at], path[at + 1]) : sheet.weak(path[at], path[at + 1]),
      `link ${at + 1} must hold`,
    )
  }
}

/** Returns its depth. */
function checkRefutation(outer, { assumed, steps, emptied }) {
  const sheet = outer.copy()
  let depth = 1
  sheet.place(assumed)
  for (const step of steps) {
    if ('assumed' in step) {
      depth = Math.max(depth, 1 + checkRefutation(sheet, step))
      sheet.open.delete(step.assumed)
    } else {
      insist(String(sheet.left(step.group)) === String(step.candidate), 'a consequence must be a single')
      sheet.place(step.candidate)
    }
  }
  insist(sheet.left(emptied).length === 0, 'an assumption must end in a contradiction')
  return depth
}

/** Whether the cells can all be filled from their candidates, with no clash, in a way that `isAllowed`. */
function canFill(sheet, cells, isAllowed = () => true, chosen = []) {
  if (chosen.length === cells.length) return isAllowed(chosen)
  const fitting = sheet
    .left(cells[chosen.length])
    .filter((next) => chosen.every((other) => !RIVALS[other].has(next)))
  return fitting.some((next) => canFill(sheet, cells, isAllowed, [...chosen, next]))
}

function supposing(sheet, candidate) {
  const copy = sheet.copy()
  copy.place(candidate)
  return copy
}

const CHECKS = {
  single(sheet, { group }, { placed }) {
    insist(String(sheet.left(group)) === String(placed), 'a single must be alone in its group')
  },

  locked(sheet, { base, cover }, { eliminated }) {
    const members = base.flatMap((group) => sheet.left(group))
    const covered = (candidate) => GROUPS_OF[candidate].some((group) => cover.includes(group))
    insist(
      base.length === cover.length && new Set(members).size === members.length,
      'bases must be apart, and as many as covers',
    )
    insist(members.every(covered), 'the covers must hold every base')
    insist(
      eliminated.every((victim) => covered(victim) && !members.includes(victim)),
      'a victim must lie in a cover only',
    )
  },

  wing(sheet, { pivot, pincers }, { eliminated }) {
    for (const victim of eliminated)
      insist(!canFill(supposing(sheet, victim), [pivot, ...pincers]), 'a victim must break the wing')
  },

  chain(sheet, { path }, { technique, eliminated, links }) {
    insist(path.length % 2 === 0, 'a chain must start and end strong')
    checkPath(sheet, path, true, technique.endsWith('COLORING'))
    insist(
      technique !== 'SIMPLE_COLORING' || new Set(path.map(digitOf)).size === 1,
      'simple colouring has one digit',
    )
    insist(
      eliminated.every((victim) => sheet.weak(victim, path[0]) && sheet.weak(victim, path.at(-1))),
      'a victim must see both ends',
    )
    insist(links === (technique === 'W_WING' ? 0 : path.length + 1), 'the links must be counted right')
  },

  forcing(sheet, { group, branches }, { technique, eliminated, links, depth }) {
    insist(String(branches.map(([way]) => way)) === String(sheet.left(group)), 'every way must have a branch')
    for (const branch of branches) {
      insist(
        branch.length % 2 === 0 && String(branch.at(-1)) === String(eliminated),
        'a branch must end by denying the victim',
      )
      checkPath(sheet, branch, false)
      if (technique === 'MULTI_COLORING') checkPath(sheet, branch.slice(1), true, true)
    }
    insist(
      links === branches.flat().length - (technique === 'FORCING_CHAIN' ? branches.length : 1),
      'the links must be counted right',
    )
    insist(
      depth === (technique === 'FORCING_CHAIN' ? branches.length - 1 : 0),
      'the depth must be counted right',
    )
  },

  rectangle(sheet, { corners, pair, partners = [], locked = [] }, { eliminated }) {
    const spans = [0, 1, 2].map((kind) => new Set(corners.map((cell) => housesOf(cell)[kind])).size)
    insist(
      String(spans) === '2,2,2' && new Set(corners).size === 4,
      'a rectangle spans two rows, columns and boxes',
    )
    insist(
      [...sheet.placed].every((placed) => !corners.includes(cellOf(placed))),
      'its corners must be empty',
    )
    const isSafe = (chosen) =>
      chosen.slice(0, 4).some((corner) => !pair.includes(digitOf(corner))) &&
      locked.every((group) =>
        sheet.left(group).some((place) => chosen.includes(place) || !corners.includes(cellOf(place))),
      )
    for (const victim of eliminated) {
      insist(
        !canFill(supposing(sheet, victim), [...corners, ...partners], isSafe),
        'a victim must force the deadly pattern',
      )
    }
  },

  bug(sheet, { extra }, { eliminated }) {
    const without = sheet.copy()
    without.open.delete(extra)
    const isGrave = (left) => left.length === 2 || sheet.placed.has(left[0])
    insist(
      range(324).every((group) => isGrave(without.left(group))),
      'every open group must be left with two',
    )
    insist(
      eliminated.every((victim) => RIVALS[extra].has(victim)),
      'a victim must clash with the extra candidate',
    )
  },

  nishio(sheet, { refutation }, { eliminated, depth }) {
    insist(String(eliminated) === String(refutation.assumed), 'the victim is the assumption')
    insist(depth === checkRefutation(sheet, refutation), 'the depth must be counted right')
  },
}

/** Throws unless the move's proof holds on the sheet. */
export function checkMove(sheet, move) {
  insist(move.placed.length + move.eliminated.length > 0, 'a move must change something')
  insist(
    move.eliminated.every((victim) => sheet.open.has(victim)),
    'a victim must still be there',
  )
  CHECKS[move.proof.kind](sheet, move.proof, move)
}

/** Checks each move in turn, and returns the digits that they leave. `before` sees each position. */
export function checkLog(givens, log, before = () => {}) {
  const sheet = Sheet.of(givens)
  for (const move of log) {
    before(sheet, move)
    checkMove(sheet, move)
    for (const candidate of move.placed) sheet.place(candidate)
    for (const victim of move.eliminated) sheet.open.delete(victim)
  }
  const digits = range(81).fill(0)
  for (const candidate of sheet.placed) digits[cellOf(candidate)] = digitOf(candidate)
  return digits.join('')
}

/** By candidate: the fewest links from `start` being true to its being false. */
function linksToDenial(sheet, start) {
  const denied = new Map()
  let truths = [start]
  for (let links = 1; truths.length > 0; links += 2) {
    const fresh = [...new Set(truths.flatMap((truth) => [...RIVALS[truth]]))].filter(
      (rival) => sheet.open.has(rival) && !denied.has(rival),
    )
    for (const rival of fresh) denied.set(rival, links)
    truths = fresh.flatMap((rival) => sheet.partners(rival))
  }
  return denied
}

export function shortestLoop(sheet, victim) {
  return linksToDenial(sheet, victim).get(victim) ?? Infinity
}

export function shortestForcingProof(sheet, victim, maxWays) {
  const denied = linksToDenial(sheet, victim)
  const splits = range(324)
    .map((group) => sheet.left(group))
    .filter((ways) => ways.length >= 2 && ways.length <= maxWays)
  return Math.min(
    ...splits.map((ways) => ways.reduce((links, way) => links + (denied.get(way) ?? Infinity), 0)),
  )
}

/** Counts solutions, up to two, by trying the cell with the fewest digits. */
export function countToTwo(givens) {
  const grid = range(81).map((cell) => Number(givens[cell]))
  const peers = range(81).map((cell) => [...RIVALS[cell * 9]].map(cellOf).filter((peer) => peer !== cell))
  const fits = (cell, digit) => peers[cell].every((peer) => grid[peer] !== digit)
  if (grid.some((digit, cell) => digit > 0 && !fits(cell, digit))) return 0
  function search() {
    const choices = range(81)
      .filter((cell) => !grid[cell])
      .map((cell) => ({ cell, digits: range(10).filter((digit) => digit && fits(cell, digit)) }))
    if (choices.length === 0) return 1
    const { cell, digits } = choices.reduce((best, choice) =>
      choice.digits.length < best.digits.length ? choice : best,
    )
    let found = 0
    for (const digit of digits) {
      grid[cell] = digit
      if (found < 2) found += search()
    }
    grid[cell] = 0
    return Math.min(2, found)
  }
  return search()
}
