import { deflateSync, inflateSync } from 'fflate'
import type { Catalogue } from '#core/game'
import { hashOfBytes } from '#core/hash'
import { makeJson } from '#core/json'
import { parseJson } from '#core/parse-json'
import { fail, ok, type Result } from '#core/result'
import { decodeText, encodeText, slug } from '#core/text'
import { parsePacket, type Packet } from './packet'

export const MAX_PACKET_BYTES = 2 * 2 ** 20
/** Browsers take more, but mail and chat programs cut long links. */
export const MAX_LINK_CHARS = 32_000

const LINK_VERSION = '1'
const CHECKSUM_CHARS = 8

export const TOO_LARGE = { cause: `This is over the limit of ${MAX_PACKET_BYTES / 2 ** 20} MB for a review` }
const DAMAGED = {
  cause: 'The link is damaged or was cut short',
  fix: 'Copy the whole of it, or ask for the file instead.',
}

export function makeReviewFile(packet: Packet): Result<{ name: string; bytes: Uint8Array }> {
  const bytes = encodeText(makeJson(packet))
  if (bytes.length > MAX_PACKET_BYTES) return fail({ ...TOO_LARGE, fix: 'Shorten its evidence.' })
  const itemId = packet.kind === 'request' ? packet.item.id : packet.itemId
  return ok({ name: `${slug(itemId) || 'item'}.review-${packet.kind}.json`, bytes })
}

export function parseReviewFile(catalogue: Catalogue, bytes: Uint8Array): Result<Packet> {
  if (bytes.length > MAX_PACKET_BYTES) return fail(TOO_LARGE)
  const json = parseJson(decodeText(bytes))
  return json.ok ? parsePacket(catalogue, json.value) : json
}

/** `<version>.<checksum>.<deflated JSON in base64url>`, which goes in a link's fragment. */
export function makeReviewCode(packet: Packet): Result<string> {
  const json = encodeText(JSON.stringify(packet))
  const data = toBase64Url(deflateSync(json, { level: 9 }))
  const code = [LINK_VERSION, checksumOf(data), data].join('.')
  if (code.length <= MAX_LINK_CHARS && json.length <= MAX_PACKET_BYTES) return ok(code)
  return fail({ cause: 'This is too large for a link', fix: 'Send it as a file.' })
}

export function parseReviewCode(catalogue: Catalogue, code: string): Result<Packet> {
  if (code.length > MAX_LINK_CHARS) {
    const limit = MAX_LINK_CHARS.toLocaleString('en-US')
    return fail({
      cause: `The link is over the limit of ${limit} characters`,
      fix: 'Ask for the file instead.',
    })
  }
  // Mail programs wrap a link, and take the punctuation after it for part of it.
  const [, version, checksum, data = ''] = /^(\d+)\.(\w+)\.([\w-]+)/.exec(code.replace(/\s/g, '')) ?? []
  if (version !== undefined && Number(version) > Number(LINK_VERSION)) {
    return fail({ cause: 'The link was made by a newer version of the studio', fix: 'Update the studio.' })
  }
  if (checksum !== checksumOf(data)) return fail(DAMAGED)
  try {
    // A fixed buffer bounds what the data can expand to; one that is filled is over the limit.
    return parseReviewFile(
      catalogue,
      inflateSync(fromBase64Url(data), { out: new Uint8Array(MAX_PACKET_BYTES + 1) }),
    )
  } catch {
    return fail(DAMAGED)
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
