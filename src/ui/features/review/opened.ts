import { create } from 'zustand'
import { fail, inFile, type Result } from '#core/result'
import type { Packet } from '#project/review/packet'
import { makeReviewCode, MAX_PACKET_BYTES, parseReviewFile, TOO_LARGE } from '#project/review/transport'
import { navigate } from '../../routing/router'
import { currentProject } from '../../store/project'
import { PACKET_PATH, packetPath } from './paths'

/** What is open but is not in the address: a packet too large for a link, or why a file could not be read. */
export const useOpened = create<{ opened?: Result<Packet> }>(() => ({}))

/** Shows a packet. Where it fits, it goes in the address, so that a reload loses nothing. */
export function showPacket(opened: Result<Packet>, { replace = false } = {}): void {
  const code = opened.ok ? makeReviewCode(opened.value) : opened
  useOpened.setState({ opened: code.ok ? undefined : opened })
  navigate(code.ok ? packetPath(code.value) : PACKET_PATH, { replace })
}

export async function openReviewFile(file: File): Promise<void> {
  const read =
    file.size > MAX_PACKET_BYTES
      ? fail(TOO_LARGE)
      : parseReviewFile(currentProject().catalogue, new Uint8Array(await file.arrayBuffer()))
  showPacket(inFile(file.name, read))
}
