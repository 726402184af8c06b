import { use, useMemo, useState } from 'react'
import type { NewItem } from '#project/edits/items'
import { itemsOf, rubricIn } from '#project/project'
import { useView } from '../../catalogue/context'
import type { BatchRequest, GameView, GeneratorView } from '../../catalogue/view'
import { useProject } from '../../store/project'
import { useLiveTask } from '../../store/useTask'
import { defaultGenerator, newItems, runBatch, type Batch } from './batch'

const loading = new WeakMap<GameView, Promise<GeneratorView>>()

/** Suspends while the game's own generator loads. */
function useGenerator(gameType: string): GeneratorView {
  const view = useView(gameType)
  if (!view?.loadGenerator) return defaultGenerator
  if (!loading.has(view)) loading.set(view, view.loadGenerator())
  return use(loading.get(view)!)
}

export const randomSeed = () => String(Math.floor(Math.random() * 1e6))

export type BatchState = ReturnType<typeof useBatch>

/** Generates a first batch at once, and holds which of its items are chosen. Only one can be chosen for a `slot`. */
export function useBatch(gameId: string, slot?: { tier: string }) {
  const rubric = useProject((project) => rubricIn(project, gameId))
  const projectItems = useProject((project) => project.items)
  const library = useMemo(() => itemsOf({ items: projectItems }, gameId), [projectItems, gameId])
  const own = useGenerator(rubric.game.id)
  // A slot needs a few candidates that are all new, which a bulk generator does not promise.
  const generator = slot && own.bulk ? defaultGenerator : own
  const { bulk, defaultRank = 1, defaultCount = 6, contentKey } = generator
  const [request, setRequest] = useState<BatchRequest>(() => ({
    tier: slot?.tier ?? (rubric.ladder[defaultRank] ?? rubric.ladder[0]!).id,
    seed: randomSeed(),
    count: defaultCount,
  }))
  const [batch, setBatch] = useState<Batch & { request: BatchRequest }>()
  // Those that the user ticked or, in bulk, unticked.
  const [toggled, setToggled] = useState<NewItem[]>([])
  const task = useLiveTask(
    (options) =>
      runBatch(generator, request, { ...options, rubric, library }, (now) => setBatch({ ...now, request })),
    [gameId, request],
  )
  const { items = [], candidates = [], problems = [] } = batch?.request === request ? batch : {}
  const fresh = newItems(items, library, contentKey)
  const chosen = bulk ? fresh.filter((item) => !toggled.includes(item)) : toggled
  return {
    gameId,
    rubric,
    generator,
    request,
    task,
    items,
    candidates,
    fresh,
    chosen,
    problems: task.error ? [{ cause: task.error }] : problems,
    single: slot !== undefined,
    submit(next: BatchRequest): void {
      setToggled([])
      setRequest({ ...next })
    },
    toggle(item: NewItem): void {
      if (slot) setToggled([item])
      else setToggled(toggled.includes(item) ? toggled.filter((other) => other !== item) : [...toggled, item])
    },
  }
}
