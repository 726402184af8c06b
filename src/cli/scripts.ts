import { Option } from 'commander'
import type { Item } from '#core/item'
import type { Script } from '#core/sandbox'
import { gameFolder } from '#project/files/paths'
import { measureProject } from '#project/measure'
import { gamesOf, rubricIn, type Project, type Ratings } from '#project/project'
import { Refusal } from './exit'
import { measureContents } from './measure'

export interface ScriptFlags {
  allowScripts?: boolean
}

export function allowScriptsFlag(holder: string): Option {
  return new Option('--allow-scripts', `run a rules script that ${holder} holds; it has your rights`)
}

/** A script that the user did not name runs only with the flag. Without it nothing is measured, so that nothing passes unmeasured. */
export function requireAllowed(
  flags: ScriptFlags,
  found: readonly { file: string; script?: Script }[],
): void {
  const problems = found.flatMap(({ file, script }) =>
    script && !flags.allowScripts
      ? {
          file,
          cause: 'This holds a rules script, which would run with your rights',
          fix: 'If you trust it, add --allow-scripts.',
        }
      : [],
  )
  if (problems.length > 0) throw new Refusal(...problems)
}

/** Each game's model file, with its script if it has one. */
export function scriptsIn(project: Project, games = gamesOf(project)): { file: string; script?: Script }[] {
  return games.map(({ id }) => ({
    file: `${gameFolder(id)}/model.json`,
    script: rubricIn(project, id).script,
  }))
}

/** Measures every game of a project, or only some items. */
export function measureIfAllowed(
  project: Project,
  flags: ScriptFlags,
  only?: readonly Item[],
): Promise<Ratings> {
  const games = gamesOf(project).filter(({ id }) => only?.some(({ game }) => game === id) ?? true)
  requireAllowed(flags, scriptsIn(project, games))
  return measureProject(project, only ?? project.items.values(), measureContents)
}
