// Children made by formulas other than the simulator's, and the policies to log them under. Nothing here comes from src.

export function luckFrom(seed) {
  let state = seed >>> 0
  const uniform = () => {
    state = (state + 0x6d2b79f5) | 0
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state)
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed
    return (((mixed ^ (mixed >>> 14)) >>> 0) + 0.5) / 2 ** 32
  }
  const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.sin(2 * Math.PI * uniform())
  const exponential = () => -Math.log(uniform())
  const times = (count, draw) => Array.from({ length: count }, draw).reduce((sum, value) => sum + value, 0)
  function poisson(mean) {
    let count = 0
    for (let waited = exponential(); waited < mean && count < 60; waited += exponential()) count++
    return count
  }
  return {
    uniform,
    normal,
    exponential,
    poisson,
    chance: (probability) => uniform() < probability,
    /** With a mean of 1. */
    gamma: (shape) => times(shape, exponential) / shape,
    binomial: (trials, probability) => times(trials, () => Number(uniform() < probability)),
  }
}

const sigmoid = (x) => 1 / (1 + Math.exp(-x))

/**
 * Each makes one child, as a function that plays the nth level at a difficulty. All are slower than the assumed
 * children, and about twice as noisy.
 */
export const GENERATORS = {
  'Log-normal, learning, pauses'(luck) {
    let skill = 0.42 + 0.18 * luck.normal()
    const pace = 0.3 * luck.normal()
    return (difficulty) => {
      const gap = difficulty - skill + 0.08 * luck.normal()
      const longPauses = luck.poisson(0.08 * Math.exp(3 * gap))
      const duration = 36 * Math.exp(2.1 * gap + pace + 0.7 * luck.normal()) + 30 * longPauses
      const quit = luck.chance(sigmoid(-3.4 + 6 * Math.max(gap, 0)))
      if (!quit) skill += 0.002 * Math.exp(-((gap / 0.3) ** 2))
      const mistakes = luck.poisson(Math.exp(3.2 * gap))
      return { duration: quit ? duration * luck.uniform() : duration, mistakes, longPauses, quit }
    }
  },

  'Gamma, curved, two humps'(luck) {
    const skill = (luck.chance(0.4) ? 0.22 : 0.62) + 0.06 * luck.normal()
    const pace = luck.gamma(16)
    return (difficulty) => {
      const gap = difficulty - skill
      const duration = 40 * pace * Math.exp(1.8 * gap + 1.5 * gap * gap) * luck.gamma(2)
      const mistakes = luck.poisson(luck.gamma(2) * 4 * sigmoid(6 * gap - 1.2))
      const quit = luck.chance(0.015 + 0.3 * sigmoid(10 * (gap - 0.3)))
      return { duration: quit ? duration / 2 : duration, mistakes, longPauses: 0, quit }
    }
  },

  'Weibull, saturating, patience'(luck) {
    const skill = 0.15 + 0.3 * luck.gamma(3)
    const pace = Math.exp(0.25 * luck.normal())
    const patience = 150 * Math.exp(0.4 * luck.normal())
    return (difficulty, level) => {
      const gap = difficulty - skill - 0.12 * (1 - Math.exp(-level / 20))
      const needed = pace * (12 + 75 * sigmoid(5 * gap)) * luck.exponential() ** (1 / 1.7)
      const limit = patience * luck.gamma(4)
      const duration = Math.min(needed, limit)
      const mistakes = luck.binomial(6, sigmoid(4.5 * gap - 1.6))
      return { duration, mistakes, longPauses: luck.poisson(duration / 400), quit: needed > limit }
    }
  },

  'Shifted, costly mistakes, tablets left on'(luck) {
    const skill = 0.1 + 0.7 * luck.uniform()
    const care = Math.exp(0.4 * luck.normal())
    const pace = Math.exp(0.3 * luck.normal())
    return (difficulty, level) => {
      const gap = difficulty - skill
      const mistakes = luck.chance(0.15) ? 0 : luck.poisson(care * Math.log1p(Math.exp(7 * gap + 0.6)))
      const thinking = 22 * pace * Math.exp(2.4 * gap + 0.8 * luck.normal()) * 1.4 * (level + 1) ** -0.1
      const quit = mistakes >= 4 ? luck.chance(0.35) : luck.chance(0.015)
      const away = luck.chance(0.004) ? 40_000 : 0
      const duration = (6 + thinking + 4 * mistakes) * (quit ? 0.6 : 1) + away
      return { duration, mistakes, longPauses: Math.floor(away / 30), quit }
    }
  },

  'Linear in size, quitters, breaks'(luck) {
    let skill = 0.45 + 0.15 * luck.normal()
    const speed = Math.exp(0.3 * luck.normal())
    const restless = 1.1 * luck.normal()
    const breakAt = luck.chance(0.3) ? 10 + Math.floor(30 * luck.uniform()) : Infinity
    return (difficulty, level) => {
      const gap = difficulty - skill + (level >= breakAt ? 0.15 * 0.85 ** (level - breakAt) : 0)
      const longPauses = Number(luck.chance(0.25 * sigmoid(5 * gap - 0.5)))
      const usual = (14 + 45 * difficulty) * speed * (1 + 2.5 * Math.max(0, gap))
      const duration =
        usual * (luck.uniform() / luck.uniform()) ** 0.45 + longPauses * (30 + 15 * luck.exponential())
      const mistakes = Math.floor(luck.exponential() / Math.log1p(1 / (0.9 * Math.exp(3 * gap))))
      const quit = luck.chance(sigmoid(-3.2 + restless + 3 * gap))
      skill += 0.001
      return {
        duration: quit ? 3 + 20 * luck.uniform() : duration,
        mistakes: quit ? 0 : mistakes,
        longPauses: quit ? 0 : longPauses,
        quit,
        rest: level + 1 === breakAt ? 14 * 86_400 : undefined,
      }
    }
  },

  'Uneven noise, a bent scale'(luck) {
    const skill = 0.2 + 0.6 * luck.uniform()
    const [pace, noise] = [0.2 * luck.normal(), 0.65 * Math.exp(0.3 * luck.normal())]
    return (difficulty) => {
      const ratio = (difficulty + 0.3) / (skill + 0.3)
      const duration = 42 * ratio ** 2 * Math.exp(pace + noise * luck.normal())
      const quit = luck.chance(0.04 * ratio ** 3)
      return {
        duration: quit ? duration / 3 : duration,
        mistakes: luck.poisson(ratio ** 2.5),
        longPauses: 0,
        quit,
      }
    }
  },

  'Straight lines, noise in seconds'(luck) {
    const skill = 0.15 + 0.6 * luck.uniform()
    return (difficulty, level) => {
      const gap = difficulty - skill - 0.001 * level
      const duration = Math.max(2, 38 + 60 * gap + 16 * luck.normal())
      const quit = luck.chance(Math.max(0.01, 0.04 + 0.3 * gap))
      const mistakes = luck.binomial(6, sigmoid(5 * gap - 1.5))
      return { duration: quit ? duration * luck.uniform() : duration, mistakes, longPauses: 0, quit }
    }
  },

  'Very slow, tiring, noise over 1'(luck) {
    const skill = 0.05 + 0.2 * luck.normal()
    const pace = 0.35 * luck.normal()
    return (difficulty, level) => {
      const gap = difficulty - skill
      const duration = 60 * Math.exp(2.8 * gap + pace + 0.003 * level + 1.1 * luck.normal())
      const mistakes = luck.poisson(0.5 + 3 * Math.max(0, gap + 0.1))
      const quit = luck.chance(Math.min(0.6, 0.02 + 0.25 * Math.max(0, gap) ** 2))
      return { duration: quit ? duration * 0.3 : duration, mistakes, longPauses: 0, quit }
    }
  },
}

