/** The date on the reader's own calendar. It only chooses what to show first. */
export function today(): string {
  const now = new Date()
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10)
}

export function longDate(date: string): string {
  return new Date(date).toLocaleDateString('en-GB', { dateStyle: 'full', timeZone: 'UTC' })
}

export function monthName(date: string): string {
  return new Date(date).toLocaleDateString('en-GB', { month: 'long', year: 'numeric', timeZone: 'UTC' })
}
