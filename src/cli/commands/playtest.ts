import { InvalidArgumentError, type Command } from 'commander'
import { dropOffAlong, observe, spikesAlong } from '#core/playtest/observation'
import { describeOddRows } from '#core/playtest/playtest'
import { inFile } from '#core/result'
import { list } from '#core/text'
import { FIELDS, SUSPECTS, type Mapping, type Suspect } from '#imports/playtest/fields'
import { readPlaytest } from '#imports/playtest/import'
import { exitWithContentErrors, orRefuse } from '../exit'
import { inputName, readInput } from '../input'
import { printJson, printLine, printTable } from '../output'
import { announce, sheetOptions, takingSheet, type SheetFlags } from '../sheet'

interface Flags extends SheetFlags {
  map?: Mapping
  exclude?: Suspect[]
}

const FIELD_IDS = FIELDS.map(({ id }) => id)
const SUSPECT_IDS = Object.keys(SUSPECTS) as Suspect[]

export function register(program: Command): void {
  takingSheet(program.command('playtest'))
    .description('sum up playtest results for each level')
    .option(
      '--map <field=column>',
      `correct a guess; repeat it for more. Fields: ${FIELD_IDS.join(', ')}`,
      addMapping,
    )
    .option('--exclude <kinds>', `leave out suspect rows: all, or some of ${SUSPECT_IDS.join(',')}`, addKinds)
    .action(summarise)
}

function addMapping(text: string, mapping: Mapping = {}): Mapping {
  const field = FIELD_IDS.find((id) => text.toLowerCase().startsWith(`${id.toLowerCase()}=`))
  if (!field) throw new InvalidArgumentError(`Give FIELD=COLUMN, where FIELD is ${list(FIELD_IDS, 'or')}.`)
  return { ...mapping, [field]: text.slice(field.length + 1) }
}

function addKinds(text: string, earlier: Suspect[] = []): Suspect[] {
  const kinds =
    text === 'all' ? SUSPECT_IDS : text.split(',').map((name) => SUSPECT_IDS.find((id) => id === name))
  if (kinds.includes(undefined)) throw new InvalidArgumentError(`Give all, or some of ${list(SUSPECT_IDS)}.`)
  return [...earlier, ...kinds.filter((kind) => kind !== undefined)]
}

async function summarise(path: string, flags: Flags): Promise<void> {
  const name = inputName(path)
  const options = { ...sheetOptions(flags), mapping: flags.map, exclude: flags.exclude }
  const file = orRefuse(inFile(name, await readPlaytest(name, await readInput(path), options)))
  const playtest = orRefuse(inFile(name, file.playtest))
  const warnings = announce('warning', [...playtest.oddRows.map(describeOddRows), ...playtest.notes])
  if (playtest.oddRows.some(({ treatment }) => treatment === 'unreadable')) exitWithContentErrors()

  const levels = observe(playtest.levels)
  const spikes = spikesAlong(levels)
  const dropOff = dropOffAlong(levels)
  if (flags.json) {
    const results = levels.map((level, at) => ({
      level: level.level,
      players: level.players ?? null,
      attempts: level.attempts ?? null,
      wins: level.wins ?? null,
      winRate: level.winRate ?? null,
      winRateLow: level.interval?.low ?? null,
      winRateHigh: level.interval?.high ?? null,
      attemptsPerWin: level.attemptsPerWin ?? null,
      medianSeconds: level.medianSeconds ?? null,
      dropOff: dropOff?.[at] ?? null,
      thin: level.thin,
      spike: spikes[at] !== undefined,
    }))
    return printJson({ results, warnings })
  }

  const percent = (share?: number) => (share === undefined ? undefined : `${(100 * share).toFixed(1)}%`)
  printTable(
    [
      'Level',
      'Players',
      'Attempts',
      'Wins',
      'Win rate',
      'Low',
      'High',
      'Per win',
      'Seconds',
      'Drop-off',
      'Note',
    ],
    levels.map(
      ({ level, players, attempts, wins, winRate, interval, attemptsPerWin, medianSeconds, thin }, at) => [
        level,
        players,
        attempts,
        wins,
        ...[winRate, interval?.low, interval?.high].map(percent),
        attemptsPerWin?.toFixed(1),
        medianSeconds,
        percent(dropOff?.[at]),
        thin ? 'thin' : spikes[at] ? 'spike' : '',
      ],
    ),
  )
  const used = Object.entries(file.mapping).filter(([, column]) => column !== '')
  printLine()
  printTable(['Field', 'Column'], used)
}
