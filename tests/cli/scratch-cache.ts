import { rmSync } from 'node:fs'
import { scratchFolder } from './run'

/** Gives the commands of one run of the tests a cache of their own, which starts empty. */
export default function setUpScratchCache() {
  const folder = scratchFolder()
  process.env.XDG_CACHE_HOME = folder
  return () => rmSync(folder, { recursive: true })
}
