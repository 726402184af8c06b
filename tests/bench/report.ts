export const missedTargets = []

const rounded = (value) => value.toLocaleString('en-US', { maximumSignificantDigits: 3 })

/** Prints one figure. With `{ atMost }` or `{ atLeast }` it is a target, and a miss fails the run. */
export function report(label, value, unit = '', { atMost = Infinity, atLeast = -Infinity, note = '' } = {}) {
  const met = value <= atMost && value >= atLeast
  const target =
    atMost < Infinity
      ? `at most ${Number(atMost.toPrecision(4))}`
      : atLeast > -Infinity
        ? `at least ${atLeast}`
        : ''
  const judgement = target && `${met ? 'met' : 'MISSED'}: ${target}`
  console.log(
    `  ${label.padEnd(64)} ${rounded(value).padStart(10)} ${unit.padEnd(9)} ${judgement} ${note}`.trimEnd(),
  )
  if (!met) missedTargets.push(label)
}

export function skip(reason) {
  console.log(`  skipped: ${reason}`)
}

/** The CPU milliseconds that `work` takes. Other load on the machine moves this less than clock time. */
export function cpuMs(work) {
  const before = process.cpuUsage()
  work()
  const { user, system } = process.cpuUsage(before)
  return (user + system) / 1000
}
