// Generates the messages' code from the schemas.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { fromBinary } from "@bufbuild/protobuf";
import { FileDescriptorProtoSchema } from "@bufbuild/protobuf/wkt";

const schemas = ["game", "host", "record", "protocol"].map((name) => `catfish/v1/${name}`);
const unread = ["$typeName", "extensionRange", "reservedName", "reservedRange"];

function asLiteral(base64: string): string {
  const descriptor = fromBinary(FileDescriptorProtoSchema, Buffer.from(base64, "base64"));
  return JSON.stringify(descriptor, (key, value) => (unread.includes(key) ? undefined : value));
}

/**
 * The generator embeds each schema as a binary descriptor. To decode those, the page would have to
 * carry protobuf's own schema too, and run it at each start. So they are decoded here.
 */
function decodeDescriptor(source: string): string {
  const call = /fileDesc\("([^"]+)"/;
  if (!call.test(source)) throw new Error("protoc-gen-es wrote no call of fileDesc().");
  return source
    .replace(call, (_, base64) => `schemaFile(${asLiteral(base64)}`)
    .replace("fileDesc, ", "")
    .concat('import { schemaFile } from "../../../src/session/schema_file";\n');
}

export function generateSchemas(protoc: string): void {
  execFileSync(
    protoc,
    [
      "--plugin=protoc-gen-es=node_modules/.bin/protoc-gen-es",
      "--es_out=target=ts:generated",
      "--proto_path=../../proto",
      ...schemas.map((schema) => `${schema}.proto`),
    ],
    { stdio: "inherit" },
  );
  for (const path of schemas.map((schema) => `generated/${schema}_pb.ts`)) {
    writeFileSync(path, decodeDescriptor(readFileSync(path, "utf8")));
  }
}
