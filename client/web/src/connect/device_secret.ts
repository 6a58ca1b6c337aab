import { base64Decode, base64Encode } from "@bufbuild/protobuf/wire";
import { load, save } from "../app/storage";

const secretSize = 32;
const patterns = { secret: /^[A-Za-z0-9+/]{43}=$/ };

/** The standings know a person by this secret and their name. All tabs share the secret. */
export function deviceSecretFor(serverId: string): Uint8Array {
  const key = `catfish.secret.${serverId}`;
  const fresh = { secret: base64Encode(crypto.getRandomValues(new Uint8Array(secretSize))) };
  const stored = load("localStorage", key, fresh, patterns);
  save("localStorage", key, stored);
  return base64Decode(stored.secret);
}
