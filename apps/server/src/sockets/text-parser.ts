import { Decoder, type Packet } from 'socket.io-parser';

/** Writes what Socket.IO's own encoder does, without first searching each packet for binary data. */
class Encoder {
  encode({ type, nsp, id, data }: Packet): string[] {
    const namespace = nsp === '/' ? '' : `${nsp},`;
    return [`${type}${namespace}${id ?? ''}${JSON.stringify(data) ?? ''}`];
  }
}

export const TEXT_PARSER = { Encoder, Decoder };
