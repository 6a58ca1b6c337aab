import { base64Decode, base64Encode } from "@bufbuild/protobuf/wire";
import { load, save } from "../app/storage";

const secretSize = 32;
// Where storage is blocked, a secret lasts as long as the page.
const madeHere = new Map<string, string>();

/** The standings know a person by this secret and their name. All tabs share the secret. */
export function deviceSecretFor(serverId: string): Uint8Array {
  const key = `catfish.secret.${serverId}`;
  let { secret } = load("localStorage", key, { secret: madeHere.get(key) ?? "" });
  if (!/^[A-Za-z0-9+/]{43}=$/.test(secret)) {
    secret = base64Encode(crypto.getRandomValues(new Uint8Array(secretSize)));
    madeHere.set(key, secret);
  }
  save("localStorage", key, { secret });
  return base64Decode(secret);
}
