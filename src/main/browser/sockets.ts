import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import { LARGEST_MESSAGE_BYTES } from '../../core/contract/bridge';
import { connectPage } from '../connection';
import type { Station } from '../station';

/** Carries the contract over WebSocket, for requests that have already been admitted. */
export function serveSockets(station: Station) {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: LARGEST_MESSAGE_BYTES });
  return {
    accept: (request: IncomingMessage, stream: Duplex, head: Buffer) =>
      sockets.handleUpgrade(request, stream, head, (socket) => {
        const disconnect = connectPage(station, {
          post: (message) => socket.send(message),
          listen: (listener) => socket.on('message', (data: Buffer) => listener(data.toString())),
        });
        socket.on('close', disconnect).on('error', () => socket.terminate());
      }),
    close: () => sockets.clients.forEach((socket) => socket.terminate()),
  };
}
