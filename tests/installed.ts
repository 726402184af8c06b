import { execFileSync } from 'node:child_process'
import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratchFolder } from './cli/run'

const npm = (cwd, ...args) =>
  execFileSync('npm', [...args, '--offline', '--silent'], { cwd, encoding: 'utf8' })

/** A project that has installed a tarball of `built`. Packing here would run `prepare`, and rebuild under other tests. */
export function projectWithPackage(built = 'dist') {
  const [source, project] = [scratchFolder(), scratchFolder()]
  const { scripts: _, ...manifest } = JSON.parse(readFileSync('package.json', 'utf8'))
  writeFileSync(join(source, 'package.json'), JSON.stringify(manifest))
  cpSync(built, join(source, built), { recursive: true })
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }')
  npm(project, 'install', '--no-audit', join(source, npm(source, 'pack').trim()))
  return project
}
