const MISSING = '–'
const numberFormats = new Map<number, Intl.NumberFormat>()

/** Grouped, with at most `decimals` places. A missing value is a dash. */
export function formatNumber(value: number | null | undefined, decimals = 2): string {
  if (typeof value !== 'number' || !Number.isFinite(value)) return MISSING
  let format = numberFormats.get(decimals)
  if (!format) {
    format = new Intl.NumberFormat('en-US', { maximumFractionDigits: decimals, signDisplay: 'negative' })
    numberFormats.set(decimals, format)
  }
  return format.format(value).replace('-', '−')
}

/** A share from 0 to 1: 0.256 gives "26%". */
export function formatPercent(share: number | null | undefined, decimals = 0): string {
  return typeof share === 'number' && Number.isFinite(share)
    ? `${formatNumber(share * 100, decimals)}%`
    : MISSING
}

/** A change, with its sign: "+3", "−1.5", "0". */
export function formatDelta(change: number, decimals = 2): string {
  const text = formatNumber(change, decimals)
  return change > 0 && text !== '0' ? `+${text}` : text
}

/** "42 s", "3:07", "1:02:03". */
export function formatDuration(seconds: number): string {
  if (seconds < 59.5) return `${formatNumber(seconds, seconds < 10 ? 1 : 0)} s`
  const whole = Math.round(seconds)
  const two = (part: number) => String(part).padStart(2, '0')
  const minutes = Math.floor(whole / 60)
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes % 60)}`}:${two(whole % 60)}`
}

/** "3 Mar 2026, 14:05", in the reader's time zone. */
export function formatDateTime(when: string | number | Date): string {
  const date = new Date(when)
  if (Number.isNaN(date.getTime())) return MISSING
  return date.toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' })
}

/** A plural unit as it follows this number: "1 box", "2 boxes", "1 s". */
export function unitFor(value: number, plural: string): string {
  return value === 1 ? plural.replace(/(?<=x)es$|(?<=\w{2})s$/, '') : plural
}
