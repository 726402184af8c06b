import type { Plays } from '#core/playtest/plays'
import type { Playtest } from '#core/playtest/playtest'
import { seededRandom } from '#core/random'

export interface Attempt {
  player: number
  level: number
  /** Absent in a log of times alone. */
  won?: boolean
  seconds?: number
}

const DEFAULTS = {
  seed: 1,
  players: 1000,
  levels: 40,
  /** The standard deviation of skill, in logits, and the shape of its distribution. */
  spread: 1,
  shape: 'normal',
  /** The first level's logit of a win, how far the last level's is below it, and the deviation around that line. */
  firstLogit: 1.5,
  ramp: 2,
  bumps: 0.5,
  /** The deviation of how well a level suits a player. */
  scatter: 0,
  /** A player tries a level until they win it, or this often, and then moves on. */
  tries: Infinity,
  /** This share of the players plays each level forty times. */
  devoted: 0,
  /** The chance of quitting after each loss, and after each level. */
  quitAfterLoss: 0,
  boredom: 0,
  /** A player quits on losing one level this often, or after this many losses in all. */
  patience: Infinity,
  lives: Infinity,
  /** Later levels admit only the skilled, up to this many deviations for the last. `gateNoise` blurs that. */
  gate: undefined as number | undefined,
  gateNoise: 0,
}

const SHAPES = {
  normal: (random) => random.normal(),
  uniform: (random) => (random.float() - 0.5) * Math.sqrt(12),
  skewed: (random) =>
    (-Math.log((1 - random.float()) * (1 - random.float()) * (1 - random.float())) - 3) / Math.sqrt(3),
  twoGroups: (random) => random.normal(random.chance(0.5) ? 0.8 : -0.8, 0.6),
}

/** A simulated playtest, and the true figures for a player of mean skill. */
export function simulateFunnel(options: Partial<typeof DEFAULTS> = {}) {
  const settings = { ...DEFAULTS, ...options }
  const { players, levels, spread, gate } = settings
  const random = seededRandom('funnel', settings.seed)
  const logits = Array.from({ length: levels }, (_, at) =>
    random.normal(settings.firstLogit - (settings.ramp * at) / levels, settings.bumps),
  )
  const seconds = logits.map((logit) => 40 * Math.exp(random.normal(-0.4 * logit, 0.2)))
  const attempts: Attempt[] = []
  for (let player = 0; player < players; player++) {
    const skill = SHAPES[settings.shape](random)
    const slowness = random.normal(-0.4 * skill, 0.3)
    const standing = random.normal(skill, settings.gateNoise)
    const devoted = random.chance(settings.devoted)
    let [lives, quit] = [settings.lives, false]
    for (let level = 0; level < levels && !quit; level++) {
      if (gate !== undefined && level > 0 && standing < -2 + ((gate + 2) * level) / levels) break
      const chance = logistic(random.normal(logits[level] + spread * skill, settings.scatter))
      const usualSeconds = seconds[level] * Math.exp(random.normal(slowness, 0.3))
      for (let tried = 1; ; tried++) {
        const won = random.chance(chance)
        attempts.push({ player, level, won, seconds: usualSeconds * Math.exp(random.normal(0, 0.4)) })
        if (!devoted && !won)
          quit = --lives <= 0 || tried >= settings.patience || random.chance(settings.quitAfterLoss)
        if (devoted ? tried === 40 : won || quit || tried >= settings.tries) break
      }
      quit ||= random.chance(settings.boredom)
    }
  }
  return { attempts, winRates: logits.map(logistic), seconds, ...summarize(attempts, levels) }
}

const logistic = (logit: number) => 1 / (1 + Math.exp(-logit))

/** The attempts of one player, and among them those at one level, must stand together. */
export function summarize(attempts: Attempt[], levels: number): { playtest: Playtest; plays: Plays } {
  const results = Array.from({ length: levels }, (_, at) => ({
    level: `${at + 1}`,
    rows: 0,
    attempts: 0,
    wins: 0,
  }))
  const entries = []
  for (const { player, level, won, seconds } of attempts) {
    if (entries.at(-1)?.player !== player || entries.at(-1).level !== level) {
      entries.push({ player, level, attempts: 0, wins: 0, timed: 0, logSeconds: 0 })
    }
    const entry = entries.at(-1)
    for (const tally of [entry, results[level]]) {
      tally.attempts += Number(won !== undefined)
      tally.wins += Number(won === true)
    }
    results[level].rows++
    if (seconds) entry.logSeconds += (Math.log(seconds) - entry.logSeconds) / ++entry.timed
  }
  return {
    playtest: {
      schemaVersion: 1,
      source: 'funnel.csv',
      rows: attempts.length,
      levels: results,
      oddRows: [],
      notes: [],
    },
    plays: playsOf(entries, levels),
  }
}

export function playsOf(entries: Record<string, number>[], levels: number): Plays {
  const column = (name: string) => entries.map((entry) => entry[name] ?? 0)
  return {
    players: new Set(column('player')).size,
    levels,
    player: Int32Array.from(column('player')),
    level: Int32Array.from(column('level')),
    attempts: Float64Array.from(column('attempts')),
    wins: Float64Array.from(column('wins')),
    timed: Float64Array.from(column('timed')),
    logSeconds: Float64Array.from(column('logSeconds')),
  }
}

/** A log with a row for each attempt, in which levels are numbered from 1. */
export function funnelCsv(attempts: Attempt[]): string {
  const rows = attempts.map(
    ({ player, level, won, seconds }) =>
      `p${player},${level + 1},${won ? 'win' : 'fail'},${seconds.toFixed(1)}\n`,
  )
  return `player,level,result,seconds\n${rows.join('')}`
}
