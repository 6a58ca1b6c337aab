import { type MessageInitShape, create, fromBinary, toBinary } from "@bufbuild/protobuf";
import { BinaryReader, BinaryWriter } from "@bufbuild/protobuf/wire";
import { ClientMessageSchema, type ServerMessage, ServerMessageSchema } from "@proto/protocol_pb";

export type Request = NonNullable<MessageInitShape<typeof ClientMessageSchema>["kind"]>;

export function frameOf(request: Request): Uint8Array {
  const message = create(ClientMessageSchema, { kind: request } as MessageInitShape<
    typeof ClientMessageSchema
  >);
  return new BinaryWriter().bytes(toBinary(ClientMessageSchema, message)).finish();
}

/** A WebSocket message holds whole frames. Throws if it holds anything else. */
export function messagesIn(bytes: Uint8Array): ServerMessage[] {
  const reader = new BinaryReader(bytes);
  const messages: ServerMessage[] = [];
  while (reader.pos < reader.len) messages.push(fromBinary(ServerMessageSchema, reader.bytes()));
  return messages;
}
