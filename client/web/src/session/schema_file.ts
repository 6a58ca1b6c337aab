import { type DescFile, createFileRegistry } from "@bufbuild/protobuf";
import type { FileDescriptorProto } from "@bufbuild/protobuf/wkt";

/** The generated code calls this with a descriptor that tools/schemas.ts has decoded. */
export function schemaFile(descriptor: object, imports: DescFile[] = []): DescFile {
  const proto = {
    ...descriptor,
    $typeName: "google.protobuf.FileDescriptorProto",
    dependency: imports.map((file) => file.proto.name),
  } as FileDescriptorProto;
  const resolve = (name: string) => imports.find((file) => file.proto.name === name);
  const registry = createFileRegistry(proto, resolve);
  // The generator leaves out the fields' JSON names, which follow from their names.
  for (const type of registry) {
    if (type.kind !== "message") continue;
    for (const field of type.fields) Object.assign(field, { jsonName: field.localName });
  }
  return registry.getFile(proto.name) as DescFile;
}
