import { formats } from '#app/formats'
import { measurementKey } from '#core/rating'
import { unwrap } from '#core/result'
import { diffProjects } from '#project/diff/diff'
import { parseProject } from '#project/files/read'
import { measureContent } from '#project/measure'
import { filesOf } from '../gameFolder'
import { hillFolder } from './hill-folder'

export * from './hill-folder'

export const projectOf = (folder) => unwrap(parseProject(formats, filesOf(folder), { name: '' }))
export const hillProject = (parts) => projectOf(hillFolder(parts))

/** The diff, with the key of each measurement that it asked for. */
export async function diffOf(before, after, allowance = Infinity) {
  const measured = []
  const diff = await diffProjects(
    { before, after },
    (rubric, contents) => {
      measured.push(...contents.map((content) => measurementKey(rubric, content)))
      return Promise.all(contents.map((content) => measureContent(rubric, content)))
    },
    () => allowance,
  )
  return { ...diff, measured }
}

export const diffHills = (before, after) => diffOf(hillProject(before), hillProject(after))
