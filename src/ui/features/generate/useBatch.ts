import { use, useEffect, useEffectEvent, useMemo, useState } from 'react'
import { rubricIn } from '#project/project'
import { useView } from '../../catalogue/context'
import type { BatchRequest, GameView, GeneratorView } from '../../catalogue/view'
import { useHasUncommittedText } from '../../kit/typing'
import { currentProject, useProject } from '../../store/project'
import { useLiveTask } from '../../store/useTask'
import { useWorkspace } from '../projects/workspace'
import { distinctEntries, partsOf, shownOf, totalOf, type BatchEntry } from './batch'
import { cancelBatch, discardDraft, isMadeBy, resumeBatch, startBatch } from './batchRuns'
import type { GenerateDraft } from './draft'
import { changeBatch, changeDraft, useDrafts } from './draftStore'
import { defaultGenerator, randomSeed } from './generators'
import { heldKeys } from './heldKeys'
import { useCandidates } from './useCandidates'

const loading = new WeakMap<GameView, Promise<GeneratorView>>()

/** Suspends while the game's own generator loads. */
function useGenerator(gameType: string): GeneratorView {
  const view = useView(gameType)
  if (!view?.loadGenerator) return defaultGenerator
  if (!loading.has(view)) loading.set(view, view.loadGenerator())
  return use(loading.get(view)!)
}

/** The last keys stay while those of a changed library are worked out, so that nothing blinks. */
function useHeldKeys(gameId: string, generator: GeneratorView) {
  const items = useProject((project) => project.items)
  const work = async () => ({ items, keys: await heldKeys(currentProject(), gameId, generator) })
  const { result } = useLiveTask(work, [items, gameId, generator])
  return { held: result?.keys, isCurrent: result?.items === items }
}

export type BatchState = ReturnType<typeof useBatch>

/**
 * The form's settings, the batch that they made, and which of its items are chosen. With nothing kept from before, it
 * generates a first batch at once. Only one item can be chosen for a `slot`.
 */
export function useBatch(gameId: string, slot?: { key: string; tier: string }) {
  const rubric = useProject((project) => rubricIn(project, gameId))
  const { ladder } = rubric
  const generator = useGenerator(rubric.game.id)
  const bulk = slot ? undefined : generator.bulk
  const projectId = useWorkspace(({ copy }) => copy.id)
  const key = JSON.stringify([projectId, gameId, slot?.key, slot?.tier])
  const owner = { key, gameId, generator }

  const [blank] = useState<GenerateDraft>(() => {
    const { defaultRank = 1, defaultCount = 6 } = generator
    const tier = slot?.tier ?? (ladder[defaultRank] ?? ladder[0]!).id
    return { request: { tier, seed: randomSeed(), count: defaultCount } }
  })
  const { request, batch: last, into } = useDrafts((drafts) => drafts[key]) ?? blank
  const open = useEffectEvent(() => {
    const kept = useDrafts.getState()[key]
    if (!kept || !ladder.some(({ id }) => id === kept.request.tier)) {
      useDrafts.setState({ [key]: blank })
      startBatch(owner, blank.request, false)
    } else if (kept.batch?.running) resumeBatch(owner, kept.batch)
  })
  useEffect(() => open(), [key])

  const isTyping = useHasUncommittedText('[data-batch-settings]')
  const batch = last && !isTyping && isMadeBy(last, request, rubric) ? last : undefined
  const { held, isCurrent } = useHeldKeys(gameId, generator)
  const { request: madeBy, entries, toggled } = batch ?? {}
  const byTier = useMemo(
    () => (madeBy && entries && held ? distinctEntries(partsOf(madeBy, ladder), entries, held) : []),
    [madeBy, entries, held, ladder],
  )
  const [found, shown] = useMemo(() => [byTier.flat(), shownOf(byTier)], [byTier])
  const chosen = useMemo(() => {
    const keys = new Set(toggled)
    return found.filter((entry) => keys.has(entry.key) !== Boolean(bulk))
  }, [found, toggled, bulk])

  function submit(next: BatchRequest): void {
    changeDraft(key, { request: next })
    if (partsOf(next, ladder).length > 0) startBatch(owner, next)
  }

  return {
    gameId,
    rubric,
    generator,
    bulk,
    single: slot !== undefined,
    request,
    total: totalOf(partsOf(request, ladder)),
    into,
    /** Absent unless the form's settings made it. */
    batch,
    /** The last batch, where other settings made it. */
    setAside: batch ? undefined : last,
    /** The batch is still being made, or compared with the library. */
    isBusy: batch !== undefined && (batch.running || !isCurrent),
    found,
    shownCount: shown.length,
    candidates: useCandidates(shown, rubric),
    chosen,
    submit,
    setRequest: (next: BatchRequest) => changeDraft(key, { request: next }),
    setInto: (next: GenerateDraft['into']) => changeDraft(key, { into: next }),
    cancel: () => cancelBatch(key),
    discard: () => discardDraft(key),
    toggle(entry: BatchEntry): void {
      const others = slot ? [] : (toggled ?? []).filter((other) => other !== entry.key)
      const isOn = !slot && toggled?.includes(entry.key)
      changeBatch(key, { toggled: isOn ? others : [...others, entry.key], isAsked: true })
    },
  }
}
