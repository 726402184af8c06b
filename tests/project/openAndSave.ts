import { unwrap } from '../../src/core/result'
import { applyEdit } from '../../src/project/edit'
import { readProject } from '../../src/project/files/read'
import { writeProject } from '../../src/project/files/write'
import { measureProject } from '../../src/project/measure'
import { filesOf } from './gameFolder'

export function open(folder) {
  return unwrap(readProject(folder instanceof Map ? folder : filesOf(folder), 'Game'))
}

export async function save(project, recipe = (_draft) => {}) {
  const edited = applyEdit(project, recipe).project
  return writeProject(edited, await measureProject(edited))
}
