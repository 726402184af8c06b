import { createServer, type Server } from 'node:http'
import sirv from 'sirv'

const LOOPBACK = '127.0.0.1'

/** A page elsewhere can point its own name at loopback, so only loopback's own names are answered. */
const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i

/** Serves the files of the built app, and nothing else, to this machine alone. */
export function serveApp(folder: string, port: number): Promise<{ server: Server; url: string }> {
  const serveFile = sirv(folder, {
    // It looks for each file when asked, so a new build or install cannot leave it with a list of missing ones.
    dev: true,
    etag: true,
    setHeaders(response, path) {
      // An asset's name changes with its content.
      response.setHeader(
        'Cache-Control',
        path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache',
      )
      response.setHeader('X-Content-Type-Options', 'nosniff')
    },
  })
  const server = createServer((request, response) => {
    if (!LOOPBACK_HOST.test(request.headers.host ?? '')) response.writeHead(403).end('Forbidden')
    else if (request.method !== 'GET' && request.method !== 'HEAD') response.writeHead(405).end('Not allowed')
    else serveFile(request, response, () => void response.writeHead(404).end('Not found'))
  })
  return new Promise((resolve, reject) => {
    server.once('error', reject).listen(port, LOOPBACK, () => {
      const address = server.address()
      resolve({ server, url: `http://${LOOPBACK}:${typeof address === 'object' ? address?.port : port}/` })
    })
  })
}
