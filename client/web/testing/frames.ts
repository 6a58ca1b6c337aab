// The server's side of src/session/frames.ts.

import { type MessageInitShape, create, fromBinary, toBinary } from "@bufbuild/protobuf";
import { BinaryReader, BinaryWriter } from "@bufbuild/protobuf/wire";
import { type ClientMessage, ClientMessageSchema, ServerMessageSchema } from "@proto/protocol_pb";

type ServerInit = MessageInitShape<typeof ServerMessageSchema>;
export type FromServer = ServerInit["kind"];
export type Request = ClientMessage["kind"];

export function serverFrame(kind: FromServer): Uint8Array {
  const message = create(ServerMessageSchema, { kind } as ServerInit);
  return new BinaryWriter().bytes(toBinary(ServerMessageSchema, message)).finish();
}

export function requestIn(frame: Uint8Array): Request {
  return fromBinary(ClientMessageSchema, new BinaryReader(frame).bytes()).kind;
}
