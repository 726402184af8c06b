/** How each kind of disk tells names apart, and how it stores one. */
export const DISKS = {
  Linux: { keyOf: (name) => name },
  Windows: { keyOf: (name) => name.toLowerCase() },
  APFS: { keyOf: (name) => name.toLowerCase().normalize() },
  'HFS+': { keyOf: (name) => name.toLowerCase().normalize(), stored: (name) => name.normalize('NFD') },
}

/** A directory handle in memory. `onChange` is called before each change, and may throw. */
export function fakeDisk({ keyOf, stored = (name) => name }, files = new Map()) {
  const disk = { onChange() {}, handle: undefined, files: () => new Map(walk(root, '')) }
  const root = { name: 'data', children: new Map() }

  function child(folder, name, fresh) {
    if (!folder.children.has(keyOf(name))) {
      if (!fresh) throw new DOMException(`There is no ${name}`, 'NotFoundError')
      disk.onChange()
      folder.children.set(keyOf(name), { name: stored(name), ...fresh })
    }
    return folder.children.get(keyOf(name))
  }
  function* walk(folder, prefix) {
    for (const { name, children, bytes } of folder.children.values()) {
      if (children) yield* walk({ children }, `${prefix}${name}/`)
      else yield [prefix + name, bytes]
    }
  }
  const handleOf = (node) => (node.children ? directory(node) : file(node))
  const file = (node) => ({
    kind: 'file',
    getFile: async () => new Blob([node.bytes]),
    async createWritable() {
      let written
      return {
        write: async (bytes) => (disk.onChange(), (written = bytes)),
        close: async () => (disk.onChange(), (node.bytes = written)),
        abort: async () => {},
      }
    },
  })
  const directory = (node) => ({
    kind: 'directory',
    name: node.name,
    entries: () => [...node.children.values()].map((entry) => [entry.name, handleOf(entry)]),
    getFileHandle: async (name, options) =>
      file(child(node, name, options?.create && { bytes: new Uint8Array() })),
    getDirectoryHandle: async (name, options) =>
      directory(child(node, name, options?.create && { children: new Map() })),
    async removeEntry(name) {
      if (child(node, name).children?.size > 0)
        throw new DOMException('Not empty', 'InvalidModificationError')
      disk.onChange()
      node.children.delete(keyOf(name))
    },
  })

  for (const [path, bytes] of files) {
    const steps = path.split('/')
    const folder = steps.slice(0, -1).reduce((node, name) => child(node, name, { children: new Map() }), root)
    child(folder, steps.at(-1), { bytes })
  }
  disk.handle = directory(root)
  return disk
}
