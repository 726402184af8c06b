import { deflateSync, inflateSync } from 'fflate'
import type { Catalogue } from '#core/game'
import { hashOfBytes } from '#core/hash'
import { makeJson } from '#core/json'
import { parseJson } from '#core/parse-json'
import { fail, ok, type Result } from '#core/result'
import { count, decodeText, encodeText, slug } from '#core/text'
import { bundled, MAX_PACKETS, parseBundle, undelivered, type Delivery, type Packet } from './packet'

const MB = 2 ** 20
export const MAX_FILE_BYTES = 20 * MB
/** Browsers take more, but mail and chat programs cut long links. */
export const MAX_LINK_CHARS = 32_000
/** Once inflated. */
export const MAX_LINK_BYTES = 2 * MB

const LINK_VERSION = '1'
const CHECKSUM_CHARS = 8

export const FILE_TOO_LARGE = {
  cause: `This is over the limit of ${MAX_FILE_BYTES / MB} MB for a review file`,
}
const TOO_MANY = {
  cause: `A file or a link holds at most ${count(MAX_PACKETS, 'review')}`,
  fix: 'Send fewer at once.',
}
const TOO_LONG = { cause: 'This is too large for a link', fix: 'Send it as a file.' }
const ASK_FOR_FILE = 'Ask for the file instead.'
const DAMAGED = {
  cause: 'The link is damaged or was cut short',
  fix: 'Copy the whole of it, or ask for the file instead.',
}

export function makeReviewFile(packets: readonly Packet[]): Result<{ name: string; bytes: Uint8Array }> {
  const [first] = packets
  if (!first) return fail({ cause: 'There is nothing to send' })
  if (packets.length > MAX_PACKETS) return fail(TOO_MANY)
  const many = packets.length > 1
  const bytes = encodeText(makeJson(bundled(packets)))
  if (bytes.length > MAX_FILE_BYTES)
    return fail({ ...FILE_TOO_LARGE, fix: many ? TOO_MANY.fix : 'Shorten its evidence.' })
  const subject = many ? first.project : first.kind === 'request' ? first.item.id : first.itemId
  return ok({ name: `${slug(subject) || 'studio'}.review-${first.kind}${many ? 's' : ''}.json`, bytes })
}

export function parseReviewFile(catalogue: Catalogue, bytes: Uint8Array): Delivery {
  if (bytes.length > MAX_FILE_BYTES) return undelivered(FILE_TOO_LARGE)
  const json = parseJson(decodeText(bytes))
  return json.ok ? parseBundle(catalogue, json.value) : undelivered(...json.problems)
}

/** `<version>.<checksum>.<deflated JSON in base64url>`, which goes in a link's fragment. */
export function makeReviewCode(packets: readonly Packet[]): Result<string> {
  if (packets.length > MAX_PACKETS) return fail(TOO_MANY)
  const json = encodeText(JSON.stringify(bundled(packets)))
  if (json.length > MAX_LINK_BYTES) return fail(TOO_LONG)
  const data = toBase64Url(deflateSync(json, { level: 9 }))
  const code = [LINK_VERSION, checksumOf(data), data].join('.')
  return code.length <= MAX_LINK_CHARS ? ok(code) : fail(TOO_LONG)
}

export function parseReviewCode(catalogue: Catalogue, code: string): Delivery {
  // Mail programs wrap a link, and take the punctuation after it for part of it.
  const unwrapped = code.replace(/\s/g, '')
  const [whole = unwrapped, version, checksum, data = ''] = /^(\d+)\.(\w+)\.([\w-]+)/.exec(unwrapped) ?? []
  if (whole.length > MAX_LINK_CHARS) {
    const cause = `The link is over the limit of ${count(MAX_LINK_CHARS, 'character')}`
    return undelivered({ cause, fix: ASK_FOR_FILE })
  }
  if (version !== undefined && Number(version) > Number(LINK_VERSION))
    return undelivered({
      cause: 'The link was made by a newer version of the studio',
      fix: 'Update the studio.',
    })
  if (checksum !== checksumOf(data)) return undelivered(DAMAGED)
  try {
    // A fixed buffer bounds what the data can expand to; one that is filled is over the limit.
    const bytes = inflateSync(fromBase64Url(data), { out: new Uint8Array(MAX_LINK_BYTES + 1) })
    if (bytes.length <= MAX_LINK_BYTES) return parseReviewFile(catalogue, bytes)
    return undelivered({
      cause: `The link is over the limit of ${MAX_LINK_BYTES / MB} MB`,
      fix: ASK_FOR_FILE,
    })
  } catch {
    return undelivered(DAMAGED)
  }
}

function checksumOf(data: string): string {
  return hashOfBytes(data).slice(0, CHECKSUM_CHARS)
}

function toBase64Url(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')
}

function fromBase64Url(text: string): Uint8Array {
  return Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (char) => char.charCodeAt(0))
}
