/** `crypto.randomUUID` is missing on a plain http host, where the studio must work too. */
export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (word) => word.toString(36)).join('-')
}
