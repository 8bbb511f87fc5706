// Loaded into every station that the browser tests start: it reports any outgoing connection,
// which is how fetch, http and tls all begin.
import { Socket } from 'node:net';

const { connect } = Socket.prototype;
Socket.prototype.connect = function (...args) {
  console.error('OUTBOUND CONNECTION', new Error().stack);
  return connect.apply(this, args);
};
