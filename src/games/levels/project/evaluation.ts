import { AUTHORED, type Item } from '#core/item'
import { isJsonObject, sameJson } from '#core/json'
import { refusedHeader } from '#core/loader'
import { describeProblem, type Problem } from '#core/result'
import type { Standing } from '#core/standing'
import { applyEdit } from '#project/edit'
import { refreshLabels } from '#project/edits/items'
import { putJson, type Output } from '#project/files/folder'
import { makeOverride } from '#project/files/overrides'
import { overridePath } from '#project/files/paths'
import { prefixesOf } from '#project/files/spelling'
import { exportNotes, recordsOf } from '#project/loader'
import { itemKey, rubricIn, type Project, type Ratings } from '#project/project'
import { standingOf } from '#project/standing'
import { LEVELS } from '../game'
import { loader } from './loader/loader'
import { restorePacks } from './loader/manifest'
import { stillAsRead } from './loader/refused'
import type { Withheld } from './loader/withheld'
import { makeManifest } from './manifest'
import { MANIFEST, PROGRESSION, WITHHELD_MANIFEST, WITHHELD_PROGRESSION } from './paths'
import { makeProgression } from './progression'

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
    results: standings
      .filter(({ rating }) => rating?.verdict !== 'invalid')
      .map((standing) => resultOf(standing, project.files)),
    errors: [...errors, ...unlisted.map((problem) => ({ packId: null, problems: [problem] }))].map(
      ({ packId, problems }) => ({ packId, message: problems.map(describeProblem).join(' '), problems }),
    ),
  }
}

/** Why the file of a pack's override, or a link on the way to it, cannot be read. */
function overrideProblems({ files }: Project, { game, id }: Item): Problem[] {
  return prefixesOf(overridePath(game, id)).flatMap((path) => files.get(path)?.problems ?? [])
}

/**
 * Why these packs cannot be labelled. An override that cannot be read may hold the approval that a label rests on, a
 * withheld field a claim, and the progression says which packs are on the main track and has labels of its own.
 */
export function labellingProblems(
  project: Project,
  items: readonly Item[],
  isOwnManifest: boolean,
): Problem[] {
  const indexes = isOwnManifest ? [WITHHELD_MANIFEST, PROGRESSION, WITHHELD_PROGRESSION] : []
  return [
    ...items.flatMap((item) => overrideProblems(project, item)),
    ...indexes.flatMap((path) => project.files.get(path)?.problems ?? []),
  ]
}

function resultOf(
  { item, rating, measuredTier, effectiveTier, inEffect, override }: Standing,
  files: Project['files'],
) {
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
    warnings: [
      ...(rating?.warnings.map(describeProblem) ?? []),
      ...loader.itemFindings(item, rating, files).map(({ message }) => message),
    ],
  }
}

/**
 * The files that change with fresh labels for these packs; an invalid pack keeps its own. A path without text is
 * removed. A claim that is not in effect leaves the manifest, so it comes back among `displaced`, as the file under
 * `studio/` that will hold it.
 */
export function relabel(project: Project, items: readonly Item[], ratings: Ratings, isOwnManifest: boolean) {
  const valid = items.filter((item) => ratings(item)?.verdict !== 'invalid')
  const relabelled = applyEdit(project, (draft) => {
    refreshLabels(draft, valid.map(itemKey))
    // A withheld slot returns as soon as the game can load it, even if no label changes.
    if (stillAsRead(recordsOf(project, ratings, LEVELS), PROGRESSION)?.problems.length === 0)
      draft.remove('headers', refusedHeader(PROGRESSION))
  }).project
  const displaced: Output = new Map()
  for (const item of valid) {
    const { override, inEffect } = standingOf(project, item, ratings(item))
    if (override && !inEffect && item.stored?.source === AUTHORED) makeOverride(displaced, override)
  }
  const files = new Map<string, string | undefined>(displaced)
  for (const make of isOwnManifest ? [makeManifest, makeProgression] : [makeWholeManifest]) {
    const [before, after]: [Output, Output] = [new Map(), new Map()]
    make(before, project, ratings)
    make(after, relabelled, ratings)
    // An index and its withheld part are only right together.
    if (sameJson([...before], [...after])) continue
    for (const path of [...before.keys(), ...after.keys()]) files.set(path, after.get(path))
  }
  const notes = isOwnManifest ? exportNotes(relabelled, ratings) : []
  return { files, displaced: [...displaced.keys()], notes }
}

/** A manifest that is not the folder's own has nowhere to keep a withheld part. */
function makeWholeManifest(output: Output, project: Project, ratings: Ratings): void {
  const parts: Output = new Map()
  makeManifest(parts, project, ratings)
  const manifest = JSON.parse(parts.get(MANIFEST)!) as { packs: unknown[] }
  const withheld = JSON.parse(parts.get(WITHHELD_MANIFEST) ?? '[]') as Withheld
  putJson(output, MANIFEST, { ...manifest, packs: restorePacks(manifest.packs, withheld) })
}
