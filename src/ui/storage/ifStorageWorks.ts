/** Gives nothing where `localStorage` or `sessionStorage` throws, as each does when it is blocked or full. */
export function ifStorageWorks<T>(work: () => T): T | undefined {
  try {
    return work()
  } catch {
    return undefined
  }
}