const bounded = (hundredths) => Math.max(10, Math.min(90, hundredths))
const passed = ({ quit, mistakes }) => !quit && mistakes <= 2

/** Each gives a function from the last attempt, if any, to the next difficulty in hundredths. */
export const POLICIES = {
  fixed: () => () => 30,
  random: (luck) => () => 10 + Math.floor(81 * luck.uniform()),
  /** Each child keeps one difficulty, dealt by lot. */
  dealt: (luck) => {
    const difficulty = 15 + 15 * Math.floor(5 * luck.uniform())
    return () => difficulty
  },

  staircase: () => {
    let [difficulty, up] = [30, 3]
    return (last) => {
      if (!last) return difficulty
      const climbs = passed(last) && last.duration <= 45
      if (!climbs) up = 1
      return (difficulty = bounded(difficulty + (climbs ? up : -4)))
    }
  },

  elo: () => {
    let [rating, played, difficulty] = [2.4 + Math.log(3), 0, 30]
    return (last) => {
      if (!last) return difficulty
      const lead = rating - 0.08 * difficulty
      const speed = Math.max(0, 1 - last.duration / 60)
      const score = last.quit ? -0.5 : passed(last) ? speed : -speed
      rating += (0.25 + 0.75 * Math.exp(-played++ / 8)) * (score - (1 / Math.tanh(lead) - 1 / lead))
      if (last.rest > 7 * 86_400) played = Math.min(played, 5)
      return (difficulty = bounded(Math.round(12.5 * (rating - Math.log(3)))))
    }
  },

  standard: () => {
    let [difficulty, streak, adjustedAt, window] = [30, 0, undefined, []]
    return (last) => {
      if (!last) return difficulty
      const { startedAt, duration, mistakes, longPauses, quit } = last
      const now = startedAt / 1000 + duration
      const clean = !quit && mistakes <= 1
      adjustedAt ??= startedAt / 1000
      streak = clean ? streak + 1 : 0
      const rewards = 10 * (!quit && duration < 10) + 5 * clean + 15 * (streak >= 3)
      const score = rewards - 10 * (duration > 60) - 15 * (mistakes >= 3) - 5 * longPauses - 30 * quit
      window = quit ? [score] : [...window, score]
      if (!quit && (window.length < 3 || now - adjustedAt < 60)) return difficulty
      const move = window.reduce((sum, value) => sum + value) / window.length
      ;[window, adjustedAt] = [[], now]
      return (difficulty = bounded(difficulty + Math.sign(move) * Math.round(Math.abs(move))))
    }
  },
}

