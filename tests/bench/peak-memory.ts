const PROBE = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))'

// On Linux a process's peak starts at its parent's size. A small parent keeps the benchmarks' own memory out.
const LAUNCHER = `const { spawnSync } = require('node:child_process')
process.exitCode = spawnSync(process.execPath, process.argv.slice(1), { stdio: 'inherit' }).status ?? 1`

/** Node's arguments for a script that ends its standard error with its peak memory. */
export function withPeakMemory(args) {
  return ['--eval', LAUNCHER, '--', '--import', PROBE, ...args]
}

export function peakMegabytesIn(stderr) {
  return Number(stderr.trim().split('\n').at(-1)) / 1024
}
