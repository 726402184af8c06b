import { catalogue } from '#app/catalogue'
import { unwrap } from '#core/result'
import { applyEdit } from '#project/edit'
import { readProject } from '#project/files/read'
import { writeProject } from '#project/files/write'
import { measureProject } from '#project/measure'
import { filesOf } from './gameFolder'

export function open(folder) {
  return unwrap(readProject(catalogue, folder instanceof Map ? folder : filesOf(folder), { name: 'Game' }))
}

export async function save(project, edit = (_draft) => {}) {
  const edited = applyEdit(project, edit).project
  return writeProject(edited, await measureProject(edited))
}
