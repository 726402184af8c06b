// Who played each row, and which of the file's other cells would give a player away.
import { namesIn, type Names } from '../names'
import { warn, type Sentence } from '../reading'
import { isAddress, keyword } from '../sheet/cells'
import { headerWords } from '../sheet/columns'
import type { Column } from '../sheet/table'
import { determines, holdsAddresses, holdsVersions } from './contents'
import { BREAKDOWN, WORLD_OR_BREAKDOWN } from './headers'
import { columnOf, fieldPhrase, type Log } from './log'

export interface Players extends Names {
  sentences: Sentence[]
}

export function readPlayers(log: Log): Players | undefined {
  const column = columnOf(log, 'player')
  if (!column) return undefined
  const players = namesIn(log.table, column)
  const { ofRow } = players
  if (!isWrittenOnce(players)) return { ...players, sentences: [] }
  for (let row = 1; row < ofRow.length; row++) if (ofRow[row]! < 0) ofRow[row] = ofRow[row - 1]!
  const said = warn`${fieldPhrase(log, 'player')} names each player once, so the rows below a name are that player’s.`
  return { ...players, sentences: [said] }
}

/** In a sheet kept by hand, a tester's name may stand beside the first of their rows alone. */
function isWrittenOnce({ names, ofRow }: Names): boolean {
  if (names.length < 2 || ofRow[0]! < 0 || ofRow.length < 2 * names.length) return false
  let [named, followed] = [0, 0]
  for (let row = 0; row < ofRow.length && named <= names.length; row++) {
    if (ofRow[row]! < 0) continue
    named++
    if (ofRow[row + 1]! < 0) followed++
  }
  return named === names.length && 2 * followed > named
}

/** Tells whether a cell of another column holds an address, a hash or one of these players' ids. */
export function playerDetector(players: Names | undefined): (cell: string) => boolean {
  let ids: Set<string> | undefined
  return (cell) => {
    if (cell.includes('@') || /[\da-f-]{16}/i.test(cell)) return true
    ids ??= new Set(players?.names.map(keyword))
    const whole = keyword(cell)
    // A short number or a single letter is as likely a code of the game's.
    return [whole, ...whole.split(/[\s:;,=/|]+/)].some(
      (word) => !/^(\d{1,3}|.)$/.test(word) && ids!.has(word),
    )
  }
}

/** Takes the level from rows whose cells have slipped, so that a player's id stands in its place. */
export function forgetMisplacedIds(levels: Names, players: Names | undefined): void {
  const playerIds = new Set(players?.names)
  const levelIds = new Set(levels.names)
  const isPlayer = levels.names.map((id) => /\p{L}/u.test(id) && playerIds.has(id))
  const isMail = levels.names.map(isAddress)
  if (!isPlayer.includes(true) && !isMail.includes(true)) return
  for (const [row, level] of levels.ofRow.entries()) {
    const player = players?.names[players.ofRow[row]!]
    const hasSlipped = player === undefined || (levelIds.has(player) && !/\p{L}/u.test(player))
    if (isMail[level] || (isPlayer[level] && hasSlipped)) levels.ofRow[row] = -1
  }
}

/** Whether a column is another name for the players, such as a nickname beside the id. */
export function namesPlayers(log: Log, column: Column): boolean {
  if (holdsAddresses(column)) return true
  const player = columnOf(log, 'player')
  const words = headerWords(column.header)
  const isGroup =
    (BREAKDOWN.test(words) || WORLD_OR_BREAKDOWN.test(words) || holdsVersions(column)) && !/\bid$/.test(words)
  return !isGroup && player?.values.length === column.values.length && determines(column, player)
}
