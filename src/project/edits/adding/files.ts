import { isJsonObject, sameBytes } from '#core/json'
import { describeProblem } from '#core/result'
import { gameFolder, overrideFolder } from '../../files/paths'
import { foldPath } from '../../files/spelling'
import { rubricIn, type Project } from '../../project'
import { note, type Addition } from './addition'

/** Adds the files that the other project kept without using them, and the bytes of its new items. None of ours is replaced. */
export function addKeptFiles(addition: Addition, leftOutGames: ReadonlySet<string>): void {
  const { draft, other, before, settled } = addition
  const ours = new Map([...draft.project.files].map(([path, file]) => [foldPath(path), file]))
  const ofOurItems = itemPaths(before)
  const ownFilesOf = (gameId: string) => rubricIn(other, gameId).game.ownFiles
  const indexes = [...other.games.keys()].flatMap((id) => ownFilesOf(id)?.indexPaths ?? [])
  const isLeftWithItsGame = (path: string) =>
    [...leftOutGames].some(
      (id) =>
        ownFilesOf(id)?.includes(path) ||
        [gameFolder(id), overrideFolder(id)].some((folder) => path.startsWith(`${folder}/`)),
    )

  for (const [path, file] of other.files) {
    if (settled.has(path) || isLeftWithItsGame(path)) continue
    const leaveOut = (why: string) => note(addition, 'left out', `File ${path}`, why)
    const held = ours.get(foldPath(path))
    if (held && sameBytes(held.bytes, file.bytes)) continue
    if (file.problems) leaveOut(`What cannot be read stays behind. ${describeProblem(file.problems[0]!)}`)
    // These were read into records, which this project writes in its own way.
    else if (indexes.includes(path) || (path.startsWith('studio/') && file.standsFor !== undefined)) continue
    else if (held || ofOurItems.has(foldPath(path)))
      leaveOut('This project has a file of that name, which stays.')
    else if (RECORD_FILE.test(path)) leaveOut('It belongs to nothing that was read.')
    else draft.put('files', path, file)
  }
}

/** Such a file would be read as a record of this project when its folder is next opened. */
const RECORD_FILE = /^studio\/(games|overrides)\/.*\.jsonl?$/

function itemPaths(project: Project): Set<string> {
  const paths = new Set<string>()
  for (const { game, id, content } of project.items.values()) {
    const { ownFiles } = rubricIn(project, game).game
    if (!ownFiles || !isJsonObject(content)) continue
    for (const part of Object.keys(content)) paths.add(foldPath(ownFiles.pathOfPart(id, `${part}.json`)))
  }
  return paths
}
