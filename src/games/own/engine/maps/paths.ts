export function baseName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1)
}

export function stemOf(path: string): string {
  return baseName(path).replace(/(?<=.)\.[^.]*$/, '')
}

/** Empty, or ending in `/`. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1)
}

/** The path that a file means by a reference. An absolute path or an address can only stand for a file beside it. */
export function resolvePath(from: string, reference: string): string {
  const relative = /^([\\/]|\w+:)/.test(reference) ? baseName(reference) : reference
  const steps = from.split('/').slice(0, -1)
  for (const step of relative.split(/[\\/]/)) {
    if (step === '..' && steps.length > 0 && !/^\.{0,2}$/.test(steps.at(-1)!)) steps.pop()
    else if (step !== '' && step !== '.') steps.push(step)
  }
  return steps.join('/')
}

/** The deepest folder that holds them all. */
export function commonFolder(paths: readonly string[]): string {
  let folder = folderOf(paths[0] ?? '')
  for (const path of paths) while (!path.startsWith(folder)) folder = folderOf(folder.slice(0, -1))
  return folder
}
