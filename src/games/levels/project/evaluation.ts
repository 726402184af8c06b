import { AUTHORED, type Item } from '#core/item'
import { isJsonObject } from '#core/json'
import { describeProblem, type Problem } from '#core/result'
import type { Standing } from '#core/standing'
import { applyEdit } from '#project/edit'
import { refreshLabels } from '#project/edits/items'
import type { Output } from '#project/files/folder'
import { makeOverride } from '#project/files/overrides'
import { overridePath } from '#project/files/paths'
import { itemKey, rubricIn, type Project, type Ratings } from '#project/project'
import { standingOf } from '#project/standing'
import { LEVELS } from '../game'
import { manifestOf } from './manifest'
import { MANIFEST } from './paths'

/** The report of `eval`. Pipelines read these names, so a value that does not apply is null and never left out. */
export function evaluation(project: Project, items: readonly Item[], ratings: Ratings) {
  const standings = items.map((item) => standingOf(project, item, ratings(item)))
  const wholeManifest =
    items.length === [...project.items.values()].filter(({ game }) => game === LEVELS).length
  const unlisted = wholeManifest ? (project.files.get(MANIFEST)?.problems ?? []) : []
  const errors = standings.flatMap(({ item, rating }) => {
    const problems = [
      ...(rating?.verdict === 'invalid' ? rating.problems : []),
      ...overrideProblems(project, item),
    ]
    return problems.length > 0 ? [{ packId: item.id, problems }] : []
  })
  return {
    modelVersion: rubricIn(project, LEVELS).model.modelVersion,
    results: standings.filter(({ rating }) => rating?.verdict !== 'invalid').map(resultOf),
    errors: [...errors, ...unlisted.map((problem) => ({ packId: null, problems: [problem] }))].map(
      ({ packId, problems }) => ({ packId, message: problems.map(describeProblem).join(' '), problems }),
    ),
  }
}

/** Why the file of a pack's override, or a link on the way to it, cannot be read. */
export function overrideProblems({ files }: Project, { game, id }: Item): Problem[] {
  const steps = overridePath(game, id).split('/')
  return steps.flatMap((_, at) => files.get(steps.slice(0, at + 1).join('/'))?.problems ?? [])
}

function resultOf({ item, rating, measuredTier, effectiveTier, inEffect, override }: Standing) {
  const detail = isJsonObject(rating?.detail) ? rating.detail : {}
  const solved = rating?.verdict === 'solved'
  return {
    packId: item.id,
    name: item.name,
    verdict: rating?.verdict,
    optimal: solved && detail.optimal === true,
    solution: solved && Array.isArray(detail.solution) ? detail.solution.map(String) : null,
    metrics: rating?.metrics ?? {},
    dimensions: rating?.parts ?? null,
    measuredTier: measuredTier ?? null,
    difficultyTier: effectiveTier ?? null,
    difficultyScore: rating?.score ?? null,
    difficultyVector: rating?.vector ?? null,
    difficultySource: inEffect ? AUTHORED : 'measured',
    difficultyNote: (inEffect ? override?.note : undefined) ?? null,
    storedTier: item.stored?.tier ?? null,
    storedScore: item.stored?.score ?? null,
    warnings: rating?.warnings.map(describeProblem) ?? [],
  }
}

/**
 * The manifest with fresh labels for these packs; an invalid pack keeps its own. A claim that is not in effect leaves
 * the manifest, so it comes back among `displaced`, as the file under `studio/` that will hold it.
 */
export function relabel(project: Project, items: readonly Item[], ratings: Ratings) {
  const valid = items.filter((item) => ratings(item)?.verdict !== 'invalid')
  const relabelled = applyEdit(project, (draft) => refreshLabels(draft, valid.map(itemKey))).project
  const displaced: Output = new Map()
  for (const item of valid) {
    const { override, inEffect } = standingOf(project, item, ratings(item))
    if (override && !inEffect && item.stored?.source === AUTHORED) makeOverride(displaced, override)
  }
  return { manifest: manifestOf(relabelled, ratings), displaced }
}
