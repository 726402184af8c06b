import { sha256 } from '@noble/hashes/sha2'
import { bytesToHex } from '@noble/hashes/utils'
import { canonicalJson } from './json'

/** The first 128 bits of SHA-256, in hex. */
export function hashOfBytes(data: Uint8Array | string): string {
  return bytesToHex(sha256(data).subarray(0, 16))
}

const known = new WeakMap<object, string>()

/** Equal values hash alike, whatever the order of their keys. Values are immutable, so each is hashed once. */
export function hashOf(value: unknown): string {
  if (typeof value !== 'object' || value === null) return hashOfBytes(canonicalJson(value))
  let hash = known.get(value)
  if (hash === undefined) known.set(value, (hash = hashOfBytes(canonicalJson(value))))
  return hash
}

/** Spares a value that was stored beside its hash from being hashed again. */
export function rememberHash(value: unknown, hash: string): void {
  if (typeof value === 'object' && value !== null) known.set(value, hash)
}

/** Whether `hashOf` would answer without real work. */
export function isHashed(value: unknown): boolean {
  return typeof value !== 'object' || value === null || known.has(value)
}
