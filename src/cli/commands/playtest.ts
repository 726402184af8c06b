import { InvalidArgumentError, type Command } from 'commander'
import { withAdjusted } from '#core/playtest/adjustment/adjust'
import { dropOffAlong, observe, spikesAlong } from '#core/playtest/observation'
import type { Playtest } from '#core/playtest/playtest'
import { inFile } from '#core/result'
import { list } from '#core/text'
import { FIELD_IDS, SUSPECTS, type Suspect } from '#imports/playtest/fields'
import { readPlaytest } from '#imports/playtest/import'
import { tidyRecipe } from '#imports/recipe'
import type { Formats } from '#project/files/formats'
import { exitWithContentErrors, orRefuse } from '../exit'
import { inputName, readInput } from '../input'
import { printJson, printLine, printLines, printTable } from '../output'
import { writeOutputs } from '../output-file'
import { announceReading, recipeOutput, settingsFrom, takingRecords, type ReadingFlags } from '../reading'

interface Flags extends ReadingFlags {
  exclude?: Suspect[]
  split?: string
  json?: boolean
}

const SUSPECT_IDS = Object.keys(SUSPECTS) as Suspect[]

export function register(program: Command, formats: Formats): void {
  takingRecords(program.command('playtest'), FIELD_IDS)
    .description('sum up playtest results for each level')
    .option('--exclude <kinds>', `leave out suspect rows: all, or some of ${SUSPECT_IDS.join(',')}`, addKinds)
    .option('--split <by>', 'also give the results of each day, week, month, or value of a column')
    .action((path: string, flags: Flags) => summarise(formats, path, flags))
}

function addKinds(text: string, earlier: Suspect[] = []): Suspect[] {
  const kinds =
    text === 'all' ? SUSPECT_IDS : text.split(',').map((name) => SUSPECT_IDS.find((id) => id === name))
  if (kinds.includes(undefined)) throw new InvalidArgumentError(`Give all, or some of ${list(SUSPECT_IDS)}.`)
  return [...earlier, ...kinds.filter((kind) => kind !== undefined)]
}

async function summarise(formats: Formats, path: string, flags: Flags): Promise<void> {
  const recipeFile = recipeOutput(formats, flags)
  const name = inputName(path)
  const settings = await settingsFrom({
    ...flags,
    set: { ...tidyRecipe({ exclude: flags.exclude, split: flags.split }), ...flags.set },
  })
  const { reading, result } = orRefuse(
    inFile(name, await readPlaytest(name, await readInput(path), { settings })),
  )
  const warnings = announceReading(reading)
  const [first, ...others] = orRefuse(inFile(name, result))
  const whole = withAdjusted(first.playtest, first.plays)
  const parts = others.map(({ playtest, plays }) => withAdjusted(playtest, plays))
  if (whole.oddRows.some(({ treatment }) => treatment === 'unreadable')) exitWithContentErrors()
  await writeOutputs(recipeFile(reading))

  if (flags.json) {
    const split = parts.map((playtest) => ({ part: playtest.part, results: resultsOf(playtest) }))
    return printJson({ results: resultsOf(whole), ...(split.length > 0 && { parts: split }), warnings })
  }
  printResults(whole)
  for (const playtest of parts) {
    printLine()
    printLines([playtest.part ?? ''])
    printResults(playtest)
  }
}

function resultsOf(playtest: Playtest) {
  const levels = observe(playtest.levels)
  const spikes = spikesAlong(levels)
  const dropOff = dropOffAlong(levels)
  return levels.map((level, at) => ({
    level: level.level,
    players: level.players ?? null,
    attempts: level.attempts ?? null,
    wins: level.wins ?? null,
    winRate: level.winRate ?? null,
    winRateLow: level.interval?.low ?? null,
    winRateHigh: level.interval?.high ?? null,
    attemptsPerWin: level.attemptsPerWin ?? null,
    medianSeconds: level.medianSeconds ?? null,
    adjustedWinRate: level.adjustedWinRate ?? null,
    adjustedWinRateLow: level.adjustedWinRateLow ?? null,
    adjustedWinRateHigh: level.adjustedWinRateHigh ?? null,
    adjustedSeconds: level.adjustedSeconds ?? null,
    adjustedSecondsLow: level.adjustedSecondsLow ?? null,
    adjustedSecondsHigh: level.adjustedSecondsHigh ?? null,
    dropOff: dropOff?.[at] ?? null,
    thin: level.thin,
    spike: spikes[at] !== undefined,
  }))
}

type LevelRow = ReturnType<typeof resultsOf>[number]

const percent = (share: number | null) => (share === null ? null : `${(100 * share).toFixed(1)}%`)

const COLUMNS: Record<string, (level: LevelRow) => string | number | null | undefined> = {
  Level: ({ level }) => level,
  Players: ({ players }) => players,
  Attempts: ({ attempts }) => attempts,
  Wins: ({ wins }) => wins,
  'Win rate': ({ winRate }) => percent(winRate),
  Adjusted: ({ adjustedWinRate }) => percent(adjustedWinRate),
  Low: (level) => percent(level.adjustedWinRateLow ?? level.winRateLow),
  High: (level) => percent(level.adjustedWinRateHigh ?? level.winRateHigh),
  'Per win': ({ attemptsPerWin }) => attemptsPerWin?.toFixed(1),
  Seconds: ({ medianSeconds }) => medianSeconds,
  'Adjusted seconds': ({ adjustedSeconds }) => adjustedSeconds,
  'Drop-off': ({ dropOff }) => percent(dropOff),
  Note: ({ thin, spike }) => (spike ? 'spike' : thin ? 'thin' : ''),
}

/** Without the figures that the data cannot give. */
function printResults(playtest: Playtest): void {
  const levels = resultsOf(playtest)
  const columns = Object.entries(COLUMNS).filter(([, cellOf]) =>
    levels.some((level) => (cellOf(level) ?? '') !== ''),
  )
  printTable(
    columns.map(([header]) => header),
    levels.map((level) => columns.map(([, cellOf]) => cellOf(level) ?? undefined)),
  )
}
