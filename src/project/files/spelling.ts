/**
 * One name can be spelled in several ways. An accented letter is one character (NFC) or, as macOS often stores it, two
 * (NFD), and that never makes another file. Letter case makes another file on some disks only.
 */

/** The same for any two paths that some disk takes for one. */
export function foldPath(path: string): string {
  return path.toUpperCase().toLowerCase().normalize()
}

/** "a/b.json" gives "a" and "a/b.json". */
export function prefixesOf(path: string): string[] {
  return path.split('/').map((_, at, steps) => steps.slice(0, at + 1).join('/'))
}

/** The spellings of these files and their folders, by `foldPath`. */
export function spellingsOf(paths: Iterable<string>): Map<string, Set<string>> {
  const spellings = new Map<string, Set<string>>()
  for (const path of paths) {
    for (const prefix of prefixesOf(path)) {
      const key = foldPath(prefix)
      spellings.set(key, (spellings.get(key) ?? new Set<string>()).add(prefix))
    }
  }
  return spellings
}

export function isAscii(path: string): boolean {
  return !/\P{ASCII}/u.test(path)
}

/** Gives a path with its accents composed or decomposed as `known` has that file, or else its folders. */
export function spellerFor(known: Iterable<string>): (path: string) => string {
  const exact = new Set([...known].filter((path) => !isAscii(path)).flatMap(prefixesOf))
  const byComposed = new Map([...exact].map((prefix) => [prefix.normalize(), prefix]))
  return (path) => {
    if (isAscii(path)) return path
    for (const prefix of prefixesOf(path).reverse()) {
      const spelled = exact.has(prefix) ? prefix : byComposed.get(prefix.normalize())
      if (spelled !== undefined) return spelled + path.slice(prefix.length)
    }
    return path
  }
}

/** The same files, under the names that `known` has for them. Two spellings that are both there stay two files. */
export function respell<T>(files: ReadonlyMap<string, T>, known: Iterable<string>): Map<string, T> {
  const spell = spellerFor(known)
  const respelled = new Map<string, T>()
  for (const [path, file] of files) {
    const spelled = spell(path)
    respelled.set(files.has(spelled) || respelled.has(spelled) ? path : spelled, file)
  }
  return respelled
}
