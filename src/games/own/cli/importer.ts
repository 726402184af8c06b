import type { Importer } from '#cli/importer'
import { sameJson } from '#core/json'
import { ok } from '#core/result'
import { itemsOf, rubricFor } from '#project/project'
import { metricLimitWarnings } from '../engine/count-metrics'
import { proposeModel, withRules } from '../engine/proposal'
import { compareLevels } from '../engine/sources/compare'
import { readLevelSet } from '../engine/sources/read'
import { looksLikeLevels, startOf } from '../engine/sources/sniff'
import { game } from '../game'
import { importLevels } from '../project/edits'
import {
  LEVEL_SOURCES,
  levelFlags,
  measureLevels,
  readRecipe,
  readRules,
  rulesHint,
  type LevelFlags,
} from './inputs'

export const importer: Importer<LevelFlags> = {
  ...LEVEL_SOURCES,
  game,
  holds: 'level files',
  flags: levelFlags(),

  recognises: (files) => [...files].some(([path, bytes]) => looksLikeLevels(path, startOf(bytes))),

  async read({ files }, project, gameId, flags) {
    const held = project.games.has(gameId) ? rubricFor(project, game, gameId).model : undefined
    const [rules, recipe] = [await readRules(flags), await readRecipe(flags)]
    const read = readLevelSet(files, recipe, held?.recipe, flags.encoding)
    if (!read.ok) return read
    const set = read.value

    // Only the rules that the flag names are ever run, so a stored script needs no allowing here.
    let model = held ?? (await proposeModel(set, rules, measureLevels))
    const levels = set.levels.map(({ content }) => content)
    if (rules && !sameJson(rules, model.rules)) model = await withRules(model, levels, rules, measureLevels)

    const { missing, unchanged } = compareLevels(itemsOf(project, gameId), set)
    return ok({
      edit: importLevels({ gameId, name: gameId, model, set, keepTracks: true }),
      missing,
      renumbered: new Set(unchanged.flatMap(({ id, origin }) => (origin.name === undefined ? [] : id))),
      faults: set.faults,
      warnings: [...set.warnings, ...(held ? [] : metricLimitWarnings(model, levels))],
      hint: held || rules ? undefined : rulesHint(set),
    })
  },
}
