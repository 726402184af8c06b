import { usePath, useRouteParams } from '../../routing/router'
import { OpenedPacket } from './OpenedPacket'
import { PACKET_PATH } from './paths'
import { Queue } from './Queue'
import { Request } from './Request'

export default function ReviewScreen() {
  const { game, id } = useRouteParams<'game' | 'id'>()
  if (usePath() === PACKET_PATH) return <OpenedPacket />
  return game && id ? <Request key={`${game}:${id}`} gameId={game} itemId={id} /> : <Queue />
}