/** With `uneven`, sessions differ in length, and a child who quits a level may not come back. */
export function logOf(generator, policy, { children, levels = 60, seed = 1, uneven = false }) {
  const luck = luckFrom(seed)
  const attempts = []
  for (let child = 1; child <= children; child++) {
    const [play, next] = [generator(luck), policy(luck)]
    const length = uneven ? Math.ceil(levels * luck.gamma(2)) : levels
    let [startedAt, last] = [Date.UTC(2025, 0, 6, 9)]
    for (let level = 0; level < length; level++) {
      const difficulty = next(last) / 100
      last = {
        player: `pupil-${child}`,
        line: attempts.length + 2,
        startedAt,
        difficulty,
        ...play(difficulty, level),
      }
      attempts.push(last)
      startedAt += Math.round(1000 * (last.duration + (last.rest ?? 5 + 6 * luck.uniform())))
      if (uneven && last.quit && luck.chance(0.15)) break
    }
  }
  return attempts
}

/** The true share of 60 levels that are completed in 10 to 45 seconds. */
export function trueShare(generator, policy, children) {
  const attempts = logOf(generator, policy, { children, seed: 987 })
  return (
    attempts.filter(({ quit, duration }) => !quit && duration >= 10 && duration <= 45).length /
    attempts.length
  )
}

export function csvOf(attempts) {
  const rows = attempts.map(({ player, startedAt, duration, mistakes, longPauses, quit, difficulty }) =>
    [
      player,
      new Date(startedAt).toISOString(),
      duration.toFixed(2),
      mistakes,
      longPauses,
      quit,
      difficulty,
    ].join(),
  )
  return ['player,startedAt,duration,mistakes,longPauses,quit,difficulty', ...rows, ''].join('\n')
}
