import { zipSync } from 'fflate'
import { readdirSync, readFileSync } from 'node:fs'
import { join, relative, sep } from 'node:path'
import type { Plugin } from 'vite'

const FOLDER = 'public/data'
const NAME = 'sample.zip'

function pack(): Uint8Array {
  const files = readdirSync(FOLDER, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  )
  const paths = files.map((file) => join(file.parentPath, file.name)).sort()
  const entries = paths.map(
    (path) => [relative(FOLDER, path).replaceAll(sep, '/'), readFileSync(path)] as const,
  )
  return zipSync(Object.fromEntries(entries), { mtime: '1980-01-02T00:00:00' })
}

/** A static host cannot list a folder, so the sample project reaches the browser as one zip. */
export function sampleZip(): Plugin {
  return {
    name: 'sample-zip',
    configureServer(server) {
      server.middlewares.use(`/${NAME}`, (_request, response) => response.end(pack()))
    },
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: NAME, source: pack() })
    },
  }
}
