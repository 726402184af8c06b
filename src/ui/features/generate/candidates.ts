import type { Gate, Generated } from '#core/game'
import { hashOf } from '#core/hash'
import type { Item } from '#core/item'
import { rate, type Rating, type Rubric } from '#core/rating'
import { fail, ok, type Result } from '#core/result'
import { nearestTo, outlinesOf } from '#games/levels/engine/generator/outline'
import { settingsOf, type LevelModel } from '#games/levels/engine/model'
import type { Mechanic } from '#games/levels/engine/terms'
import { LEVELS } from '#games/levels/game'
import type { NewItem } from '#project/edits/items'
import { tasksOf } from '#workers/pool'
import { measureUnder } from '../../store/measurements'

const anyGame = tasksOf('engine')
const levels = tasksOf('levels')

export interface Order {
  tier: string
  seed: string
  count: number
  /** For levels alone. */
  mechanics: Mechanic[]
  only: boolean
}

/** A generated item that is not in the project yet. */
export interface Candidate {
  item: NewItem
  /** Its gates include those that only the generator can judge. */
  rating: Rating
}

type Made = Generated & Pick<NewItem, 'focus' | 'source'> & { gates?: Gate[] }

interface Maker {
  make(seed: string): Promise<Result<Made>>
  /** Takes it into account from now on. False if it repeats one that is known already. */
  admit(made: Made): boolean
}

/** Candidates are made side by side, so one may turn out to repeat another. It is then made again. */
const ATTEMPTS = 3

/** Starts all of an order in the workers. The promises settle in order, so the same order gives the same list. */
export function makeCandidates(
  order: Order,
  rubric: Rubric,
  library: readonly Item[],
  signal: AbortSignal,
): Promise<Result<Candidate>>[] {
  const maker = (rubric.game.id === LEVELS ? levelMaker : plainMaker)(order, rubric, library, signal)

  async function candidate(seed: string, turn: Promise<unknown>): Promise<Result<Candidate>> {
    for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
      const attemptSeed = attempt === 1 ? seed : `${seed}-${attempt}`
      const [made] = await Promise.all([maker.make(attemptSeed), turn])
      if (!made.ok) return made
      if (!maker.admit(made.value)) continue
      const {
        id,
        name,
        content,
        focus,
        gates,
        source = { kind: 'generator', seed: attemptSeed },
      } = made.value
      const [measurement] = await measureUnder(rubric, [content], { signal, priority: 'urgent' })
      const rating = rate(rubric, { ...measurement!, gates: gates ?? measurement!.gates })
      return ok({ item: { id, name, content, focus, source, class: 'generated' }, rating })
    }
    return fail({ cause: 'The generator kept repeating what the library has', fix: 'Try another seed.' })
  }

  const candidates: Promise<Result<Candidate>>[] = []
  for (let number = 1; number <= order.count; number++) {
    candidates.push(candidate(`${order.seed}-${number}`, candidates.at(-1) ?? Promise.resolve()))
  }
  return candidates
}

function plainMaker(
  { tier }: Order,
  { game, model }: Rubric,
  library: readonly Item[],
  signal: AbortSignal,
): Maker {
  const known = new Set(library.map(({ content }) => hashOf(content)))
  return {
    make: (seed) =>
      anyGame.run('generate', { gameType: game.id, model, request: { tier, seed } }, { signal }),
    admit: ({ content }) => known.size < known.add(hashOf(content)).size,
  }
}

function levelMaker(order: Order, rubric: Rubric, items: readonly Item[], signal: AbortSignal): Maker {
  const model = rubric.model as LevelModel
  const { maxSimilarity } = settingsOf(model).qualityGates
  const library = outlinesOf(items)
  const siblings: typeof library = []
  return {
    make: (seed) =>
      levels.run(
        'generate',
        { request: { ...order, seed, library: [...library, ...siblings] }, model },
        { signal },
      ),
    admit(made) {
      const [outline] = outlinesOf([made])
      const isNew =
        (nearestTo(outline!, siblings)?.similarity ?? 0) <= maxSimilarity &&
        siblings.every(({ name }) => name !== made.name)
      if (isNew) siblings.push(outline!)
      return isNew
    },
  }
}
