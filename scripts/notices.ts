import { readdirSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import type { Plugin } from 'vite'

const HEADING =
  'Difficulty Studio includes the following software and fonts, each under the licence shown with it.'
const RULE = '='.repeat(80)

const PACKAGE_FOLDER = /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i
/** Vite's licence goes on to those of its own dependencies, none of which reaches a bundle. */
const VITE_DEPENDENCIES = /^# Licenses of bundled dependencies[^]*/m

/** Workers and `?bundle` texts are builds of their own, within the process of the build that holds them. */
const bundledFiles = new Set<string>()

/** Notes the modules and assets of a build, for `thirdPartyNotices`. */
export function noteBundled(): Plugin {
  return {
    name: 'note-bundled',
    generateBundle(_, bundle) {
      const files = Object.values(bundle).flatMap((output) =>
        output.type === 'chunk' ? output.moduleIds : output.originalFileNames,
      )
      for (const file of files) if (!file.startsWith('\0')) bundledFiles.add(file)
    },
  }
}

function noticeOf(folder: string): string {
  const read = (file: string) => readFileSync(join(folder, file), 'utf8')
  const { name, version, license, author, homepage } = JSON.parse(read('package.json'))
  const facts = { Licence: license, Author: author?.name ?? author, Website: homepage }
  const lines = Object.entries(facts).flatMap(([label, fact]) => (fact ? `${label}: ${fact}` : []))
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((file) => file.isFile() && LICENCE_FILE.test(file.name))
    .map((file) => read(file.name).replace(VITE_DEPENDENCIES, '').replaceAll('\r', '').trim())
  return [[`${name} ${version}`, ...lines].join('\n'), ...texts].join('\n\n')
}

/**
 * Writes the licences of all that was bundled, and of the packages in `generators`, whose code is in no module.
 * Vite's `build.license` sees neither workers nor fonts, names no author, and reads one licence file of a package.
 */
export function thirdPartyNotices(generators: string[]): Plugin[] {
  const { resolve } = createRequire(import.meta.url)
  const write: Plugin = {
    name: 'third-party-notices',
    generateBundle() {
      const files = [...bundledFiles, ...generators.map((name) => resolve(name))]
      const folders = new Set(files.flatMap((file) => PACKAGE_FOLDER.exec(file)?.[0] ?? []))
      const notices = new Set([...folders].map(noticeOf).sort())
      // Few servers name the encoding of plain text, so a byte order mark does.
      const source = `\uFEFF${[HEADING, ...notices].join(`\n\n${RULE}\n`)}\n`
      this.emitFile({ type: 'asset', fileName: 'THIRD-PARTY-NOTICES.txt', source })
    },
  }
  return [noteBundled(), write]
}
